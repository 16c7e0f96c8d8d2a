package passbook.graph;

import org.jspecify.annotations.Nullable;

/**
 * Where a floating node could go, where it went, and why. The four blocks lie on one path down the
 * dominator tree.
 *
 * @param read the node: a read, unless {@code why} was asked about another
 * @param earliest the first block in which its inputs, its guard and its memory input are ready
 * @param latest the common dominator of its uses, were each of those as late as it can be
 * @param limit the last block that the memory mode allows; {@code latest} if no kill is in the way
 * @param chosen the block that holds it
 * @param kill the node that keeps it from going below {@code limit}, or null
 */
public record ReadDecision(
    Node read,
    int earliest,
    int latest,
    int limit,
    int chosen,
    Reason reason,
    @Nullable Node kill) {

  /** What settled a node's block. */
  public enum Reason {
    /** The strategy puts everything as early as it can go. */
    EARLIEST,
    /** Nothing stood between it and its uses. */
    AT_USES,
    /** A block higher up lies in fewer loops. */
    HOISTED,
    /** A kill keeps it from going lower. */
    KILLED,
    /** A changed scheduler put it there, for none of the reasons above. */
    OWN_RULE,
    /** A student moved it, or a placer chose its block, which may then lie anywhere. */
    BY_HAND,
    /** Kill maps: the block above is the first whose map names its memory input. */
    REGULAR_KILL,
    /** Kill maps: as before, but the block below starts with a merge, so it takes the one above. */
    KILL_BY_MERGE,
    /** Kill maps: it climbed to the block of its memory input. */
    UPPER_BOUND,
    /** Kill maps: it climbed to its earliest block. */
    EARLIEST_BOUND
  }
}

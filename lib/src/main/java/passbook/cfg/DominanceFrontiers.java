package passbook.cfg;

import java.util.Arrays;
import java.util.BitSet;
import passbook.source.Interruption;
import passbook.source.PassbookException;

/**
 * Where each block's dominance ends. The frontier of {@code a} holds each block that {@code a} does
 * not strictly dominate, though it dominates one of that block's predecessors. So the frontier of
 * either arm of an {@code if} is the merge, and a loop's header is in its own frontier.
 */
public final class DominanceFrontiers {
  private final Ints[] frontiers;

  /** Finds them as Cooper, Harvey and Kennedy do, given the same graph's dominators. */
  public DominanceFrontiers(FlowGraph flow, Dominators dominators) {
    IntList[] found = new IntList[flow.size()];
    Arrays.setAll(found, block -> new IntList(1));
    for (int merge = 0; merge < flow.size(); merge++) {
      Interruption.poll();
      for (int predecessor : flow.predecessors(merge)) {
        int block = predecessor;
        while (flow.isReachable(predecessor)
            && block != dominators.immediate(merge)
            && (found[block].isEmpty() || found[block].last() != merge)) {
          found[block].add(merge);
          block = dominators.immediate(block);
        }
      }
    }
    frontiers = Arrays.stream(found).map(IntList::toInts).toArray(Ints[]::new);
  }

  /** A block's frontier, by rising number. An unreachable block has none, and is in none. */
  public Ints of(int block) {
    if (block < 0 || block >= frontiers.length) {
      throw new PassbookException(
          "there is no block " + block + "; the blocks are 0 to " + (frontiers.length - 1));
    }
    return frontiers[block];
  }

  /**
   * The frontiers of some blocks, the frontiers of those, and so on, by rising number. A variable
   * that is assigned in the given blocks needs a phi in these and no others.
   */
  public Ints iterated(Ints blocks) {
    BitSet reached = new BitSet();
    IntList pending = new IntList();
    pending.addAll(blocks);
    while (!pending.isEmpty()) {
      for (int merge : of(pending.removeLast())) {
        if (!reached.get(merge)) {
          reached.set(merge);
          pending.add(merge);
        }
      }
    }
    return Ints.of(reached.stream().toArray());
  }

  /** A line for each block that has a frontier, as in {@code B1: B3}. */
  @Override
  public String toString() {
    StringBuilder text = new StringBuilder();
    for (int block = 0; block < frontiers.length; block++) {
      if (!frontiers[block].isEmpty()) {
        text.append('B').append(block).append(':');
        frontiers[block].forEach(merge -> text.append(" B").append(merge));
        text.append('\n');
      }
    }
    return text.isEmpty() ? "every dominance frontier is empty" : text.toString();
  }
}

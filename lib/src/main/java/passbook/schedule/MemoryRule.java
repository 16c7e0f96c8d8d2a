package passbook.schedule;

import org.jspecify.annotations.Nullable;
import passbook.graph.Node;
import passbook.graph.ReadDecision;
import passbook.source.PassbookException;

/** What a {@link MemoryMode} decides: how far a read may sink. */
public interface MemoryRule {
  /**
   * The last block that is open to a read.
   *
   * @param kill what keeps it from going lower; null if nothing does
   */
  record Limit(int block, ReadDecision.Reason reason, @Nullable Node kill) {
    public Limit {
      if (reason == ReadDecision.Reason.KILLED && kill == null) {
        throw new PassbookException("a read that a kill stops needs that kill, but it is null");
      }
    }

    /** No kill holds the read above this block. */
    public static Limit none(int latest) {
      return new Limit(latest, ReadDecision.Reason.AT_USES, null);
    }

    /** A kill keeps the read from going below this block. */
    public static Limit killed(int block, Node kill) {
      return new Limit(block, ReadDecision.Reason.KILLED, kill);
    }
  }

  /** A block on the dominator path from a read's earliest block to its latest. */
  Limit limit(Node read, int earliest, int latest);
}

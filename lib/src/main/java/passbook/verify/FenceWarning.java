package passbook.verify;

import passbook.graph.Node;
import passbook.graph.Schedule;
import passbook.source.Internal;

/**
 * A read that has crossed a compare-and-swap whose fence was dropped. One thread cannot tell, so
 * the schedule is still legal.
 *
 * @param read its node, which is not in the graph if it merged and then folded away
 * @param line the source line of the read that crossed, which differs from the node's if it merged
 */
public record FenceWarning(Node read, int line, Node cas, Crossing crossing) {
  @Internal
  public FenceWarning {}

  /** How a read came to be on the other side. */
  public enum Crossing {
    ROSE("has risen above"),
    SANK("has sunk below"),
    LEFT_LOOP("has left the loop around"),
    MERGED("has merged with a read from before");

    private final String phrase;

    Crossing(String phrase) {
      this.phrase = phrase;
    }
  }

  /** The warning as a sentence. */
  public String describe(Schedule schedule) {
    return ("the read of " + read.location() + (line == 0 ? "" : " (line " + line + ")"))
        + (" " + crossing.phrase + " " + schedule.graph().describeWithLine(cas))
        + ", whose fence was dropped: another thread can tell";
  }
}

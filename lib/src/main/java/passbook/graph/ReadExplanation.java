package passbook.graph;

import java.util.IntSummaryStatistics;
import passbook.cfg.Ints;
import passbook.source.Internal;

/** Why one read of a schedule is where it is, told by source line. */
public record ReadExplanation(Schedule schedule, ReadDecision decision) {
  @Internal
  public ReadExplanation {}

  @Override
  public String toString() {
    Node read = decision.read();
    return String.join(
        "\n",
        read.name() + " " + schedule.graph().describeWithLine(read),
        "  earliest  " + block(decision.earliest()),
        "  latest    " + block(decision.latest()),
        "  chosen    " + block(decision.chosen()) + ": " + schedule.explain(decision),
        "  kill      " + kill());
  }

  private String block(int block) {
    Blocks blocks = schedule.blocks();
    Ints fixed = blocks.fixedNodes(block);
    // A begin node has the line of the branch before it, which serves only for an empty block.
    IntSummaryStatistics lines =
        fixed.stream()
            .skip(fixed.size() > 1 ? 1 : 0)
            .map(id -> blocks.graph().node(id).origin().line())
            .filter(line -> line > 0)
            .summaryStatistics();
    String where = "";
    if (lines.getCount() > 0) {
      where =
          lines.getMin() == lines.getMax()
              ? ", line " + lines.getMin()
              : ", lines " + lines.getMin() + "-" + lines.getMax();
    }
    return Blocks.name(block) + " (" + blocks.role(block) + where + ")";
  }

  private String kill() {
    Node kill = decision.kill();
    if (kill == null) {
      return "none stops it (" + schedule.label() + ")";
    }
    return (kill.name() + " " + schedule.graph().describeWithLine(kill))
        + (" in " + Blocks.name(schedule.blockOf(kill)))
        + ("; the last block allowed is " + Blocks.name(decision.limit()));
  }
}

package passbook.graph;

import static java.util.stream.Collectors.joining;

import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import passbook.cfg.Ints;
import passbook.graph.analysis.Users;
import passbook.graph.text.EarliestBound;
import passbook.graph.text.SourceLabels;
import passbook.source.Internal;

/** Why one floating node of a schedule is where it is, told by source line. */
public record ReadExplanation(Schedule schedule, ReadDecision decision) {
  private static final int MOST_USERS_NAMED = 4;

  @Internal
  public ReadExplanation {}

  @Override
  public String toString() {
    Node read = decision.read();
    EarliestBound bound = new EarliestBound(schedule, decision);
    return String.join(
            "\n",
            read.name() + " " + schedule.graph().describeWithLine(read),
            "  earliest  " + block(decision.earliest()) + ": " + bound,
            "  latest    " + block(decision.latest()),
            "  chosen    " + block(decision.chosen()) + ": " + schedule.explain(decision),
            read.is(Opcode.READ) ? "  kill      " + kill(bound) : "  used by   " + users())
        + schedule.adviceOn(decision).map(advice -> "\n  advice    " + advice).orElse("");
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

  private String users() {
    List<String> names =
        new Users(schedule.graph())
            .of(decision.read()).stream()
                .filter(user -> schedule.blockOf(user) != Node.NONE)
                .map(this::named)
                .toList();
    return names.stream().limit(MOST_USERS_NAMED).collect(joining("; "))
        + (names.size() > MOST_USERS_NAMED
            ? "; and " + (names.size() - MOST_USERS_NAMED) + " more"
            : "");
  }

  private String kill(EarliestBound bound) {
    Optional<String> above = bound.kill().map(hold -> named(hold.node()) + " keeps it from rising");
    return above.map(text -> text + "; ").orElse("") + killBelow();
  }

  private String killBelow() {
    Node kill = decision.kill();
    if (kill != null) {
      return named(kill)
          + " keeps it from sinking; the last block allowed is "
          + Blocks.name(decision.limit());
    }
    Node read = decision.read();
    return schedule.nodes(decision.chosen()).stream()
        .dropWhile(node -> node.id() != read.id())
        .filter(node -> node.code().isFixed() && schedule.graph().kills(node, read.location()))
        .findFirst()
        .map(next -> "it runs before " + named(next))
        .orElse(
            ("the scheduler sees none on the way down to " + Blocks.name(decision.latest()))
                + (" (" + schedule.label() + ")"));
  }

  private String named(Node node) {
    int line = node.origin().line();
    return (node.name() + " " + new SourceLabels(schedule.graph()).longStatement(node))
        + (line == 0 ? "" : " (line " + line + ")")
        + (" in " + Blocks.name(schedule.blockOf(node)));
  }
}

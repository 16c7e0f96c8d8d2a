package passbook.graph.text;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.LinkedHashSet;
import java.util.Set;
import java.util.StringJoiner;
import passbook.cfg.Ints;
import passbook.cfg.Loops;
import passbook.graph.Blocks;
import passbook.graph.Graph;
import passbook.graph.Node;
import passbook.graph.ReadDecision;
import passbook.graph.Schedule;

/** Writes a schedule for people: each block with its nodes, then each read with its reason. */
public final class SchedulePrinter {
  private static final int COMMENT_COLUMN = 56;

  private final Schedule schedule;
  private final Graph graph;
  private final Blocks blocks;

  public SchedulePrinter(Schedule schedule) {
    this.schedule = schedule;
    this.graph = schedule.graph();
    this.blocks = schedule.blocks();
  }

  public String print() {
    StringBuilder text = new StringBuilder();
    text.append("schedule of " + graph.method() + " (" + schedule.label() + ")\n");
    for (int block = 0; block < blocks.size(); block++) {
      text.append(heading(block)).append('\n');
      for (Node node : schedule.nodes(block)) {
        text.append(line(node)).append('\n');
      }
    }
    text.append(schedule.reads().isEmpty() ? "no floating reads\n" : "reads\n");
    for (ReadDecision decision : schedule.reads()) {
      text.append("  " + decision.read().name() + " " + graph.describeWithLine(decision.read()));
      text.append(" is in " + Blocks.name(decision.chosen()) + ": " + reason(decision) + "\n");
    }
    return text.toString();
  }

  private String heading(int block) {
    StringJoiner facts = new StringJoiner("; ", Blocks.name(block) + "  ", "");
    facts.add(blocks.role(block).toString());
    if (block != 0) {
      facts.add("from " + names(blocks.flow().predecessors(block)));
      facts.add("dominator " + Blocks.name(blocks.dominators().immediate(block)));
    }
    if (!blocks.flow().successors(block).isEmpty()) {
      facts.add("to " + names(blocks.flow().successors(block)));
    }
    if (blocks.loops().depth(block) > 0) {
      facts.add("loop depth " + blocks.loops().depth(block));
    }
    Set<String> kills = new LinkedHashSet<>();
    for (int id : blocks.fixedNodes(block)) {
      graph.kills(graph.node(id)).forEach(location -> kills.add(location.toString()));
    }
    if (!kills.isEmpty()) {
      facts.add("kills " + String.join(", ", kills));
    }
    return facts.toString();
  }

  private static String names(Ints blocks) {
    return blocks.stream().mapToObj(Blocks::name).collect(joining(" "));
  }

  private String line(Node node) {
    String code = "  " + node + GraphPrinter.inputs(node) + GraphPrinter.dependencies(node);
    if (graph.describe(node).equals(node.op().toString())) {
      return code;
    }
    return code
        + " ".repeat(Math.max(COMMENT_COLUMN - code.length(), 1))
        + "// "
        + graph.describeWithLine(node);
  }

  public String reason(ReadDecision decision) {
    if (blocks.loops().depth(decision.chosen()) == 0) {
      return choice(decision);
    }
    EarliestBound bound = new EarliestBound(schedule, decision);
    return choice(decision)
        + (bound.keepsInLoop()
            ? "; it cannot leave the loop, as " + bound.holds().get(0).clause()
            : "");
  }

  private String choice(ReadDecision decision) {
    String limit = Blocks.name(decision.limit());
    return switch (decision.reason()) {
      case EARLIEST -> "the strategy takes the first block in which its inputs are ready";
      case AT_USES ->
          decision.earliest() == decision.latest()
              ? "its inputs and its uses leave no other block"
              : decision.limit() != decision.latest()
                  ? "the scheduler's own rule lets it sink no lower"
                  : "it sinks from "
                      + Blocks.name(decision.earliest())
                      + " to its uses"
                      + (hasLeftLoop(decision) ? ", below the loop" : "");
      case HOISTED ->
          blocks.loops().depth(decision.limit()) > blocks.loops().depth(decision.chosen())
              ? "it is hoisted out of the loop around " + limit
              : "it follows a use that is hoisted out of a loop";
      case REGULAR_KILL ->
          "regular kill: the map of " + limit + " or of its dominator names its memory input";
      case KILL_BY_MERGE ->
          "kill by merge: the map of " + limit + " names its memory input, and a merge follows";
      case UPPER_BOUND ->
          "upper bound: it climbs to the block of its memory input, which no map on the way names";
      case EARLIEST_BOUND ->
          "earliest bound: it climbs to its earliest block, and no map on the way names its memory input";
      case OWN_RULE -> "the scheduler's own rule puts it there; the last block allowed is " + limit;
      case BY_HAND ->
          "it was placed by hand"
              + (decision.kill() == null
                  ? ""
                  : "; it may sink no lower than " + limit + ", as " + kill(decision));
      case KILLED -> "it cannot sink " + firstForbidden(decision) + ", as " + kill(decision);
    };
  }

  private boolean hasLeftLoop(ReadDecision decision) {
    Loops loops = blocks.loops();
    return loops.depth(decision.earliest()) > 0
        && !loops.contains(loops.header(decision.earliest()), decision.chosen());
  }

  private String firstForbidden(ReadDecision decision) {
    int limit = decision.limit();
    return limit != decision.latest() && blocks.dominators().dominates(limit, decision.latest())
        ? "to " + Blocks.name(blocks.dominators().path(limit, decision.latest()).get(1))
        : "further";
  }

  private String kill(ReadDecision decision) {
    Node kill = requireNonNull(decision.kill());
    return graph.describeWithLine(kill)
        + (" in " + Blocks.name(blocks.blockOf(kill)))
        + (" kills " + decision.read().location());
  }
}

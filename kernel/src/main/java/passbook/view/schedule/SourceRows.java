package passbook.view.schedule;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import passbook.graph.Blocks;
import passbook.graph.Graph;
import passbook.graph.Node;
import passbook.graph.Opcode;
import passbook.graph.ReadDecision;
import passbook.graph.Schedule;
import passbook.graph.text.EarliestBound;
import passbook.view.draw.Focus;
import passbook.view.draw.Labels;

/** The rows of the source view: each line of a method, and under it its reads and kills. */
final class SourceRows {
  /** A longer stretch of lines that touch no memory is left out. */
  private static final int MAX_QUIET_LINES = 8;

  /**
   * A source line, or one access under its line.
   *
   * @param remark for an access, its block and why it is there
   */
  record Row(int line, String number, String text, @Nullable Node access, String remark) {
    static Row ofText(int line, String number, String text) {
      return new Row(line, number, text, null, "");
    }

    int indent() {
      return indentOf(text);
    }
  }

  private final Schedule schedule;
  private final Graph graph;
  private final Map<Integer, ReadDecision> decisions = new HashMap<>();

  SourceRows(Schedule schedule) {
    this.schedule = schedule;
    this.graph = schedule.graph();
    schedule.reads().forEach(decision -> decisions.put(decision.read().id(), decision));
  }

  List<Row> in(Focus focus) {
    SortedMap<Integer, List<Node>> byLine = accessesByLine(focus);
    int indent =
        byLine.keySet().stream()
            .filter(this::hasText)
            .map(this::source)
            .mapToInt(SourceRows::indentOf)
            .min()
            .orElse(0);
    List<Row> rows = new ArrayList<>();
    int previous = 0;
    for (int line : byLine.keySet()) {
      if (hasText(previous) && line - previous - 1 > MAX_QUIET_LINES) {
        rows.add(Row.ofText(line - 1, "", "…"));
      } else if (hasText(previous)) {
        IntStream.range(previous + 1, line).forEach(between -> rows.add(lineRow(between, indent)));
      }
      rows.add(lineRow(line, indent));
      requireNonNull(byLine.get(line)).stream()
          .sorted(Comparator.comparingInt(Node::id))
          .forEach(access -> rows.add(accessRow(line, access)));
      previous = line;
    }
    return rows;
  }

  /** A line with other fixed code has an entry too, which is empty. */
  private SortedMap<Integer, List<Node>> accessesByLine(Focus focus) {
    SortedMap<Integer, List<Node>> byLine = new TreeMap<>();
    for (Node node :
        focus.blocks().boxed().flatMap(block -> schedule.nodes(block).stream()).toList()) {
      int line = node.origin().line();
      if (Labels.isAccess(graph, node)) {
        byLine.computeIfAbsent(line, unused -> new ArrayList<>()).add(node);
      } else if (node.code().isFixed() && !node.code().beginsBlock() && hasText(line)) {
        byLine.putIfAbsent(line, new ArrayList<>());
      }
    }
    return byLine;
  }

  private Row lineRow(int line, int indent) {
    if (!hasText(line)) {
      return Row.ofText(line, "", line == 0 ? "no line known" : "line " + line);
    }
    String text = source(line);
    return Row.ofText(line, String.valueOf(line), text.substring(Math.min(indent, indentOf(text))));
  }

  private Row accessRow(int line, Node access) {
    return new Row(
        line, "", "    " + access.name() + " " + graph.describe(access), access, remark(access));
  }

  private boolean hasText(int line) {
    return line > 0 && line <= graph.sourceLines().size();
  }

  private String source(int line) {
    return graph.sourceLines().get(line - 1).replace("\t", "    ").stripTrailing();
  }

  private static int indentOf(String text) {
    return text.length() - text.stripLeading().length();
  }

  private String remark(Node access) {
    String where = " in " + Blocks.name(schedule.blockOf(access));
    if (!access.is(Opcode.READ)) {
      return (graph.kills(access).isEmpty() ? "fixed read" : "kill") + where;
    }
    ReadDecision decision = decisions.get(access.id());
    return "read" + where + (decision == null ? "" : why(decision));
  }

  private String why(ReadDecision decision) {
    Node kill = decision.kill();
    return switch (decision.reason()) {
      case EARLIEST -> ", as early as can be";
      case HOISTED -> ", hoisted";
      case BY_HAND -> ", by hand";
      case OWN_RULE -> ", by a rule of its scheduler";
      default -> kill == null ? atUses(decision) : ", held above " + kill.name();
    };
  }

  private String atUses(ReadDecision decision) {
    EarliestBound bound = new EarliestBound(schedule, decision);
    return bound.keepsInLoop()
        ? ", kept in the loop by "
            + bound.kill().map(kill -> kill.node().name()).orElse(bound.holds().get(0).name())
        : ", at its uses";
  }
}

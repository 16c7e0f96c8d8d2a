package passbook.view.draw;

import static java.util.stream.Collectors.joining;

import java.util.IntSummaryStatistics;
import java.util.List;
import passbook.graph.Blocks;
import passbook.graph.Detail;
import passbook.graph.Graph;
import passbook.graph.Location;
import passbook.graph.Node;
import passbook.graph.Op;
import passbook.graph.Opcode;
import passbook.graph.Schedule;
import passbook.lir.Move;
import passbook.view.zone.ScopLabels;

/**
 * The words that pictures use for nodes, blocks and moves. {@link ScopLabels} has those for SCoPs.
 */
public final class Labels {
  private Labels() {}

  /** A node's source text; for a phi, its inputs in order, as in {@code i = phi(0, n9)}. */
  public static String source(Graph graph, Node node) {
    if (!node.is(Opcode.PHI)) {
      return graph.describe(node);
    }
    String variable = node.origin().variable();
    return (variable.isEmpty() ? "" : variable + " = ")
        + node.inputs().stream()
            .mapToObj(graph::node)
            .map(input -> isLeaf(input) ? graph.describe(input) : input.name())
            .collect(joining(", ", "phi(", ")"));
  }

  /** Whether it is a constant or a parameter, which its text names better than its id. */
  public static boolean isLeaf(Node node) {
    return node.is(Opcode.CONSTANT) || node.is(Opcode.PARAMETER);
  }

  /** As in {@code x = box.a (line 3)}, with the source text cut to some pixels. */
  public static String located(Graph graph, Node node, int room) {
    return located(graph.describe(node), node, room);
  }

  public static String located(String name, Node node, int room) {
    int line = node.origin().line();
    return Typeface.PLAIN.fit(name, room) + (line == 0 ? "" : " (line " + line + ")");
  }

  /** Its method, and how it was made. */
  public static String title(Schedule schedule) {
    return schedule.graph().method() + " (" + schedule.label() + ")";
  }

  public static String kind(Move move) {
    return move.isSpill() ? "spill" : move.isReload() ? "reload" : "move";
  }

  public static boolean isRead(Node node) {
    return node.is(Opcode.READ) || node.is(Opcode.LOAD);
  }

  /** What a caption calls a floating node. */
  public static String noun(Node node) {
    return isRead(node) ? "read" : "node";
  }

  /** As in {@code kills Box.a}; empty if it kills nothing. */
  public static String kills(Graph graph, Node node) {
    List<Location> killed = graph.kills(node);
    return killed.isEmpty()
        ? ""
        : killed.stream().map(Location::toString).collect(joining(", ", "kills ", ""));
  }

  /** When control takes the arm or catch that a begin node stands for. */
  public static String arm(Graph graph, Node begin) {
    if (begin.is(Opcode.CATCH)) {
      return "throws";
    }
    return arm(graph.node(begin.control().get(0)).op(), begin.op().index());
  }

  public static String arm(Op branch, int index) {
    if (branch.detail() instanceof Detail.Cases cases) {
      return index < cases.keys().size() ? "case " + cases.keys().get(index) : "default";
    }
    return branch.code() == Opcode.IF ? String.valueOf(index == 0) : "normal";
  }

  /** As in {@code 1 read} and {@code 2 reads}. */
  public static String count(long number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }

  /** As in {@code B2 true, depth 1}. An arm is named by when it is taken. */
  public static String block(Blocks blocks, int block) {
    Blocks.Role role = blocks.role(block);
    int depth = blocks.loops().depth(block);
    return (Blocks.name(block) + " ")
        + (role == Blocks.Role.ARM ? arm(blocks.graph(), blocks.begin(block)) : role.toString())
        + (depth > 0 ? ", depth " + depth : "");
  }

  /** The source lines of a block's fixed code, as in {@code lines 3-5}; empty if it has none. */
  public static String lines(Blocks blocks, int block) {
    IntSummaryStatistics lines =
        blocks.fixedNodes(block).stream()
            .skip(1)
            .map(id -> blocks.graph().node(id).origin().line())
            .filter(line -> line > 0)
            .summaryStatistics();
    if (lines.getCount() == 0) {
      return "";
    }
    return lines.getMin() == lines.getMax()
        ? "line " + lines.getMin()
        : "lines " + lines.getMin() + "-" + lines.getMax();
  }

  /** A node that stands for the last kill of a location, as in {@code n7 box.a = 1}. */
  public static String killer(Blocks blocks, Node node) {
    return node.name()
        + " "
        + switch (node.code()) {
          case START -> "start";
          case MERGE -> "merge of " + Blocks.name(blocks.blockOf(node));
          case MEMORY_PHI -> "memory phi of " + Blocks.name(blocks.blockOf(node));
          case MEMORY_PROXY -> "loop exit " + Blocks.name(blocks.blockOf(node));
          default -> blocks.graph().describe(node);
        };
  }

  /** The first few of some names, and how many more there are. */
  public static String some(List<String> names, int most) {
    return some(names, most, ", ");
  }

  public static String some(List<String> names, int most, String separator) {
    return names.stream().limit(most).collect(joining(separator))
        + (names.size() > most ? " and " + (names.size() - most) + " more" : "");
  }

  /** Whether it reads or kills memory. */
  public static boolean isAccess(Graph graph, Node node) {
    return isRead(node) || (!node.is(Opcode.START) && !graph.kills(node).isEmpty());
  }
}

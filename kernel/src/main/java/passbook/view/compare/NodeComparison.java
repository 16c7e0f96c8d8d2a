package passbook.view.compare;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import passbook.graph.Blocks;
import passbook.graph.Graph;
import passbook.graph.Node;
import passbook.graph.Opcode;
import passbook.graph.Schedule;
import passbook.view.compare.Listing.Line;
import passbook.view.compare.Listing.Rank;
import passbook.view.draw.Labels;
import passbook.view.draw.Subject;
import passbook.view.draw.Subjects;
import passbook.view.graph.GraphFigure;
import passbook.view.graph.NodeIdentities;

/**
 * Schedules or graphs, block by block. Fixed nodes stand side by side. Floating ones move among
 * them in a schedule, and come last in a graph.
 */
public final class NodeComparison implements Comparison {
  private static final String READ = "read ";

  private record Side(String name, Graph graph, IntFunction<List<Node>> nodesOf) {}

  private final List<Side> sides;
  private final boolean isScheduled;

  private NodeComparison(Stream<Side> sides, boolean isScheduled) {
    this.sides = sides.toList();
    this.isScheduled = isScheduled;
  }

  public static NodeComparison ofSchedules(List<Schedule> schedules) {
    return new NodeComparison(
        schedules.stream().map(each -> new Side(each.label(), each.graph(), each::nodes)), true);
  }

  public static NodeComparison ofGraphs(List<Graph> graphs) {
    return new NodeComparison(graphs.stream().map(NodeComparison::side), false);
  }

  private static Side side(Graph graph) {
    Map<Integer, List<Node>> anchored = GraphFigure.anchoredNodes(graph.blocks());
    return new Side(
        Labels.count(graph.nodes().size(), "node"),
        graph,
        block ->
            anchored.getOrDefault(block, List.of()).stream()
                .sorted(Comparator.comparing(node -> !node.code().beginsBlock()))
                .toList());
  }

  @Override
  public String title() {
    return (isScheduled ? "Schedules of " : "Graphs of ")
        + Comparison.subjects(sides.stream().map(side -> side.graph().method()));
  }

  @Override
  public int blockCount() {
    return sides.get(0).graph().blocks().size();
  }

  @Override
  public List<Listing> listings() {
    NodeIdentities identities = new NodeIdentities(sides.stream().map(Side::graph).toList());
    return IntStream.range(0, sides.size())
        .mapToObj(index -> listing(sides.get(index), node -> identities.of(index, node)))
        .toList();
  }

  private Listing listing(Side side, ToIntFunction<Node> identity) {
    Graph graph = side.graph();
    List<Line> lines = new ArrayList<>();
    for (int block = 0; block < graph.blocks().size(); block++) {
      for (Node node : side.nodesOf().apply(block)) {
        lines.add(line(graph, node, block, identity));
      }
    }
    if (!isScheduled) {
      lines.add(new Line("floating", Rank.HEADING, Node.NONE, "floating nodes", "", Subject.NONE));
      graph.nodes().stream()
          .filter(node -> node.code().isFloating())
          .sorted(Comparator.comparingInt(identity))
          .forEach(node -> lines.add(line(graph, node, Node.NONE, identity)));
    }
    return new Listing(side.name(), lines);
  }

  private Line line(Graph graph, Node node, int block, ToIntFunction<Node> identity) {
    String key = (Labels.isRead(node) ? READ : "") + identity.applyAsInt(node);
    if (node.code().beginsBlock()) {
      return new Line(
          key,
          Rank.HEADING,
          block,
          heading(graph.blocks(), block),
          "",
          Subjects.block(graph.blocks(), block));
    }
    StringBuilder gist = new StringBuilder(node.op() + Labels.kills(graph, node));
    String text = node.name() + ": " + wording(graph, node);
    if (!isScheduled) {
      // What a pass does to a graph is mostly to redirect its edges.
      StringJoiner needs = new StringJoiner(" ", ", needs ", "").setEmptyValue("");
      node.forEachDependency(
          id -> {
            gist.append(' ').append(identity.applyAsInt(graph.node(id)));
            needs.add(Node.name(id));
          });
      text += node.is(Opcode.PHI) ? "" : needs;
    }
    return new Line(
        key,
        node.code().isFloating() ? Rank.LOOSE : Rank.FIXED,
        block,
        text,
        gist.toString(),
        Subjects.node(graph, node));
  }

  private static String heading(Blocks blocks, int block) {
    int depth = blocks.loops().depth(block);
    return Blocks.name(block)
        + "  "
        + blocks.role(block)
        + (depth == 0 ? "" : ", loop depth " + depth);
  }

  private static String wording(Graph graph, Node node) {
    String effect = Labels.isRead(node) ? "reads " + node.location() : Labels.kills(graph, node);
    return Labels.source(graph, node) + (effect.isEmpty() ? "" : " (" + effect + ")");
  }

  @Override
  public String place(Line line) {
    return line.section() == Node.NONE ? "floating" : "in " + Blocks.name(line.section());
  }

  @Override
  public String summary(Alignment alignment) {
    return Comparison.againstFirst(
        alignment,
        side ->
            differences(
                new Alignment(
                    List.of(alignment.listings().get(0), alignment.listings().get(side)))));
  }

  /** What the second of two listings does differently. */
  private static List<String> differences(Alignment pair) {
    Map<Integer, Integer> blockInSecond = new HashMap<>();
    List<Line> displaced = new ArrayList<>();
    for (Alignment.Row row : pair.rows()) {
      if (pair.mark(row, 0) == Alignment.Mark.MOVED && row.first().rank() != Rank.HEADING) {
        displaced.add(row.first());
      } else if (row.first().rank() == Rank.HEADING && row.lines().containsKey(0)) {
        pair.counterpart(row.first(), 1)
            .ifPresent(other -> blockInSecond.put(row.first().section(), other.section()));
      }
    }
    List<Line> moved =
        displaced.stream()
            .filter(
                line ->
                    pair.counterpart(line, 1).orElseThrow().section()
                        != blockInSecond.getOrDefault(line.section(), Node.NONE))
            .toList();
    long reads = moved.stream().filter(line -> line.key().startsWith(READ)).count();
    List<String> differences = new ArrayList<>();
    differences.add(Comparison.tally(reads, "read", "moved"));
    differences.add(
        Comparison.tally(moved.size() - reads, reads == 0 ? "node" : "other node", "moved"));
    differences.add(
        Comparison.tally(displaced.size() - moved.size(), "node", "reordered within a block"));
    differences.addAll(Comparison.edits(pair, 1, "node", line -> line.rank() != Rank.HEADING));
    differences.addAll(Comparison.edits(pair, 1, "block", line -> line.rank() == Rank.HEADING));
    return differences;
  }
}

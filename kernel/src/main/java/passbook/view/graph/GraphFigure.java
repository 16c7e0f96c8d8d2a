package passbook.view.graph;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Consumer;
import passbook.graph.Blocks;
import passbook.graph.Graph;
import passbook.graph.Node;
import passbook.source.PassbookException;
import passbook.view.draw.Drawing;
import passbook.view.draw.EdgeStyle;
import passbook.view.draw.Figure;
import passbook.view.draw.Focus;
import passbook.view.draw.Labels;
import passbook.view.draw.Sheet;
import passbook.view.output.Markup;

/** A graph: a sea of nodes while that can be read, and grouped by block after that. */
public final class GraphFigure implements Figure {
  private static final int MAX_NODES = 40;
  private static final int MAX_EDGES = 200;

  private final Graph graph;
  private final Blocks blocks;

  public GraphFigure(Graph graph) {
    this.graph = graph;
    this.blocks = graph.blocks();
  }

  @Override
  public String altText() {
    return title()
        + (": " + Labels.count(graph.nodes().size(), "node"))
        + (" in " + Labels.count(blockCount(), "block") + ".");
  }

  @Override
  public String text(Focus focus) {
    if (isWhole(focus)) {
      return graph.toString();
    }
    StringBuilder text = new StringBuilder("Part of the graph of " + graph.method() + "\n");
    for (Node node : selection(focus)) {
      StringJoiner needs = new StringJoiner(" ", "  needs ", "").setEmptyValue("");
      GraphEdge.into(node, blocks).forEach(edge -> needs.add(edge.from().name()));
      text.append("  " + node + needs + "\n");
    }
    return text.toString();
  }

  @Override
  public Drawing draw(Focus focus) {
    Sheet sheet = new Sheet(title());
    List<Node> nodes = selection(focus);
    if (isReadable(nodes)) {
      sheet.note(
          focus.markedNodes().isEmpty()
              ? focus.note(blockCount())
              : "Showing one node and its neighbours.");
      return new NodeDiagram(blocks, focus, sheet, Map.of()).draw(nodes);
    }
    sheet.note(
        "Grouped by block, as it has too many nodes to follow. Floating nodes have no block yet, and"
            + " show only in their users' labels; blocks(first, last) or read(id) draws them.");
    Map<Integer, List<Node>> anchored = anchoredNodes(blocks);
    return new BlockDiagram(blocks, block -> anchored.getOrDefault(block, List.of()), focus, sheet)
        .draw();
  }

  /** The whole sea of nodes, with notes under some; empty if it has too many nodes to follow. */
  public Optional<Drawing> withNotes(Map<?, String> notes, Sheet sheet) {
    return Optional.of(graph.nodes())
        .filter(this::isReadable)
        .map(new NodeDiagram(blocks, Focus.onAll(blockCount()), sheet, notes)::draw);
  }

  @Override
  public int blockCount() {
    return blocks.size();
  }

  @Override
  public Focus focusOnRead(int id) {
    if (!Labels.isRead(graph.node(id)) && !graph.node(id).code().isFloating()) {
      throw new PassbookException(
          "n" + id + " is not a read or a floating node of " + graph.method());
    }
    return new Focus(0, blockCount() - 1, Set.of(id));
  }

  @Override
  public String dot() {
    StringBuilder dot = new StringBuilder("digraph " + Markup.quote(title()) + " {\n");
    for (Node node : graph.nodes()) {
      dot.append("  " + node.name() + " [label=" + Markup.quote(node.toString()));
      dot.append(", shape=" + (node.code().isFixed() ? "box" : "ellipse") + "];\n");
      for (GraphEdge edge : GraphEdge.into(node, blocks)) {
        dot.append(
            String.format(
                Locale.ROOT,
                "  %s -> %s [color=\"#%06x\", style=%s, constraint=%b];\n",
                edge.from().name(),
                node.name(),
                edge.style().colour().getRGB() & 0xffffff,
                dotStyle(edge.style()),
                !edge.closesLoop()));
      }
    }
    return dot.append("}\n").toString();
  }

  private static String dotStyle(EdgeStyle style) {
    return switch (style) {
      case CONTROL -> "bold";
      case MEMORY -> "dashed";
      case GUARD -> "dotted";
      default -> "solid";
    };
  }

  private String title() {
    return "Graph of " + graph.method();
  }

  private boolean isWhole(Focus focus) {
    return focus.blockCount() == blockCount() && focus.markedNodes().isEmpty();
  }

  private boolean isReadable(List<Node> nodes) {
    return nodes.stream().filter(node -> !Labels.isLeaf(node)).count() <= MAX_NODES
        && nodes.stream().mapToInt(node -> GraphEdge.into(node, blocks).size()).sum() <= MAX_EDGES;
  }

  private List<Node> selection(Focus focus) {
    if (isWhole(focus)) {
      return graph.nodes();
    }
    BitSet ids = focus.blockCount() == blockCount() ? neighbours(focus) : neededBy(focus);
    return ids.stream().mapToObj(graph::node).toList();
  }

  /** The marked nodes, what they need and what needs them. */
  private BitSet neighbours(Focus focus) {
    BitSet ids = new BitSet();
    for (Node node : graph.nodes()) {
      for (GraphEdge edge : GraphEdge.into(node, blocks)) {
        if (focus.marks(edge.from()) || focus.marks(node)) {
          ids.set(edge.from().id());
          ids.set(node.id());
        }
      }
    }
    return ids;
  }

  /** The nodes of the blocks in focus, and the floating nodes that feed them. */
  private BitSet neededBy(Focus focus) {
    BitSet ids = new BitSet();
    Deque<Node> pending = new ArrayDeque<>();
    graph.nodes().stream().filter(node -> focus.shows(blocks.blockOf(node))).forEach(pending::add);
    while (!pending.isEmpty()) {
      Node node = pending.remove();
      ids.set(node.id());
      node.forEachDependency(
          id -> {
            if (!ids.get(id) && graph.node(id).code().isFloating()) {
              ids.set(id);
              pending.add(graph.node(id));
            }
          });
    }
    return ids;
  }

  /** For each block, its pinned nodes and then its fixed ones. */
  public static Map<Integer, List<Node>> anchoredNodes(Blocks blocks) {
    Graph graph = blocks.graph();
    Map<Integer, List<Node>> anchored = new HashMap<>();
    Consumer<Node> add =
        node ->
            anchored.computeIfAbsent(blocks.blockOf(node), block -> new ArrayList<>()).add(node);
    graph.nodes().stream().filter(node -> node.code().isPinned()).forEach(add);
    for (int block = 0; block < blocks.size(); block++) {
      blocks.fixedNodes(block).stream().mapToObj(graph::node).forEach(add);
    }
    return anchored;
  }
}

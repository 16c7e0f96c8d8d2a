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

/** A graph as a sea of nodes. A large one has a strip for each block. */
public final class GraphFigure implements Figure {
  private static final int MAX_NODES = 40;
  private static final int MAX_EDGES = 200;
  private static final int MAX_NODES_IN_STRIPS = 400;
  private static final int MAX_EDGES_IN_STRIPS = 1_200;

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
    boolean isAroundOne = !focus.markedNodes().isEmpty();
    sheet.note(isAroundOne ? "Showing one node and its neighbours." : "");
    if (isReadable(nodes)) {
      sheet.noteBlocks(focus, blockCount());
      return new NodeDiagram(blocks, focus, sheet, Map.of()).draw(nodes);
    }
    BlockStrips strips = new BlockStrips(blocks);
    Focus shown = isAroundOne ? focus : focus.within(MAX_NODES_IN_STRIPS, strips::size);
    List<Node> wanted =
        nodes.stream()
            .filter(node -> !Labels.isLeaf(node) && shown.shows(strips.of(node)))
            .toList();
    List<Node> drawn = firstThatFit(wanted);
    sheet.note(
        "Each block has a strip. A floating node is in no block yet, and stands with its first user.");
    sheet.noteBlocks(shown, blockCount());
    if (drawn.size() < wanted.size()) {
      sheet.note(
          "Showing " + drawn.size() + " of " + wanted.size() + " nodes; the text form has all.");
    }
    return new NodeDiagram(blocks, shown, sheet, Map.of()).draw(drawn, strips);
  }

  /** Leaves out a node that has more edges than there is room for, as a huge merge does. */
  private List<Node> firstThatFit(List<Node> nodes) {
    List<Node> fitting = new ArrayList<>();
    int room = MAX_EDGES_IN_STRIPS;
    for (Node node : nodes) {
      int edges = GraphEdge.into(node, blocks).size();
      if (fitting.size() < MAX_NODES_IN_STRIPS && edges <= room) {
        fitting.add(node);
        room -= edges;
      }
    }
    return fitting;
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

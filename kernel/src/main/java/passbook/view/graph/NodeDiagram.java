package passbook.view.graph;

import static java.util.Objects.requireNonNull;

import java.awt.Color;
import java.awt.geom.Rectangle2D;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import passbook.graph.Blocks;
import passbook.graph.Graph;
import passbook.graph.Node;
import passbook.graph.Opcode;
import passbook.view.draw.Diagram;
import passbook.view.draw.Drawing;
import passbook.view.draw.EdgeStyle;
import passbook.view.draw.Focus;
import passbook.view.draw.Glyph;
import passbook.view.draw.Labels;
import passbook.view.draw.Palette;
import passbook.view.draw.Sheet;
import passbook.view.draw.Subject;
import passbook.view.draw.Subjects;
import passbook.view.draw.Typeface;

/**
 * Nodes and their edges, as a sea of nodes. A constant, a parameter or a node outside the selection
 * is repeated above each user, which saves the longest edges.
 */
final class NodeDiagram {
  private static final int TEXT_WIDTH = 200;
  private static final int PORT_SPACING = 12;
  private static final int MAX_LINES_IN_NOTE = 4;
  private static final List<EdgeStyle> OUTPUTS =
      List.of(
          EdgeStyle.ANCHOR, EdgeStyle.DATA, EdgeStyle.CONTROL, EdgeStyle.MEMORY, EdgeStyle.GUARD);

  private final Blocks blocks;
  private final Graph graph;
  private final Focus focus;
  private final Sheet sheet;
  private final Map<?, String> notes;
  private @Nullable BlockStrips strips;
  private final Diagram diagram = new Diagram();
  private final Map<Integer, Diagram.Box> boxes = new HashMap<>();

  NodeDiagram(Blocks blocks, Focus focus, Sheet sheet, Map<?, String> notes) {
    this.notes = notes;
    this.blocks = blocks;
    this.graph = blocks.graph();
    this.focus = focus;
    this.sheet = sheet;
  }

  /** Draws the nodes in a strip for each block. */
  Drawing draw(List<Node> selection, BlockStrips byBlock) {
    strips = byBlock;
    return draw(selection);
  }

  Drawing draw(List<Node> selection) {
    List<Node> nodes =
        selection.stream().filter(node -> !Labels.isLeaf(node) || notes.containsKey(node)).toList();
    nodes.forEach(
        node -> boxes.put(node.id(), add(Subjects.node(graph, node).on(box(node)), node)));
    for (Node node : nodes) {
      List<GraphEdge> edges = GraphEdge.into(node, blocks);
      for (int index = 0; index < edges.size(); index++) {
        connect(edges.get(index), (index + 0.5) / edges.size());
      }
    }
    nodes.stream().filter(node -> node.code().beginsBlock()).forEach(this::keepBelowLoop);
    return sheet.around(List.of(strips == null ? diagram.layOut() : strips.around(diagram, sheet)));
  }

  private Diagram.Box add(Drawing drawing, Node beside) {
    return strips == null ? diagram.add(drawing) : diagram.add(drawing, strips.of(beside));
  }

  private void keepBelowLoop(Node begin) {
    FlowDiagram.of(blocks)
        .endsOfLoopBefore(blocks.blockOf(begin))
        .mapToObj(end -> boxes.get(blocks.last(end).id()))
        .filter(Objects::nonNull)
        .forEach(end -> diagram.keepBelow(end, requireNonNull(boxes.get(begin.id()))));
  }

  private void connect(GraphEdge edge, double entry) {
    Diagram.Box from = boxes.get(edge.from().id());
    Diagram.Box to = requireNonNull(boxes.get(edge.to().id()));
    EdgeStyle style = edge.style().on(sheet);
    Subject source = Subjects.node(graph, edge.from());
    Subject subject = Subject.between(source, Subjects.node(graph, edge.to()));
    if (from == null) {
      diagram.arrow(
          add(source.on(copy(edge.from())), edge.to()).bottom(0.5), to.top(entry), style, subject);
    } else if (edge.closesLoop()) {
      diagram.backArrow(from.side(from.drawing().height() / 2.0 + 4), to.side(8), style, subject);
    } else {
      double exit =
          edge.from().code().isFixed() ? (OUTPUTS.indexOf(style) + 0.5) / OUTPUTS.size() : 0.5;
      diagram.arrow(from.bottom(exit), to.top(entry), style, subject);
    }
  }

  private Drawing box(Node node) {
    String heading = Typeface.PLAIN.fit(node.name() + " " + operation(node), TEXT_WIDTH);
    String detail = Typeface.SMALL.fit(detail(node), TEXT_WIDTH);
    int textWidth = Math.max(Typeface.PLAIN.width(heading), Typeface.SMALL.width(detail));
    int width = Math.max(textWidth + 16, PORT_SPACING * GraphEdge.into(node, blocks).size());
    int height = detail.isEmpty() ? 22 : 35;
    Glyph shape = shape(node);
    return withNote(
        node,
        new Drawing(
            width,
            height,
            graphics -> {
              shape.paint(graphics, new Rectangle2D.Double(0, 0, width, height));
              Typeface.PLAIN.centre(graphics, heading, Palette.INK, width / 2.0, 11);
              Typeface.SMALL.centre(graphics, detail, Palette.MUTED, width / 2.0, 25);
            }));
  }

  /** Hangs a node's note, if it has one, under its box. */
  private Drawing withNote(Node node, Drawing box) {
    String note = notes.get(node);
    if (note == null) {
      return box;
    }
    List<String> lines = Typeface.PLAIN.wrapItems(note, TEXT_WIDTH, MAX_LINES_IN_NOTE);
    int width =
        Math.max(box.width(), lines.stream().mapToInt(Typeface.PLAIN::width).max().orElse(0) + 12);
    int height = lines.size() * BlockTable.ROW_HEIGHT;
    Glyph paper = Glyph.box(sheet.shade("note", Palette.NOTE), Palette.MUTED);
    return new Drawing(
        width,
        box.height() + height,
        graphics -> {
          // An arrow may end anywhere along the top, so the frame goes round the box as well.
          paper.paint(graphics, new Rectangle2D.Double(0, 0, width, box.height() + height));
          box.paint(graphics, (width - box.width()) / 2.0, 0);
          for (int line = 0; line < lines.size(); line++) {
            Typeface.PLAIN.centre(
                graphics,
                lines.get(line),
                Palette.INK,
                width / 2.0,
                box.height() + (line + 0.5) * BlockTable.ROW_HEIGHT);
          }
        });
  }

  private String operation(Node node) {
    if (node.is(Opcode.MERGE)) {
      return blocks.role(blocks.blockOf(node)).toString();
    }
    return node.is(Opcode.ARM) ? Labels.arm(graph, node) : node.op().toString();
  }

  /** The source text, unless it says nothing that the heading and the edges do not. */
  private String detail(Node node) {
    String source = Labels.source(graph, node);
    return source.startsWith(node.op().toString()) && !node.is(Opcode.PHI) ? "" : source;
  }

  private Glyph shape(Node node) {
    boolean isFixed = node.code().isFixed();
    Color inside = isFixed ? Palette.PANEL : Palette.PAPER;
    String meaning = isFixed ? "fixed node" : "floating node or phi";
    if (focus.marks(node)) {
      inside = Palette.MARK;
      meaning = "in focus";
    } else if (!graph.kills(node).isEmpty()) {
      inside = Palette.KILL;
      meaning = "kill";
    } else if (Labels.isRead(node)) {
      inside = Palette.READ;
      meaning = isFixed ? "fixed read" : "floating read";
    }
    return sheet.key(
        meaning,
        isFixed
            ? Glyph.box(inside, Palette.INK)
            : Glyph.rounded(inside, Palette.MUTED, Palette.THIN));
  }

  private Drawing copy(Node node) {
    String source = node.code().beginsBlock() ? operation(node) : graph.describe(node);
    String text =
        Typeface.SMALL.fit(Labels.isLeaf(node) ? source : node.name() + " " + source, 130);
    int width = Math.max(Typeface.SMALL.width(text) + 12, 20);
    Glyph shape =
        Labels.isLeaf(node)
            ? sheet.key(
                "constant or parameter, repeated for each user",
                Glyph.rounded(Palette.tint(Palette.GREEN, 0.15), Palette.RULE, Palette.THIN))
            : sheet.key(
                "node outside this view",
                Glyph.rounded(Palette.PAPER, Palette.MUTED, Palette.DOTTED));
    Glyph labelled = shape.then(Glyph.label(Typeface.SMALL, text));
    return new Drawing(
        width, 17, graphics -> labelled.paint(graphics, new Rectangle2D.Double(0, 0, width, 17)));
  }
}

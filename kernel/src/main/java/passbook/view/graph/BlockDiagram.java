package passbook.view.graph;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.awt.Color;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import passbook.cfg.FlowGraph;
import passbook.cfg.Ints;
import passbook.graph.Blocks;
import passbook.graph.Graph;
import passbook.graph.Location;
import passbook.graph.Node;
import passbook.graph.Opcode;
import passbook.source.Interruption;
import passbook.view.draw.BlockCounts;
import passbook.view.draw.Diagram;
import passbook.view.draw.Drawing;
import passbook.view.draw.EdgeStyle;
import passbook.view.draw.Focus;
import passbook.view.draw.Labels;
import passbook.view.draw.Palette;
import passbook.view.draw.Sheet;
import passbook.view.draw.Typeface;

/** Blocks as tables of nodes, top down, with back edges up the side. */
public final class BlockDiagram {
  private static final int MAX_BLOCKS = 150;
  private static final int MAX_ROWS = 400;
  private static final int MAX_ARMS = 16;
  private static final int TEXT_WIDTH = 230;
  private static final int PHI_WIDTH = 340;
  private static final int REMARK_WIDTH = 150;

  private final Blocks blocks;
  private final Graph graph;
  private final IntFunction<List<Node>> nodesOf;
  private final Focus focus;
  private final Sheet sheet;
  private final Diagram diagram = new Diagram();

  public BlockDiagram(Blocks blocks, IntFunction<List<Node>> nodesOf, Focus wanted, Sheet sheet) {
    this.blocks = blocks;
    this.graph = blocks.graph();
    this.nodesOf = nodesOf;
    this.focus = wanted.within(MAX_BLOCKS, block -> 1);
    this.sheet = sheet;
  }

  public Drawing draw() {
    return draw(BlockCounts.NONE);
  }

  /** With a row in each block for how often it ran. */
  public Drawing draw(BlockCounts counts) {
    int rowCount = focus.blocks().map(block -> nodesOf.apply(block).size()).sum();
    boolean isFolded = rowCount > MAX_ROWS && focus.blockCount() > 1;
    sheet.note(isFolded ? "Folded to blocks; blocks(first, last) or read(id) unfolds a few." : "");
    IntFunction<List<BlockTable.Row>> rowsOf =
        block -> {
          List<BlockTable.Row> rows = isFolded ? summary(block) : rows(block);
          if (!counts.isEmpty()) {
            long count = counts.of(block);
            rows.add(
                0,
                new BlockTable.Row("ran", BlockCounts.times(count), "", counts.heat(count, sheet)));
          }
          return rows;
        };
    return sheet.around(List.of(layOut(rowsOf, 0)));
  }

  /** The blocks and their edges, with any rows in them, and without the sheet. */
  public Drawing layOut(IntFunction<List<BlockTable.Row>> rowsOf, int leastWidth) {
    sheet.note(focus.note(blocks.size()));
    int[] shown = focus.blocks().toArray();
    Map<Integer, Diagram.Box> boxes = new HashMap<>();
    for (int block : shown) {
      Interruption.poll();
      boxes.put(block, diagram.add(table(block, rowsOf.apply(block)).draw(leastWidth)));
    }
    for (int block : shown) {
      connect(block, boxes);
      endsOfLoopBefore(blocks, block)
          .filter(focus::shows)
          .forEach(
              end ->
                  diagram.keepBelow(
                      requireNonNull(boxes.get(end)), requireNonNull(boxes.get(block))));
    }
    return diagram.layOut();
  }

  /** The blocks that jump back in the loop that a block leaves. The block is drawn below them. */
  static IntStream endsOfLoopBefore(Blocks blocks, int block) {
    int header = blocks.exitedLoop(block);
    return header == FlowGraph.NONE
        ? IntStream.empty()
        : blocks.flow().predecessors(header).stream().filter(end -> end >= header && end < block);
  }

  private void connect(int block, Map<Integer, Diagram.Box> boxes) {
    Diagram.Box from = requireNonNull(boxes.get(block));
    Ints successors = blocks.flow().successors(block);
    for (int index = 0; index < successors.size(); index++) {
      int successor = successors.get(index);
      Diagram.Box to = boxes.get(successor);
      if (to != null && successor <= block) {
        diagram.backArrow(
            from.side(from.drawing().height() - 5),
            to.side(BlockTable.ROW_HEIGHT / 2.0),
            EdgeStyle.BACK.on(sheet));
      } else if (to != null) {
        double exit = successors.size() > MAX_ARMS ? 0.5 : (index + 0.5) / successors.size();
        diagram.arrow(from.bottom(exit), to.top(0.5), EdgeStyle.JUMP.on(sheet));
      }
    }
  }

  private BlockTable table(int block, List<BlockTable.Row> rows) {

    Ints successors = blocks.flow().successors(block);
    List<String> arms = new ArrayList<>();
    if (successors.size() > MAX_ARMS) {
      arms.add(successors.size() + " arms");
    } else if (successors.size() > 1) {
      successors.forEach(next -> arms.add(Labels.arm(graph, blocks.begin(next)) + ifHidden(next)));
    } else if (successors.size() == 1 && !focus.shows(successors.get(0))) {
      arms.add(ifHidden(successors.get(0)).strip());
    }
    return BlockTable.of(blocks, block, rows, arms, sheet);
  }

  private String ifHidden(int successor) {
    return focus.shows(successor) ? "" : " to " + Blocks.name(successor);
  }

  /** The heading stands for the begin node, unless that has a value, as a catch does. */
  private List<BlockTable.Row> rows(int block) {
    List<Node> nodes =
        nodesOf.apply(block).stream()
            .filter(node -> !node.code().beginsBlock() || node.is(Opcode.CATCH))
            .toList();
    List<BlockTable.Row> rows = new ArrayList<>();
    for (int index = 0; index < nodes.size(); index++) {
      if (index < MAX_ROWS || focus.marks(nodes.get(index))) {
        rows.add(row(nodes.get(index)));
      }
    }
    if (rows.size() < nodes.size()) {
      String rest = Labels.count(nodes.size() - rows.size(), "more node") + " not shown";
      rows.add(BlockTable.Row.plain(rest));
    }
    if (nodes.stream().anyMatch(node -> node.is(Opcode.PHI))) {
      // A phi's inputs mean nothing without the order of the predecessors.
      String sources =
          blocks.flow().predecessors(block).stream().mapToObj(Blocks::name).collect(joining(", "));
      rows.add(
          0, new BlockTable.Row("from", Typeface.PLAIN.fit(sources, PHI_WIDTH), "", Palette.PAPER));
    }
    return rows;
  }

  private BlockTable.Row row(Node node) {
    String remark = Labels.kills(graph, node);
    Color background = Palette.PAPER;
    if (!remark.isEmpty()) {
      background = sheet.shade("kill", Palette.KILL);
    } else if (Labels.isRead(node)) {
      remark = node.location() == Location.FINAL ? "final" : "reads " + node.location();
      background = sheet.shade("read", Palette.READ);
    } else if (node.is(Opcode.PARAMETER) || node.is(Opcode.CONSTANT)) {
      remark = node.code().toString();
    }
    return new BlockTable.Row(
        node.name(),
        Typeface.PLAIN.fit(
            Labels.source(graph, node), node.is(Opcode.PHI) ? PHI_WIDTH : TEXT_WIDTH),
        Typeface.SMALL.fit(remark, REMARK_WIDTH),
        focus.marks(node) ? sheet.shade("in focus", Palette.MARK) : background);
  }

  private List<BlockTable.Row> summary(int block) {
    List<Node> nodes = nodesOf.apply(block);
    long reads = nodes.stream().filter(Labels::isRead).count();
    long kills = nodes.stream().filter(node -> !graph.kills(node).isEmpty()).count();
    List<BlockTable.Row> rows = new ArrayList<>();
    rows.add(BlockTable.Row.plain(Labels.count(nodes.size(), "node")));
    rows.addAll(BlockTable.tally(reads, kills, sheet));
    nodes.stream().filter(focus::marks).forEach(node -> rows.add(row(node)));
    return rows;
  }
}

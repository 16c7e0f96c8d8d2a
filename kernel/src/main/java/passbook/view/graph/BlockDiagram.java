package passbook.view.graph;

import static java.util.stream.Collectors.joining;

import java.awt.Color;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import passbook.graph.Blocks;
import passbook.graph.Graph;
import passbook.graph.Location;
import passbook.graph.Node;
import passbook.graph.Opcode;
import passbook.graph.Schedule;
import passbook.view.draw.BlockCounts;
import passbook.view.draw.Drawing;
import passbook.view.draw.Focus;
import passbook.view.draw.Labels;
import passbook.view.draw.Palette;
import passbook.view.draw.ScheduleSubjects;
import passbook.view.draw.Sheet;
import passbook.view.draw.Subject;
import passbook.view.draw.Subjects;
import passbook.view.draw.Typeface;

/** Blocks as tables of nodes, top down, with back edges up the side. */
public final class BlockDiagram {

  private static final int MAX_ROWS = 400;

  private static final int TEXT_WIDTH = 230;
  private static final int PHI_WIDTH = 340;
  private static final int REMARK_WIDTH = 150;

  private final Blocks blocks;
  private final Graph graph;
  private final IntFunction<List<Node>> nodesOf;
  private final Focus focus;
  private final Sheet sheet;
  private final Function<Node, Subject> subjectOf;

  public BlockDiagram(Blocks blocks, IntFunction<List<Node>> nodesOf, Focus wanted, Sheet sheet) {
    this(blocks, nodesOf, node -> Subjects.node(blocks.graph(), node), wanted, sheet);
  }

  public BlockDiagram(Schedule schedule, Focus wanted, Sheet sheet) {
    this(schedule.blocks(), schedule::nodes, new ScheduleSubjects(schedule)::of, wanted, sheet);
  }

  private BlockDiagram(
      Blocks blocks,
      IntFunction<List<Node>> nodesOf,
      Function<Node, Subject> subjectOf,
      Focus wanted,
      Sheet sheet) {
    this.subjectOf = subjectOf;
    this.blocks = blocks;
    this.graph = blocks.graph();
    this.nodesOf = nodesOf;
    this.focus = wanted.within(FlowDiagram.MAX_BLOCKS, block -> 1);
    this.sheet = sheet;
  }

  public Drawing draw() {
    return draw(BlockCounts.NONE);
  }

  /** With a row in each block for how often it ran. */
  public Drawing draw(BlockCounts counts) {
    int rowCount = focus.blocks().map(block -> nodesOf.apply(block).size()).sum();
    boolean isFolded = rowCount > MAX_ROWS && focus.blockCount() > 1;
    if (isFolded) {
      sheet.note("Folded to blocks.");
      sheet.adviseFewer(focus);
    }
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
    return FlowDiagram.of(blocks).layOut(focus, sheet, rowsOf, leastWidth);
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
        focus.marks(node) ? sheet.shade("in focus", Palette.MARK) : background,
        subjectOf.apply(node));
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

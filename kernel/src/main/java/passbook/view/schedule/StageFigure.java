package passbook.view.schedule;

import java.awt.Color;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import passbook.graph.Blocks;
import passbook.graph.Graph;
import passbook.graph.Node;
import passbook.graph.Opcode;
import passbook.graph.Schedule;
import passbook.view.draw.Drawing;
import passbook.view.draw.Figure;
import passbook.view.draw.Focus;
import passbook.view.draw.Labels;
import passbook.view.draw.Palette;
import passbook.view.draw.Sheet;
import passbook.view.draw.Subjects;
import passbook.view.draw.Typeface;
import passbook.view.graph.BlockDiagram;
import passbook.view.graph.BlockTable;
import passbook.view.graph.GraphChanges;
import passbook.view.graph.GraphFigure;

/**
 * A graph as a pass left it: its blocks, what still floats and what is gone, with changes marked.
 */
final class StageFigure implements Figure {
  /** With more nodes than this, those that the pass left alone are only counted. */
  private static final int MAX_UNFOLDED = 90;

  private static final int MAX_ROWS_IN_TABLE = 40;
  private static final int MAX_ROWS = 400;
  private static final int TEXT_WIDTH = 200;
  private static final int GAP = 24;

  private final String title;
  private final Graph before;
  private final Blocks blocks;
  private final IntFunction<List<Node>> nodesOf;
  private final List<Node> floating;
  private final GraphChanges changes;

  private StageFigure(
      String title,
      Graph before,
      Blocks blocks,
      IntFunction<List<Node>> nodesOf,
      List<Node> floating,
      GraphChanges changes) {
    this.title = title;
    this.before = before;
    this.blocks = blocks;
    this.nodesOf = nodesOf;
    this.floating = floating;
    this.changes = changes;
  }

  static StageFigure of(String title, Blocks before, Blocks after) {
    Map<Integer, List<Node>> anchored = GraphFigure.anchoredNodes(after);
    return new StageFigure(
        title,
        before.graph(),
        after,
        block -> anchored.getOrDefault(block, List.of()),
        after.graph().nodes().stream().filter(node -> node.code().isFloating()).toList(),
        GraphChanges.between(before, after));
  }

  static StageFigure of(Schedule schedule) {
    return new StageFigure(
        "Schedule of " + Labels.title(schedule),
        schedule.graph(),
        schedule.blocks(),
        schedule::nodes,
        List.of(),
        GraphChanges.of(schedule));
  }

  /** What the pass did, in numbers; empty if it did nothing. */
  String summary() {
    return changes.summary();
  }

  @Override
  public String altText() {
    return title + ": " + (summary().isEmpty() ? "no node is marked" : summary()) + ".";
  }

  @Override
  public String text(Focus focus) {
    StringBuilder text = new StringBuilder(altText() + "\n");
    for (GraphChanges.Entry entry : changes.all()) {
      Node node = entry.node();
      Graph graph = entry.change() == GraphChanges.Change.REMOVED ? before : blocks.graph();
      text.append(
          "  " + node.name() + " " + graph.describeWithLine(node) + ": " + entry.remark() + "\n");
    }
    return text + ScheduleFigure.listing(blocks, nodesOf, focus);
  }

  @Override
  public int blockCount() {
    return blocks.size();
  }

  @Override
  public String dot() {
    return new GraphFigure(blocks.graph()).dot();
  }

  @Override
  public Drawing draw(Focus wanted) {
    Focus focus =
        wanted.within(
            MAX_ROWS,
            block ->
                1
                    + (int)
                        Math.min(
                            MAX_ROWS_IN_TABLE,
                            nodesOf.apply(block).stream().filter(this::isMarked).count()));
    Sheet sheet = new Sheet(title);
    for (GraphChanges.Change change : GraphChanges.Change.values()) {
      sheet.shade(change.toString(), shade(change));
    }
    BlockDiagram diagram = new BlockDiagram(blocks, nodesOf, focus, sheet);
    boolean isFolded =
        focus.blocks().map(block -> nodesOf.apply(block).size()).sum() > MAX_UNFOLDED;
    if (isFolded) {
      sheet.note("Nodes that this step left alone are only counted.");
      sheet.adviseFewer(focus);
    }
    Drawing flow = diagram.layOut(block -> rows(nodesOf.apply(block), isFolded), 0);
    List<Drawing> aside = new ArrayList<>();
    if (!floating.isEmpty()) {
      aside.add(
          table(
              "floating: in no block yet",
              rows(floating, isFolded || floating.size() > MAX_ROWS_IN_TABLE)));
    }
    if (!changes.removed().isEmpty()) {
      aside.add(
          table(
              "removed by this step",
              cut(changes.removed().stream().map(entry -> marked(entry, before)).toList())));
    }
    return sheet.around(List.of(beside(flow, aside)));
  }

  private boolean isMarked(Node node) {
    return changes.find(node).isPresent();
  }

  /** The heading stands for a block's begin node, unless the pass touched that. */
  private List<BlockTable.Row> rows(List<Node> nodes, boolean isFolded) {
    List<Node> listed =
        nodes.stream()
            .filter(node -> isMarked(node) || !node.code().beginsBlock() || node.is(Opcode.CATCH))
            .toList();
    List<Node> shown = listed.stream().filter(node -> !isFolded || isMarked(node)).toList();
    List<BlockTable.Row> rows =
        new ArrayList<>(cut(shown.stream().map(node -> row(node)).toList()));
    if (shown.size() < listed.size()) {
      rows.add(
          BlockTable.Row.plain(
              Labels.count(listed.size() - shown.size(), shown.isEmpty() ? "node" : "other node")));
    }
    return rows;
  }

  private BlockTable.Row row(Node node) {
    return changes
        .find(node)
        .map(entry -> marked(entry, blocks.graph()))
        .orElseGet(() -> unmarked(node));
  }

  /** Reads and kills go without their usual shades, so that a shade always means a change. */
  private BlockTable.Row unmarked(Node node) {
    String remark =
        Labels.isLeaf(node) ? node.code().toString() : Labels.kills(blocks.graph(), node);
    return new BlockTable.Row(
        node.name(),
        source(blocks.graph(), node),
        Typeface.SMALL.fit(remark, TEXT_WIDTH),
        Palette.PAPER,
        Subjects.node(blocks.graph(), node));
  }

  private static BlockTable.Row marked(GraphChanges.Entry entry, Graph graph) {
    return new BlockTable.Row(
        entry.node().name(),
        source(graph, entry.node()),
        entry.remark(),
        shade(entry.change()),
        Subjects.node(graph, entry.node()).saying(entry.remark()));
  }

  private static String source(Graph graph, Node node) {
    return Typeface.PLAIN.fit(Labels.source(graph, node), TEXT_WIDTH);
  }

  private static Color shade(GraphChanges.Change change) {
    return switch (change) {
      case ADDED -> Palette.ADDED;
      case REMOVED -> Palette.REMOVED;
      case MOVED -> Palette.MOVED;
      case CHANGED -> Palette.CHANGED;
    };
  }

  private static List<BlockTable.Row> cut(List<BlockTable.Row> rows) {
    if (rows.size() <= MAX_ROWS_IN_TABLE) {
      return rows;
    }
    String rest = Labels.count(rows.size() - MAX_ROWS_IN_TABLE, "more node") + " not shown";
    return Stream.concat(
            rows.stream().limit(MAX_ROWS_IN_TABLE), Stream.of(BlockTable.Row.plain(rest)))
        .toList();
  }

  private static Drawing table(String heading, List<BlockTable.Row> rows) {
    return new BlockTable(heading, 0, rows, List.of()).draw();
  }

  private static Drawing beside(Drawing flow, List<Drawing> aside) {
    int width =
        flow.width() + aside.stream().mapToInt(table -> GAP + table.width()).max().orElse(0);
    int height =
        Math.max(flow.height(), aside.stream().mapToInt(table -> GAP + table.height()).sum());
    return new Drawing(
        width,
        height,
        graphics -> {
          flow.paint(graphics, 0, 0);
          int top = 3;
          for (Drawing table : aside) {
            table.paint(graphics, flow.width() + GAP, top);
            top += table.height() + GAP;
          }
        });
  }
}

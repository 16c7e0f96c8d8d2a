package passbook.view;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.CubicCurve2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import passbook.cfg.Ints;
import passbook.graph.Blocks;
import passbook.graph.Graph;
import passbook.graph.Node;
import passbook.graph.Opcode;
import passbook.graph.ReadDecision;
import passbook.graph.Schedule;

/** A method's source, with a link from each read and kill to the block that it is scheduled in. */
record SourceFigure(Schedule schedule) implements Figure {
  private static final int MAX_ROWS = 250;

  /** A longer stretch of lines that touch no memory is left out. */
  private static final int MAX_QUIET_LINES = 8;

  private static final int ROW = BlockTable.ROW_HEIGHT;
  private static final int TEXT_WIDTH = 420;
  private static final int LINK_WIDTH = 130;
  private static final int BLOCK_WIDTH = 170;

  /** A source line, or one access under its line. */
  private record Row(int line, String number, String text, @Nullable Node access) {}

  @Override
  public String altText() {
    return title() + ": each line's reads and kills, and their blocks.";
  }

  @Override
  public String text(Focus focus) {
    return rows(focus).stream()
        .map(
            row ->
                String.format(
                    Locale.ROOT,
                    "%5s  %s%s\n",
                    row.number(),
                    row.text(),
                    row.access() == null ? "" : ": " + remark(row.access())))
        .collect(joining("", title() + "\n", ""));
  }

  @Override
  public int blockCount() {
    return schedule.blocks().size();
  }

  @Override
  public Focus focusOnRead(int id) {
    return new ScheduleFigure(schedule).focusOnRead(id);
  }

  private List<Row> rows(Focus focus) {
    Graph graph = schedule.graph();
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
    int indent =
        byLine.keySet().stream()
            .filter(this::hasText)
            .map(this::source)
            .mapToInt(SourceFigure::indentOf)
            .min()
            .orElse(0);
    List<Row> rows = new ArrayList<>();
    int previous = 0;
    for (int line : byLine.keySet()) {
      if (hasText(previous) && line - previous - 1 > MAX_QUIET_LINES) {
        rows.add(new Row(line - 1, "", "…", null));
      } else if (hasText(previous)) {
        IntStream.range(previous + 1, line).forEach(between -> rows.add(lineRow(between, indent)));
      }
      rows.add(lineRow(line, indent));
      requireNonNull(byLine.get(line)).stream()
          .sorted(Comparator.comparingInt(Node::id))
          .forEach(
              node ->
                  rows.add(
                      new Row(line, "", "    " + node.name() + " " + graph.describe(node), node)));
      previous = line;
    }
    return rows;
  }

  private Row lineRow(int line, int indent) {
    if (!hasText(line)) {
      return new Row(line, "", line == 0 ? "no line known" : "line " + line, null);
    }
    String text = source(line);
    return new Row(
        line, String.valueOf(line), text.substring(Math.min(indent, indentOf(text))), null);
  }

  private boolean hasText(int line) {
    return line > 0 && line <= schedule.graph().sourceLines().size();
  }

  private String source(int line) {
    return schedule.graph().sourceLines().get(line - 1).replace("\t", "    ").stripTrailing();
  }

  private static int indentOf(String text) {
    return text.length() - text.stripLeading().length();
  }

  private boolean isKill(Node access) {
    return !schedule.graph().kills(access).isEmpty();
  }

  private String remark(Node access) {
    String where = " in " + Blocks.name(schedule.blockOf(access));
    if (!access.is(Opcode.READ)) {
      return (isKill(access) ? "kill" : "fixed read") + where;
    }
    return "read"
        + where
        + schedule.reads().stream()
            .filter(decision -> decision.read().id() == access.id())
            .findFirst()
            .map(SourceFigure::why)
            .orElse("");
  }

  private static String why(ReadDecision decision) {
    Node kill = decision.kill();
    return switch (decision.reason()) {
      case EARLIEST -> ", as early as can be";
      case HOISTED -> ", hoisted";
      case BY_HAND -> ", by hand";
      default -> kill == null ? ", at its uses" : ", held above " + kill.name();
    };
  }

  @Override
  public Drawing draw(Focus focus) {
    Sheet sheet = new Sheet(title());
    List<Row> all = rows(focus);
    List<Row> rows = all.stream().limit(MAX_ROWS).toList();
    sheet.note(
        schedule.graph().sourceLines().isEmpty()
            ? "The source text is not at hand, so lines are given by number."
            : "");
    sheet.note(focus.note(blockCount()));
    sheet.note(
        rows.size() < all.size()
            ? "Showing "
                + rows.size()
                + " of "
                + all.size()
                + " rows; blocks(first, last) shows others."
            : "");
    SortedMap<Integer, List<Integer>> rowsOfBlock = new TreeMap<>();
    for (int index = 0; index < rows.size(); index++) {
      Node access = rows.get(index).access();
      if (access != null) {
        rowsOfBlock
            .computeIfAbsent(schedule.blockOf(access), block -> new ArrayList<>())
            .add(index);
      }
    }
    sheet.note(
        rowsOfBlock.isEmpty()
            ? "Nothing here reads or kills memory."
            : "Blocks stand in order, each with the lines of its fixed code.");
    Drawing listing = listing(rows, focus, sheet);
    List<Consumer<Graphics2D>> parts = new ArrayList<>();
    int free = 0;
    int width = BLOCK_WIDTH;
    int after = rowsOfBlock.size();
    for (Map.Entry<Integer, List<Integer>> entry : rowsOfBlock.entrySet()) {
      Drawing box = box(entry.getKey(), sheet);
      // Level with its own code, as far as the blocks before and after it leave room.
      int level = homeRow(entry.getKey(), rows) * ROW;
      int top = Math.max(free, Math.min(level, listing.height() - after-- * (ROW + 4)));
      entry
          .getValue()
          .forEach(
              index ->
                  parts.add(
                      link(
                          requireNonNull(rows.get(index).access()),
                          listing.width(),
                          index * ROW,
                          top,
                          sheet)));
      parts.add(graphics -> box.paint(graphics, listing.width() + LINK_WIDTH, top));
      free = top + ROW + 4;
      width = Math.max(width, box.width());
    }
    return sheet.around(
        List.of(
            new Drawing(
                listing.width() + LINK_WIDTH + width,
                Math.max(listing.height(), free),
                graphics -> {
                  listing.paint(graphics, 0, 0);
                  parts.forEach(part -> part.accept(graphics));
                })));
  }

  /** The first row below the line on which a block's fixed code starts. */
  private int homeRow(int block, List<Row> rows) {
    Ints fixed = schedule.blocks().fixedNodes(block);
    int line = schedule.graph().node(fixed.get(Math.min(1, fixed.size() - 1))).origin().line();
    return 1 + (int) rows.stream().takeWhile(row -> row.line() < line).count();
  }

  private Drawing box(int block, Sheet sheet) {
    BlockTable table = BlockTable.of(schedule.blocks(), block, List.of(), List.of(), sheet);
    String lines = Labels.lines(schedule.blocks(), block);
    return new BlockTable(
            table.heading() + (lines.isEmpty() ? "" : " (" + lines + ")"),
            table.loopDepth(),
            List.of(),
            List.of())
        .draw(BLOCK_WIDTH);
  }

  private Consumer<Graphics2D> link(Node access, int left, int fromTop, int toTop, Sheet sheet) {
    Color colour = isKill(access) ? Palette.RED : Palette.BLUE;
    BasicStroke stroke = isKill(access) ? Palette.DASHED : Palette.MEDIUM;
    sheet.key(
        isKill(access) ? "a kill's block" : "where a read went", Glyph.horizontal(colour, stroke));
    double from = fromTop + ROW / 2.0;
    double to = toTop + ROW / 2.0;
    double middle = left + LINK_WIDTH / 2.0;
    return graphics ->
        Glyph.stroke(
            graphics,
            new CubicCurve2D.Double(left, from, middle, from, middle, to, left + LINK_WIDTH, to),
            colour,
            stroke);
  }

  private Drawing listing(List<Row> rows, Focus focus, Sheet sheet) {
    int width =
        48
            + rows.stream()
                .mapToInt(
                    row ->
                        Math.min(Typeface.PLAIN.width(row.text()), TEXT_WIDTH)
                            + (row.access() == null
                                ? 0
                                : 12 + Typeface.SMALL.width(remark(row.access()))))
                .max()
                .orElse(0);
    List<Drawing> lines = rows.stream().map(row -> line(row, width, focus, sheet)).toList();
    return new Drawing(
        width,
        rows.size() * ROW,
        graphics -> {
          for (int index = 0; index < lines.size(); index++) {
            lines.get(index).paint(graphics, 0, index * ROW);
          }
        });
  }

  private Drawing line(Row row, int width, Focus focus, Sheet sheet) {
    Node access = row.access();
    String remark = access == null ? "" : remark(access);
    Color shade = access == null ? Palette.PAPER : shade(access, focus, sheet);
    // SVG drops leading spaces, so indentation is drawn as a distance.
    int indent = Math.min(indentOf(row.text()) * Typeface.PLAIN.width("    ") / 4, TEXT_WIDTH / 2);
    String text = Typeface.PLAIN.fit(row.text().strip(), TEXT_WIDTH - indent);
    return new Drawing(
        width,
        ROW,
        graphics -> {
          if (access != null) {
            Glyph.fill(shade).paint(graphics, new Rectangle2D.Double(44, 1, width - 44, ROW - 2));
          }
          Typeface.SMALL.write(graphics, row.number(), Palette.MUTED, 0, ROW / 2.0);
          Typeface.PLAIN.write(graphics, text, Palette.INK, 36 + indent, ROW / 2.0);
          Typeface.SMALL.write(
              graphics, remark, Palette.MUTED, width - 4 - Typeface.SMALL.width(remark), ROW / 2.0);
        });
  }

  private Color shade(Node access, Focus focus, Sheet sheet) {
    if (focus.marks(access)) {
      return sheet.shade("in focus", Palette.MARK);
    }
    return isKill(access) ? sheet.shade("kill", Palette.KILL) : sheet.shade("read", Palette.READ);
  }

  private String title() {
    return "Source of " + schedule.graph().method() + " (" + schedule.label() + ")";
  }
}

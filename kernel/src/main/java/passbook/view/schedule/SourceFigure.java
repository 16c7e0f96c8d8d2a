package passbook.view.schedule;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.CubicCurve2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import passbook.cfg.Ints;
import passbook.graph.Node;
import passbook.graph.Schedule;
import passbook.view.draw.Drawing;
import passbook.view.draw.Figure;
import passbook.view.draw.Focus;
import passbook.view.draw.Glyph;
import passbook.view.draw.Labels;
import passbook.view.draw.Palette;
import passbook.view.draw.ScheduleSubjects;
import passbook.view.draw.Sheet;
import passbook.view.draw.Subject;
import passbook.view.draw.Subjects;
import passbook.view.draw.Typeface;
import passbook.view.graph.BlockTable;
import passbook.view.schedule.SourceRows.Row;

/** A method's source, with a link from each read and kill to the block that it is scheduled in. */
public record SourceFigure(Schedule schedule) implements Figure {
  private static final int MAX_ROWS = 250;

  private static final int ROW = BlockTable.ROW_HEIGHT;
  private static final int TEXT_WIDTH = 420;
  private static final int LINK_WIDTH = 130;
  private static final int BLOCK_WIDTH = 170;

  @Override
  public String altText() {
    return title() + ": each line's reads and kills, and their blocks.";
  }

  @Override
  public String text(Focus focus) {
    return new SourceRows(schedule)
        .in(focus).stream()
            .map(
                row ->
                    String.format(
                        Locale.ROOT,
                        "%5s  %s%s\n",
                        row.number(),
                        row.text(),
                        row.access() == null ? "" : ": " + row.remark()))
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

  private boolean isKill(Node access) {
    return !schedule.graph().kills(access).isEmpty();
  }

  @Override
  public Drawing draw(Focus focus) {
    Sheet sheet = new Sheet(title());
    List<Row> all = new SourceRows(schedule).in(focus);
    List<Row> rows = all.stream().limit(MAX_ROWS).toList();
    sheet.note(
        schedule.graph().sourceLines().isEmpty()
            ? "The source text is not at hand, so lines are given by number."
            : "");
    sheet.noteBlocks(focus, blockCount());
    if (rows.size() < all.size()) {
      sheet.note("Showing " + rows.size() + " of " + all.size() + " rows.");
      sheet.adviseFewer(focus);
    }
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
    return sheet.around(
        List.of(linkedToBlocks(rows, rowsOfBlock, listing(rows, focus, sheet), sheet)));
  }

  private Drawing linkedToBlocks(
      List<Row> rows, SortedMap<Integer, List<Integer>> rowsOfBlock, Drawing listing, Sheet sheet) {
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
    return new Drawing(
        listing.width() + LINK_WIDTH + width,
        Math.max(listing.height(), free),
        graphics -> {
          listing.paint(graphics, 0, 0);
          parts.forEach(part -> part.accept(graphics));
        });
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
            List.of(),
            table.subject())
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
                            + (row.access() == null ? 0 : 12 + Typeface.SMALL.width(row.remark())))
                .max()
                .orElse(0);
    ScheduleSubjects nodes = new ScheduleSubjects(schedule);
    return Drawing.stack(
        rows.stream().map(row -> subject(row, nodes).on(line(row, width, focus, sheet))).toList());
  }

  private Subject subject(Row row, ScheduleSubjects nodes) {
    Node access = row.access();
    if (access != null) {
      return nodes.of(access);
    }
    return row.text().equals("…") ? Subject.NONE : Subjects.line(schedule.graph(), row.line());
  }

  private Drawing line(Row row, int width, Focus focus, Sheet sheet) {
    Node access = row.access();
    String remark = row.remark();
    Color shade = access == null ? Palette.PAPER : shade(access, focus, sheet);
    // SVG drops leading spaces, so indentation is drawn as a distance.
    int indent = Math.min(row.indent() * Typeface.PLAIN.width("    ") / 4, TEXT_WIDTH / 2);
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
    return "Source of " + Labels.title(schedule);
  }
}

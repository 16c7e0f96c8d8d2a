package passbook.view.graph;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import passbook.graph.Blocks;
import passbook.view.draw.Drawing;
import passbook.view.draw.Glyph;
import passbook.view.draw.Labels;
import passbook.view.draw.Palette;
import passbook.view.draw.Sheet;
import passbook.view.draw.Subject;
import passbook.view.draw.Subjects;
import passbook.view.draw.Typeface;

/**
 * One block as a table: a heading, a row for each instruction, and a cell for each way out.
 *
 * @param arms the names of its ways out; empty if it has no choice of them
 */
public record BlockTable(
    String heading, int loopDepth, List<Row> rows, List<String> arms, Subject subject) {
  public static final int ROW_HEIGHT = 17;
  private static final int PADDING = 6;

  public BlockTable(String heading, int loopDepth, List<Row> rows, List<String> arms) {
    this(heading, loopDepth, rows, arms, Subject.NONE);
  }

  /** The same table, whose heading stands for something. */
  public BlockTable about(Subject block) {
    return new BlockTable(heading, loopDepth, rows, arms, block);
  }

  public record Row(String name, String text, String remark, Color background, Subject subject) {
    public Row(String name, String text, String remark, Color background) {
      this(name, text, remark, background, Subject.NONE);
    }

    public Row about(Subject meant) {
      return new Row(name, text, remark, background, meant);
    }

    public static Row plain(String text) {
      return new Row("", text, "", Palette.PAPER);
    }
  }

  public Drawing draw() {
    return draw(0);
  }

  /** A least width keeps the table's size while its rows change. */
  public Drawing draw(int leastWidth) {
    int nameWidth = rows.stream().mapToInt(row -> Typeface.SMALL.width(row.name)).max().orElse(0);
    int textLeft = PADDING + (nameWidth == 0 ? 0 : nameWidth + PADDING);
    int width = Math.max(leastWidth, Typeface.BOLD.width(heading) + 2 * PADDING);
    for (Row row : rows) {
      int remarkWidth = row.remark.isEmpty() ? 0 : Typeface.SMALL.width(row.remark) + 2 * PADDING;
      width = Math.max(width, textLeft + Typeface.PLAIN.width(row.text) + remarkWidth + PADDING);
    }
    for (String arm : arms) {
      width = Math.max(width, arms.size() * (Typeface.SMALL.width(arm) + PADDING));
    }
    int height = ROW_HEIGHT * (1 + rows.size() + (arms.isEmpty() ? 0 : 1));
    Rectangle2D bounds = new Rectangle2D.Double(0, 0, width, height);
    return new Drawing(width, height, graphics -> paint(graphics, bounds, textLeft));
  }

  public static Color headingShade(int loopDepth) {
    return loopDepth == 0 ? Palette.PANEL : Palette.loopShade(loopDepth + 1);
  }

  private void paint(Graphics2D graphics, Rectangle2D bounds, int textLeft) {
    double width = bounds.getWidth();
    Glyph.fill(headingShade(loopDepth))
        .then(subject.glyph())
        .paint(graphics, new Rectangle2D.Double(0, 0, width, ROW_HEIGHT));
    Typeface.BOLD.write(graphics, heading, Palette.INK, PADDING, ROW_HEIGHT / 2.0);
    int top = ROW_HEIGHT;
    for (Row row : rows) {
      if (!row.background.equals(Palette.PAPER)) {
        Glyph.fill(row.background)
            .paint(graphics, new Rectangle2D.Double(0, top, width, ROW_HEIGHT));
      }
      row.subject.mark(graphics, new Rectangle2D.Double(0, top, width, ROW_HEIGHT));
      double middle = top + ROW_HEIGHT / 2.0;
      double remarkLeft = width - PADDING - Typeface.SMALL.width(row.remark);
      Typeface.SMALL.write(graphics, row.name, Palette.MUTED, PADDING, middle);
      Typeface.PLAIN.write(graphics, row.text, Palette.INK, textLeft, middle);
      Typeface.SMALL.write(graphics, row.remark, Palette.MUTED, remarkLeft, middle);
      top += ROW_HEIGHT;
    }
    for (int index = 0; index < arms.size(); index++) {
      double armWidth = width / arms.size();
      Glyph.outline(Palette.RULE, Palette.THIN)
          .then(Glyph.label(Typeface.SMALL, arms.get(index)))
          .paint(graphics, new Rectangle2D.Double(index * armWidth, top, armWidth, ROW_HEIGHT));
    }
    Glyph.outline(Palette.MUTED, Palette.THIN).paint(graphics, bounds);
  }

  /** A block under its usual heading, whose shade is entered in the legend. */
  public static BlockTable of(
      Blocks blocks, int block, List<Row> rows, List<String> arms, Sheet sheet) {
    return of(Labels.block(blocks, block), blocks.loops().depth(block), rows, arms, sheet)
        .about(Subjects.block(blocks, block));
  }

  static BlockTable of(String heading, int depth, List<Row> rows, List<String> arms, Sheet sheet) {
    if (depth > 0) {
      sheet.shade("in a loop (more violet is deeper)", headingShade(1));
    }
    return new BlockTable(heading, depth, rows, arms);
  }

  /** A row that counts reads and one that counts kills, each only if there are any. */
  static List<Row> tally(long reads, long kills, Sheet sheet) {
    List<Row> rows = new ArrayList<>();
    if (reads > 0) {
      rows.add(new Row("", Labels.count(reads, "read"), "", sheet.shade("read", Palette.READ)));
    }
    if (kills > 0) {
      rows.add(new Row("", Labels.count(kills, "kill"), "", sheet.shade("kill", Palette.KILL)));
    }
    return rows;
  }
}

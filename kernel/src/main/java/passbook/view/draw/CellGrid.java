package passbook.view.draw;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A table of one-line cells, each with its own shade. Its columns keep still from step to step. */
public final class CellGrid {
  private static final int ROW = 19;
  private static final int PADDING = 5;

  /** Text that is cut to its column. */
  public record Cell(String text, Color shade, Typeface face, Subject subject) {
    public Cell(String text, Color shade, Typeface face) {
      this(text, shade, face, Subject.NONE);
    }

    public Cell about(Subject meant) {
      return new Cell(text, shade, face, meant);
    }

    public static Cell plain(String text) {
      return shaded(text, Palette.PAPER);
    }

    public static Cell shaded(String text, Color shade) {
      return new Cell(text, shade, Typeface.PLAIN);
    }

    public static Cell heading(String text) {
      return new Cell(text, Palette.PANEL, Typeface.BOLD);
    }
  }

  private final List<List<Cell>> rows = new ArrayList<>();
  private final int[] widths;

  public CellGrid(int... widths) {
    this.widths = widths.clone();
  }

  /** A column width at which some text fits. */
  public static int widthFor(String text) {
    return Typeface.BOLD.width(text) + 2 * PADDING;
  }

  public void row(List<Cell> cells) {
    rows.add(List.copyOf(cells));
  }

  public Drawing draw() {
    int width = IntStream.of(widths).sum();
    return new Drawing(
        width,
        rows.size() * ROW + 10,
        graphics -> {
          Path2D rules = new Path2D.Double();
          for (int row = 0; row < rows.size(); row++) {
            paint(graphics, rows.get(row), row * ROW);
            rules.append(new Rectangle2D.Double(0, row * ROW, width, ROW), false);
          }
          int left = 0;
          for (int column : widths) {
            rules.moveTo(left, 0);
            rules.lineTo(left, rows.size() * ROW);
            left += column;
          }
          Glyph.stroke(graphics, rules, Palette.RULE, Palette.THIN);
        });
  }

  private void paint(Graphics2D graphics, List<Cell> cells, int top) {
    int left = 0;
    for (int column = 0; column < cells.size(); column++) {
      Cell cell = cells.get(column);
      if (!cell.shade.equals(Palette.PAPER)) {
        Glyph.fill(cell.shade)
            .paint(graphics, new Rectangle2D.Double(left, top, widths[column], ROW));
      }
      cell.subject.mark(graphics, new Rectangle2D.Double(left, top, widths[column], ROW));
      String text = cell.face.fit(cell.text, widths[column] - 2 * PADDING);
      cell.face.write(graphics, text, Palette.INK, left + PADDING, top + ROW / 2.0);
      left += widths[column];
    }
  }
}

package passbook.view.draw;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A table of text whose cells wrap, with a heading across it for each group of rows. */
public final class TextTable {
  public static final int MAX_LINES_IN_CELL = 10;

  private static final int LINE = 16;
  private static final int PADDING = 6;

  private static final int WIDEST = 900;

  private record Row(List<String> cells, Color shade, boolean isHeading) {}

  private final int[] limits;
  private final List<Row> rows = new ArrayList<>();

  /** A table whose columns grow to at most these widths. */
  public TextTable(int... limits) {
    this.limits = limits.clone();
  }

  public void heading(String text) {
    rows.add(new Row(List.of(text), Palette.PANEL, true));
  }

  public void row(Color shade, String... cells) {
    rows.add(new Row(List.of(cells), shade, false));
  }

  public int rowCount() {
    return rows.size();
  }

  public Drawing draw() {
    int[] widths = IntStream.range(0, limits.length).map(this::columnWidth).toArray();
    int headings =
        rows.stream()
            .filter(Row::isHeading)
            .mapToInt(row -> Typeface.BOLD.width(row.cells().get(0)) + 2 * PADDING)
            .max()
            .orElse(0);
    int width = Math.max(IntStream.of(widths).sum(), Math.min(headings, WIDEST));
    return Drawing.stack(
        rows.stream()
            .map(row -> draw(row, row.isHeading() ? new int[] {width} : widths, width))
            .toList());
  }

  private int columnWidth(int column) {
    int longest =
        rows.stream()
            .filter(row -> !row.isHeading())
            .mapToInt(row -> Typeface.PLAIN.width(row.cells().get(column)))
            .max()
            .orElse(0);
    return Math.min(longest, limits[column]) + 3 * PADDING;
  }

  private static Drawing draw(Row row, int[] widths, int width) {
    Typeface face = row.isHeading() ? Typeface.BOLD : Typeface.PLAIN;
    List<List<String>> cells =
        IntStream.range(0, widths.length)
            .mapToObj(
                column ->
                    face.wrap(
                        row.cells().get(column), widths[column] - 2 * PADDING, MAX_LINES_IN_CELL))
            .toList();
    int height = cells.stream().mapToInt(List::size).max().orElse(1) * LINE + PADDING;
    return new Drawing(
        width,
        height,
        graphics -> {
          Glyph.box(row.shade(), Palette.RULE)
              .paint(graphics, new Rectangle2D.Double(0, 0, width, height));
          int left = PADDING;
          for (int column = 0; column < widths.length; column++) {
            write(graphics, cells.get(column), face, left);
            left += widths[column];
          }
        });
  }

  private static void write(Graphics2D graphics, List<String> lines, Typeface face, int left) {
    for (int line = 0; line < lines.size(); line++) {
      face.write(
          graphics, lines.get(line), Palette.INK, left, (PADDING + LINE) / 2.0 + line * LINE);
    }
  }
}

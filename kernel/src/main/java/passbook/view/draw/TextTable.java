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
  private static final int WIDEST_NUMBER = 200;
  private static final int NUMBER_ROW = 20;

  private record Row(List<String> cells, Color shade, boolean isHeading, Subject subject) {}

  private final int[] limits;
  private final List<Row> rows = new ArrayList<>();

  /** A table whose columns grow to at most these widths. */
  public TextTable(int... limits) {
    this.limits = limits.clone();
  }

  /** Lines of which the first is the header, with all columns but the first set to the right. */
  public static Drawing ofNumbers(List<List<String>> lines) {
    int[] widths =
        IntStream.range(0, lines.get(0).size())
            .map(
                column ->
                    lines.stream()
                        .mapToInt(cells -> Typeface.BOLD.width(cells.get(column)))
                        .max()
                        .orElseThrow())
            .map(width -> Math.min(width, WIDEST_NUMBER) + 16)
            .toArray();
    return Drawing.stack(
        IntStream.range(0, lines.size())
            .mapToObj(row -> numbers(lines.get(row), widths, row == 0))
            .toList());
  }

  private static Drawing numbers(List<String> cells, int[] widths, boolean isHeader) {
    Typeface face = isHeader ? Typeface.BOLD : Typeface.PLAIN;
    return new Drawing(
        IntStream.of(widths).sum(),
        NUMBER_ROW,
        graphics -> {
          int left = 0;
          for (int column = 0; column < widths.length; column++) {
            Rectangle2D area = new Rectangle2D.Double(left, 0, widths[column], NUMBER_ROW);
            Glyph.box(isHeader ? Palette.PANEL : Palette.PAPER, Palette.RULE).paint(graphics, area);
            String text = face.fit(cells.get(column), WIDEST_NUMBER);
            double start = column == 0 ? left + 8 : area.getMaxX() - 8 - face.width(text);
            face.write(graphics, text, Palette.INK, start, area.getCenterY());
            left += widths[column];
          }
        });
  }

  public void heading(String text) {
    heading(Subject.NONE, text);
  }

  public void heading(Subject subject, String text) {
    rows.add(new Row(List.of(text), Palette.PANEL, true, subject));
  }

  public void row(Color shade, String... cells) {
    row(Subject.NONE, shade, cells);
  }

  public void row(Subject subject, Color shade, String... cells) {
    rows.add(new Row(List.of(cells), shade, false, subject));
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
              .then(row.subject().glyph())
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

package passbook.view.compare;

import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import passbook.experiment.Sweep;
import passbook.view.draw.Drawing;
import passbook.view.draw.Figure;
import passbook.view.draw.Focus;
import passbook.view.draw.Glyph;
import passbook.view.draw.Palette;
import passbook.view.draw.Sheet;
import passbook.view.draw.TextTable;
import passbook.view.draw.Typeface;

/** A sweep as a table, and under it a panel of bars for each column. */
public record SweepFigure(Sweep sweep) implements Figure {
  private static final int MAX_ROWS = 64;
  private static final int ROW_HEIGHT = 20;
  private static final int PANELS_ACROSS = 3;
  private static final int PANEL_WIDTH = 210;
  private static final int LONGEST_BAR = 145;
  private static final int WIDEST_LABEL = 200;

  @Override
  public String altText() {
    StringJoiner text = new StringJoiner("; ", sweep.title() + ". ", ".");
    text.add(sweep.parameter() + " " + sweep.rows().stream().map(Sweep.Row::setting).toList());
    sweep.columns().forEach(column -> text.add(column + " " + sweep.column(column)));
    return text.toString();
  }

  @Override
  public String text(Focus focus) {
    return sweep.toString();
  }

  @Override
  public Drawing draw(Focus focus) {
    List<Sweep.Row> rows = sweep.rows().stream().limit(MAX_ROWS).toList();
    Sheet sheet = new Sheet(sweep.title());
    Glyph bar =
        sheet.key(
            "a count; each panel has its own scale, from 0", Glyph.box(Palette.READ, Palette.BLUE));
    sweep.notes().forEach(sheet::note);
    if (rows.size() < sweep.rows().size()) {
      sheet.note(
          "Showing " + MAX_ROWS + " of " + sweep.rows().size() + " rows; csv() has them all.");
    }
    List<Drawing> parts = new ArrayList<>(List.of(table(rows)));
    for (int first = 0; first < sweep.columns().size(); first += PANELS_ACROSS) {
      parts.add(panels(rows, first, bar));
    }
    return sheet.around(parts);
  }

  private Drawing table(List<Sweep.Row> rows) {
    return TextTable.ofNumbers(
        IntStream.rangeClosed(0, rows.size())
            .mapToObj(
                row ->
                    IntStream.rangeClosed(0, sweep.columns().size())
                        .mapToObj(column -> cell(rows, row, column))
                        .toList())
            .toList());
  }

  /** The table's text, in which row 0 is the header and column 0 has the settings. */
  private String cell(List<Sweep.Row> rows, int row, int column) {
    if (row == 0) {
      return column == 0 ? sweep.parameter() : sweep.columns().get(column - 1);
    }
    Sweep.Row data = rows.get(row - 1);
    return column == 0 ? data.setting() : data.counts().get(column - 1).toString();
  }

  private int columnWidth(List<Sweep.Row> rows, int column) {
    int longest =
        IntStream.rangeClosed(0, rows.size())
            .map(row -> Typeface.BOLD.width(cell(rows, row, column)))
            .max()
            .orElseThrow();
    return Math.min(longest, WIDEST_LABEL) + 16;
  }

  /** The panels of some columns side by side, with the settings to their left. */
  private Drawing panels(List<Sweep.Row> rows, int first, Glyph bar) {
    int count = Math.min(PANELS_ACROSS, sweep.columns().size() - first);
    int labelWidth = columnWidth(rows, 0);
    return new Drawing(
        labelWidth + count * PANEL_WIDTH,
        (rows.size() + 2) * ROW_HEIGHT,
        graphics -> {
          for (int row = 0; row <= rows.size(); row++) {
            Typeface face = row == 0 ? Typeface.BOLD : Typeface.PLAIN;
            String label = face.fit(cell(rows, row, 0), WIDEST_LABEL);
            face.write(
                graphics,
                label,
                Palette.INK,
                labelWidth - 8 - face.width(label),
                (row + 1.5) * ROW_HEIGHT);
          }
          for (int index = 0; index < count; index++) {
            panel(rows, first + index, bar)
                .paint(graphics, labelWidth + index * PANEL_WIDTH, ROW_HEIGHT);
          }
        });
  }

  private Drawing panel(List<Sweep.Row> rows, int column, Glyph bar) {
    long largest = rows.stream().map(row -> row.counts().get(column)).reduce(1L, Math::max);
    String heading = Typeface.BOLD.fit(sweep.columns().get(column), PANEL_WIDTH - 10);
    return new Drawing(
        PANEL_WIDTH,
        (rows.size() + 1) * ROW_HEIGHT,
        graphics -> {
          Typeface.BOLD.write(graphics, heading, Palette.INK, 0, ROW_HEIGHT / 2.0);
          Glyph.vertical(Palette.MUTED, Palette.THIN)
              .paint(graphics, new Rectangle2D.Double(0, ROW_HEIGHT, 0, rows.size() * ROW_HEIGHT));
          for (int row = 0; row < rows.size(); row++) {
            long count = rows.get(row).counts().get(column);
            double length = Math.max(count, 0) * (double) LONGEST_BAR / largest;
            Rectangle2D area =
                new Rectangle2D.Double(0, (row + 1) * ROW_HEIGHT + 3, length, ROW_HEIGHT - 6);
            if (count > 0) {
              bar.paint(graphics, area);
            }
            Typeface.SMALL.write(
                graphics, Long.toString(count), Palette.INK, length + 5, area.getCenterY());
          }
        });
  }
}

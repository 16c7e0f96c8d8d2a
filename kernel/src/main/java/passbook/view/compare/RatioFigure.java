package passbook.view.compare;

import java.awt.Color;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import passbook.experiment.VariantSweep;
import passbook.experiment.VariantSweep.Change;
import passbook.experiment.measure.SweepText;
import passbook.view.draw.Drawing;
import passbook.view.draw.Figure;
import passbook.view.draw.Focus;
import passbook.view.draw.Glyph;
import passbook.view.draw.Palette;
import passbook.view.draw.Sheet;
import passbook.view.draw.TextTable;
import passbook.view.draw.Typeface;

/** A sweep of variants: its totals, and for each variant a bar for each program's ratio. */
public record RatioFigure(VariantSweep sweep) implements Figure {
  private static final int MOST_BARS = 24;
  private static final int MOST_WRONG = 6;
  private static final int ROW_HEIGHT = 19;
  private static final int LABEL_WIDTH = 260;
  private static final int WIDTH = 600;

  @Override
  public String altText() {
    SweepText text = new SweepText(sweep);
    return sweep.title()
        + ". "
        + String.join(" ", text.faults())
        + String.join(" ", text.extremes());
  }

  @Override
  public String text(Focus focus) {
    return sweep.toString();
  }

  @Override
  public Drawing draw(Focus focus) {
    SweepText text = new SweepText(sweep);
    Sheet sheet = new Sheet(sweep.title());
    text.faults().forEach(sheet::lead);
    sweep.notes().forEach(sheet::note);
    text.extremes().forEach(sheet::note);
    List<Drawing> parts = new ArrayList<>(List.of(TextTable.ofNumbers(text.summary().lines())));
    for (int variant = 1; variant < sweep.variants().size(); variant++) {
      String heading =
          sweep.measure() + " of " + text.name(variant) + ", as a ratio to " + text.name(0);
      parts.add(heading(heading));
      parts.add(chart(variant, sheet));
    }
    return sheet.around(parts);
  }

  static Drawing heading(String text) {
    return new Drawing(
        WIDTH,
        36,
        graphics ->
            Typeface.BOLD.write(graphics, Typeface.BOLD.fit(text, WIDTH), Palette.INK, 0, 26));
  }

  /** All programs if they are few, and otherwise the greatest wins and losses. */
  private List<Change> shown(int variant, Sheet sheet) {
    List<Change> all = sweep.changes(variant);
    if (all.size() > MOST_BARS) {
      sheet.note(
          "Of so many programs, only the greatest wins and losses have bars; csv() has them all.");
      all =
          Stream.of(sweep.wins(variant), sweep.losses(variant))
              .flatMap(changes -> changes.stream().limit(MOST_BARS / 2))
              .toList();
    }
    return all.stream().sorted(Comparator.comparingDouble(Change::ratio)).toList();
  }

  private Drawing chart(int variant, Sheet sheet) {
    List<Change> changes = shown(variant, sheet);

    int labelWidth =
        sweep.rows().stream()
            .mapToInt(row -> Math.min(Typeface.PLAIN.width(row.program()), LABEL_WIDTH))
            .max()
            .orElseThrow();
    RatioPlot plot = new RatioPlot(changes.stream().mapToDouble(Change::ratio), labelWidth);
    for (VariantSweep.Row row : sweep.wrong(variant).stream().limit(MOST_WRONG).toList()) {
      Glyph wrong = Glyph.fill(sheet.shade("wrong result", Palette.KILL));
      plot.putAcross(wrong.then(Glyph.label(Typeface.BOLD, "wrong")), plot.addRow(row.program()));
    }
    for (Change change : changes) {
      int row = plot.addRow(change.program());
      double ratio = change.ratio();
      if (ratio != 1) {
        Color shade = ratio < 1 ? Palette.BLUE : Palette.ORANGE;
        plot.putBar(
            sheet.key(ratio < 1 ? "fewer: a win" : "more: a loss", Glyph.fill(shade)), row, ratio);
      }
      plot.putOpposite(Glyph.label(Typeface.SMALL, SweepText.counts(change)), row, ratio);
    }
    if (changes.isEmpty() && sweep.wrong(variant).isEmpty()) {
      plot.putOpposite(Glyph.label(Typeface.SMALL, "no program differs"), plot.addRow(""), 1);
    }
    return plot.draw(WIDTH, ROW_HEIGHT);
  }
}

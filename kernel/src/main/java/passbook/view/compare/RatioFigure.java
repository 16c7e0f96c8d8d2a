package passbook.view.compare;

import java.awt.Color;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jfree.chart.axis.AxisLocation;
import org.jfree.chart.ui.RectangleInsets;
import passbook.experiment.VariantSweep;
import passbook.experiment.VariantSweep.Change;
import passbook.experiment.measure.SweepText;
import passbook.view.draw.Drawing;
import passbook.view.draw.Figure;
import passbook.view.draw.Focus;
import passbook.view.draw.Glyph;
import passbook.view.draw.GlyphPlot;
import passbook.view.draw.LabelAxis;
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
  private static final int MOST_TICKS = 4;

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

  /** The axis is logarithmic, so that half and double have bars of one length. */
  private Drawing chart(int variant, Sheet sheet) {
    List<Change> changes = shown(variant, sheet);
    double reach =
        changes.stream()
            .mapToDouble(change -> Math.abs(doublings(change.ratio())))
            .reduce(0.1, Math::max);
    int labelWidth =
        sweep.rows().stream()
            .mapToInt(row -> Math.min(Typeface.PLAIN.width(row.program()), LABEL_WIDTH))
            .max()
            .orElseThrow();
    GlyphPlot plot = new GlyphPlot(labelWidth + 1);
    plot.plot().setDomainAxis(axis(reach));
    plot.plot().setDomainAxisLocation(AxisLocation.TOP_OR_LEFT);
    double edge = plot.plot().getDomainAxis().getUpperBound();
    for (VariantSweep.Row row : sweep.wrong(variant).stream().limit(MOST_WRONG).toList()) {
      Glyph wrong = Glyph.fill(sheet.shade("wrong result", Palette.KILL));
      plot.put(
          wrong.then(Glyph.label(Typeface.BOLD, "wrong")), plot.addRow(row.program()), -edge, edge);
    }
    for (Change change : changes) {
      int row = plot.addRow(change.program());
      double end = doublings(change.ratio());
      if (end != 0) {
        Color shade = end < 0 ? Palette.BLUE : Palette.ORANGE;
        Glyph bar = sheet.key(end < 0 ? "fewer: a win" : "more: a loss", Glyph.fill(shade));
        plot.put(bar.inset(0, 3), row, Math.min(0, end), Math.max(0, end));
      }
      // The half that has no bar has the figures.
      plot.put(
          Glyph.label(Typeface.SMALL, SweepText.counts(change)),
          row,
          end > 0 ? -edge : 0,
          end > 0 ? 0 : edge);
    }
    if (plot.rowCount() == 0) {
      plot.put(Glyph.label(Typeface.SMALL, "no program differs"), plot.addRow(""), 0, edge);
    }
    plot.putColumn(Glyph.vertical(Palette.MUTED, Palette.THIN), 0, 0);
    return GlyphPlot.chart(
        plot.plot(),
        WIDTH,
        plot.rowCount() * ROW_HEIGHT,
        new RectangleInsets(22, labelWidth + 10, 4, 24));
  }

  static LabelAxis axis(double reach) {
    LabelAxis axis = new LabelAxis(-1.05 * reach, 1.05 * reach);
    double factor =
        Stream.of(1.02, 1.05, 1.1, 1.25, 1.5, 2.0, 4.0, 10.0, 100.0, 10_000.0)
            .filter(step -> reach / doublings(step) <= MOST_TICKS - 1)
            .findFirst()
            .orElse(1e6);
    for (int tick = -MOST_TICKS; tick <= MOST_TICKS; tick++) {
      double place = tick * doublings(factor);
      if (Math.abs(place) <= reach * 1.04) {
        axis.labelAbove(
            place,
            new BigDecimal(Math.pow(factor, tick))
                .round(new MathContext(3))
                .stripTrailingZeros()
                .toPlainString());
      }
    }
    return axis;
  }

  static double doublings(double ratio) {
    return Math.log(ratio) / Math.log(2);
  }
}

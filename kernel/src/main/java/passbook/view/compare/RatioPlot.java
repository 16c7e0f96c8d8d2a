package passbook.view.compare;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jfree.chart.axis.AxisLocation;
import org.jfree.chart.ui.RectangleInsets;
import passbook.view.draw.Drawing;
import passbook.view.draw.Glyph;
import passbook.view.draw.GlyphPlot;
import passbook.view.draw.LabelAxis;
import passbook.view.draw.Palette;

/**
 * Rows of bars that start at 1. The axis is logarithmic, so that half and double are of one length.
 */
final class RatioPlot {
  private static final int MOST_TICKS = 4;

  private final GlyphPlot plot;
  private final int labelWidth;
  private final double edge;

  /** A plot with room for some ratios. */
  RatioPlot(DoubleStream ratios, int labelWidth) {
    this.labelWidth = labelWidth;
    LabelAxis axis = axis(ratios.map(ratio -> Math.abs(doublings(ratio))).reduce(0.1, Math::max));
    edge = axis.getUpperBound();
    plot = new GlyphPlot(labelWidth + 1);
    plot.plot().setDomainAxis(axis);
    plot.plot().setDomainAxisLocation(AxisLocation.TOP_OR_LEFT);
  }

  int addRow(String label) {
    return plot.addRow(label);
  }

  void putBar(Glyph bar, int row, double ratio) {
    putRange(bar.inset(0, 3), row, Math.min(1, ratio), Math.max(1, ratio));
  }

  void putRange(Glyph glyph, int row, double lowest, double highest) {
    plot.put(glyph, row, doublings(lowest), doublings(highest));
  }

  /** Puts a glyph in the half of a row that the bar of a ratio leaves free. */
  void putOpposite(Glyph glyph, int row, double ratio) {
    plot.put(glyph, row, ratio > 1 ? -edge : 0, ratio > 1 ? 0 : edge);
  }

  void putAcross(Glyph glyph, int row) {
    plot.put(glyph, row, -edge, edge);
  }

  Drawing draw(int width, int rowHeight) {
    plot.putColumn(Glyph.vertical(Palette.MUTED, Palette.THIN), 0, 0);
    return GlyphPlot.chart(
        plot.plot(),
        width,
        plot.rowCount() * rowHeight,
        new RectangleInsets(22, labelWidth + 10, 4, 24));
  }

  private static LabelAxis axis(double reach) {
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

  private static double doublings(double ratio) {
    return Math.log(ratio) / Math.log(2);
  }
}

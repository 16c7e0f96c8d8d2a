package passbook.view;

import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.annotations.AbstractXYAnnotation;
import org.jfree.chart.axis.AxisSpace;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.plot.PlotRenderingInfo;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYItemRenderer;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.chart.ui.Layer;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.data.Range;

/** A JFreeChart plot with glyphs placed in its data's coordinates, below its series. */
final class GlyphPlot {
  private final XYPlot plot;
  private final XYItemRenderer renderer;

  GlyphPlot(LabelAxis rows) {
    this(rows, new XYLineAndShapeRenderer(false, true));
  }

  GlyphPlot(LabelAxis rows, XYItemRenderer renderer) {
    this.renderer = renderer;
    plot = new XYPlot(null, null, rows, renderer);
    plot.setBackgroundPaint(null);
    plot.setOutlinePaint(Palette.MUTED);
    plot.setDomainGridlinesVisible(false);
    plot.setRangeGridlinesVisible(false);
    plot.setInsets(RectangleInsets.ZERO_INSETS);
  }

  XYPlot plot() {
    return plot;
  }

  /** Puts a glyph in a row, cut to the part of the x axis that shows. */
  void put(Glyph glyph, int row, double from, double to) {
    put(glyph, new Range(from, to), new Range(row, row + 1));
  }

  /** Puts a glyph over the plot's whole height. */
  void putColumn(Glyph glyph, double from, double to) {
    put(glyph, new Range(from, to), plot.getRangeAxis().getRange());
  }

  void put(Glyph glyph, Range across, Range down) {
    renderer.addAnnotation(new Placed(glyph, across, down), Layer.BACKGROUND);
  }

  /**
   * A chart whose data area has a known size, so that labels can be fitted before it is drawn.
   *
   * @param margins the room for the axes' labels
   */
  static Drawing chart(XYPlot plot, int dataWidth, int dataHeight, RectangleInsets margins) {
    AxisSpace sides = new AxisSpace();
    sides.setLeft(margins.getLeft());
    sides.setRight(margins.getRight());
    plot.setFixedRangeAxisSpace(sides);
    AxisSpace ends = new AxisSpace();
    ends.setTop(margins.getTop());
    ends.setBottom(margins.getBottom());
    plot.setFixedDomainAxisSpace(ends);
    plot.setInsets(RectangleInsets.ZERO_INSETS);
    JFreeChart chart = new JFreeChart(null, Typeface.TITLE.font(), plot, false);
    chart.setBackgroundPaint(null);
    int width = (int) margins.extendWidth(dataWidth);
    int height = (int) margins.extendHeight(dataHeight);
    return new Drawing(
        width,
        height,
        graphics -> chart.draw(graphics, new Rectangle2D.Double(0, 0, width, height)));
  }

  private static final class Placed extends AbstractXYAnnotation {
    private final Glyph glyph;
    private final Range across;
    private final Range down;

    Placed(Glyph glyph, Range across, Range down) {
      this.glyph = glyph;
      this.across = across;
      this.down = down;
    }

    @Override
    public void draw(
        Graphics2D graphics,
        XYPlot plot,
        Rectangle2D data,
        ValueAxis domain,
        ValueAxis range,
        int rendererIndex,
        PlotRenderingInfo info) {
      Range shown = domain.getRange();
      if (across.getUpperBound() <= shown.getLowerBound()
          || across.getLowerBound() >= shown.getUpperBound()) {
        return;
      }
      Rectangle2D area = new Rectangle2D.Double();
      area.setFrameFromDiagonal(
          domain.valueToJava2D(
              shown.constrain(across.getLowerBound()), data, plot.getDomainAxisEdge()),
          range.valueToJava2D(down.getLowerBound(), data, plot.getRangeAxisEdge()),
          domain.valueToJava2D(
              shown.constrain(across.getUpperBound()), data, plot.getDomainAxisEdge()),
          range.valueToJava2D(down.getUpperBound(), data, plot.getRangeAxisEdge()));
      glyph.paint(graphics, area);
    }
  }
}

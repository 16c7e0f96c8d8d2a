package passbook.view.draw;

import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.annotations.XYAnnotation;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.event.AnnotationChangeListener;
import org.jfree.chart.plot.PlotRenderingInfo;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYItemRenderer;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.chart.renderer.xy.XYStepRenderer;
import org.jfree.chart.ui.Layer;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.data.Range;
import org.jfree.data.xy.XYDataset;

/** A JFreeChart plot with glyphs placed in its data's coordinates, below its series. */
public final class GlyphPlot {
  private static final Range EVERYWHERE = new Range(Integer.MIN_VALUE, Integer.MAX_VALUE);

  private final LabelAxis rows = new LabelAxis(0, 1);
  private final XYItemRenderer renderer = new XYLineAndShapeRenderer(false, true);
  private final XYPlot plot = new XYPlot(null, null, rows, renderer);
  private final int labelWidth;
  private int rowCount;

  /** Starts a plot with no rows, whose labels will be cut to a width. */
  public GlyphPlot(int labelWidth) {
    this.labelWidth = labelWidth;
    rows.setInverted(true);
    plot.setBackgroundPaint(null);
    plot.setOutlinePaint(Palette.MUTED);
    plot.setDomainGridlinesVisible(false);
    plot.setRangeGridlinesVisible(false);
    plot.setInsets(RectangleInsets.ZERO_INSETS);
  }

  public XYPlot plot() {
    return plot;
  }

  public LabelAxis rows() {
    return rows;
  }

  public int rowCount() {
    return rowCount;
  }

  /** Adds a row at the bottom, and returns its number. Row n spans n to n + 1. */
  public int addRow(String label) {
    return addRows(1, label);
  }

  /** Adds rows that share a label, and returns the number of the first. */
  public int addRows(int count, String label) {
    int first = rowCount;
    rowCount += count;
    rows.setRange(0, rowCount);
    rows.labelLeft(first + count / 2.0, Typeface.PLAIN.fit(label, labelWidth));
    return first;
  }

  /** Draws series as step lines, and returns the renderer that styles them. */
  public XYItemRenderer showAsSteps(XYDataset series) {
    XYItemRenderer steps = new XYStepRenderer();
    plot.setDataset(1, series);
    plot.setRenderer(1, steps);
    return steps;
  }

  /** Shades a stretch of the x axis by its loop depth. */
  public void shadeLoop(int depth, double from, double to, Sheet sheet) {
    if (depth > 0) {
      String meaning =
          "loop depth "
              + (depth < Palette.DEEPEST_SHADE ? depth : Palette.DEEPEST_SHADE + " or more");
      putColumn(sheet.key(meaning, Glyph.fill(Palette.loopShade(depth))), from, to);
    }
  }

  /** Puts a glyph in a row, cut to the part of the x axis that shows. */
  public void put(Glyph glyph, int row, double from, double to) {
    put(glyph, new Range(from, to), new Range(row, row + 1));
  }

  /** Says what a whole row stands for, its label included. */
  public void markRow(Subject subject, int row) {
    Glyph withLabel =
        (graphics, area) ->
            subject.mark(
                graphics, new Rectangle2D.Double(0, area.getY(), area.getMaxX(), area.getHeight()));
    put(withLabel, EVERYWHERE, new Range(row, row + 1));
  }

  /** Puts a glyph over the plot's whole height. */
  public void putColumn(Glyph glyph, double from, double to) {
    put(glyph, new Range(from, to), EVERYWHERE);
  }

  public void put(Glyph glyph, Range across, Range down) {
    renderer.addAnnotation(new Placed(glyph, across, down), Layer.BACKGROUND);
  }

  /**
   * A chart whose data area has a known size, so that labels can be fitted before it is drawn.
   *
   * @param margins the room for the axes' labels
   */
  public static Drawing chart(XYPlot plot, int dataWidth, int dataHeight, RectangleInsets margins) {
    plot.setInsets(margins);
    JFreeChart chart = new JFreeChart(null, Typeface.TITLE.font(), plot, false);
    chart.setBackgroundPaint(null);
    int width = (int) margins.extendWidth(dataWidth);
    int height = (int) margins.extendHeight(dataHeight);
    return new Drawing(
        width,
        height,
        graphics -> chart.draw(graphics, new Rectangle2D.Double(0, 0, width, height)));
  }

  /** It never changes, so it keeps no listeners. */
  private record Placed(Glyph glyph, Range across, Range down) implements XYAnnotation {
    @Override
    public void addChangeListener(AnnotationChangeListener listener) {}

    @Override
    public void removeChangeListener(AnnotationChangeListener listener) {}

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
          range.valueToJava2D(
              range.getRange().constrain(down.getLowerBound()), data, plot.getRangeAxisEdge()),
          domain.valueToJava2D(
              shown.constrain(across.getUpperBound()), data, plot.getDomainAxisEdge()),
          range.valueToJava2D(
              range.getRange().constrain(down.getUpperBound()), data, plot.getRangeAxisEdge()));
      glyph.paint(graphics, area);
    }
  }
}

package passbook.view.draw;

import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import org.jfree.chart.axis.AxisSpace;
import org.jfree.chart.axis.AxisState;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.NumberTick;
import org.jfree.chart.plot.Plot;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.TextAnchor;
import org.jspecify.annotations.Nullable;

/** An axis that shows exactly the labels it is given, where JFreeChart's own would drop some. */
public final class LabelAxis extends NumberAxis {

  private static final long serialVersionUID = 1;

  private final ArrayList<NumberTick> labels = new ArrayList<>();

  public LabelAxis(double lower, double upper) {
    setRange(lower, upper);
    setTickLabelFont(Typeface.PLAIN.font());
    setTickLabelPaint(Palette.INK);
    setTickMarksVisible(false);
    setAxisLineVisible(false);
  }

  public void labelLeft(double value, String text) {
    labels.add(new NumberTick(value, text, TextAnchor.CENTER_RIGHT, TextAnchor.CENTER, 0));
  }

  public void labelAbove(double value, String text) {
    labels.add(new NumberTick(value, text, TextAnchor.BOTTOM_CENTER, TextAnchor.CENTER, 0));
  }

  /** The pixels that the longest label needs, with its padding. */
  public int room() {
    double longest =
        labels.stream()
            .mapToDouble(label -> Typeface.width(getTickLabelFont(), label.getText()))
            .max()
            .orElse(0);
    return (int) longest + 10;
  }

  /** Takes no room from the data: the labels stand in the plot's margins. */
  @Override
  public AxisSpace reserveSpace(
      Graphics2D graphics,
      Plot plot,
      Rectangle2D area,
      RectangleEdge edge,
      @Nullable AxisSpace space) {
    return space == null ? new AxisSpace() : space;
  }

  @Override
  public List<NumberTick> refreshTicks(
      Graphics2D graphics, AxisState state, Rectangle2D area, RectangleEdge edge) {
    return List.of();
  }

  /** Writes the labels itself. JFreeChart would need a font to place them. */
  @Override
  protected AxisState drawTickMarksAndLabels(
      Graphics2D graphics, double cursor, Rectangle2D area, Rectangle2D data, RectangleEdge edge) {
    for (NumberTick label : labels) {
      writeLevel(graphics, label, valueToJava2D(label.getValue(), data, edge), cursor);
    }
    return new AxisState(cursor);
  }

  private void writeLevel(Graphics2D graphics, NumberTick label, double place, double cursor) {
    Font font = getTickLabelFont();
    double width = Typeface.width(font, label.getText());
    boolean isAbove = label.getTextAnchor().equals(TextAnchor.BOTTOM_CENTER);
    double left = isAbove ? place - width / 2 : cursor - 4 - width;
    double baseline = isAbove ? cursor - 5 : place + font.getSize() * 0.35;
    graphics.setFont(font);
    graphics.setPaint(getTickLabelPaint());
    graphics.drawString(label.getText(), (float) left, (float) baseline);
  }
}

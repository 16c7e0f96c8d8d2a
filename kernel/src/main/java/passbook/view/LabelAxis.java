package passbook.view;

import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import org.jfree.chart.axis.AxisState;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.NumberTick;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.TextAnchor;

/** An axis that shows exactly the labels it is given, where JFreeChart's own would drop some. */
final class LabelAxis extends NumberAxis {
  static final double SLANT = Math.toRadians(50);

  private static final long serialVersionUID = 1;

  private final ArrayList<NumberTick> labels = new ArrayList<>();

  LabelAxis(double lower, double upper) {
    setRange(lower, upper);
    setTickLabelFont(Typeface.PLAIN.font());
    setTickLabelPaint(Palette.INK);
    setTickMarksVisible(false);
    setAxisLineVisible(false);
  }

  void labelLeft(double value, String text) {
    labels.add(new NumberTick(value, text, TextAnchor.CENTER_RIGHT, TextAnchor.CENTER, 0));
  }

  void labelAbove(double value, String text) {
    labels.add(new NumberTick(value, text, TextAnchor.BOTTOM_CENTER, TextAnchor.CENTER, 0));
  }

  /** A label that hangs below the axis, and slants to the right. */
  void labelHanging(double value, String text) {
    TextAnchor start = TextAnchor.CENTER_LEFT;
    labels.add(new NumberTick(value, text, start, start, SLANT));
  }

  /** The pixels that the longest label needs, with its padding. */
  int room() {
    double longest =
        labels.stream()
            .mapToDouble(label -> Typeface.width(getTickLabelFont(), label.getText()))
            .max()
            .orElse(0);
    return (int) longest + 10;
  }

  @Override
  public List<NumberTick> refreshTicks(
      Graphics2D graphics, AxisState state, Rectangle2D area, RectangleEdge edge) {
    return labels;
  }
}

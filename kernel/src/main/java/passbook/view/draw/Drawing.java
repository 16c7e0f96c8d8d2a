package passbook.view.draw;

import java.awt.Graphics2D;
import java.util.List;
import java.util.function.Consumer;

/** Something laid out and ready to paint, with its top left corner at the origin. */
public record Drawing(int width, int height, Consumer<Graphics2D> painter) {
  /** Drawings one under the other, flush left. */
  public static Drawing stack(List<Drawing> parts) {
    return new Drawing(
        parts.stream().mapToInt(Drawing::width).max().orElse(0),
        parts.stream().mapToInt(Drawing::height).sum(),
        graphics -> {
          int top = 0;
          for (Drawing part : parts) {
            part.paint(graphics, 0, top);
            top += part.height();
          }
        });
  }

  /** Drawings side by side, with their tops level. */
  public static Drawing beside(List<Drawing> parts) {
    return new Drawing(
        parts.stream().mapToInt(Drawing::width).sum(),
        parts.stream().mapToInt(Drawing::height).max().orElse(0),
        graphics -> {
          int left = 0;
          for (Drawing part : parts) {
            part.paint(graphics, left, 0);
            left += part.width();
          }
        });
  }

  public void paint(Graphics2D graphics, double left, double top) {
    Graphics2D moved = (Graphics2D) graphics.create();
    moved.translate(left, top);
    painter.accept(moved);
    moved.dispose();
  }
}

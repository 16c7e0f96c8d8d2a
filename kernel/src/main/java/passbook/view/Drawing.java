package passbook.view;

import java.awt.Graphics2D;
import java.util.function.Consumer;

/** Something laid out and ready to paint, with its top left corner at the origin. */
record Drawing(int width, int height, Consumer<Graphics2D> painter) {
  void paint(Graphics2D graphics, double left, double top) {
    Graphics2D moved = (Graphics2D) graphics.create();
    moved.translate(left, top);
    painter.accept(moved);
    moved.dispose();
  }
}

package passbook.view.alloc;

import java.awt.Graphics2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import passbook.view.draw.Drawing;
import passbook.view.draw.Glyph;
import passbook.view.draw.Palette;
import passbook.view.draw.Subject;
import passbook.view.draw.Typeface;

/**
 * Level labels under columns that are too narrow for them. Each hangs from its column's left edge,
 * in the highest line that has room.
 */
final class Staircase {
  private static final int LINE = 14;
  private static final int PADDING = 3;
  private static final int GAP_BELOW = 16;

  private record Label(String text, Subject subject, Rectangle2D area) {}

  private final int left;
  private final double columnWidth;
  private final List<Label> labels = new ArrayList<>();

  /** Where the last label of each line ends. */
  private final List<Double> ends = new ArrayList<>();

  Staircase(int left, double columnWidth) {
    this.left = left;
    this.columnWidth = columnWidth;
  }

  /** Labels the next column. */
  void add(String text, Subject subject) {
    double start = left + labels.size() * columnWidth;
    int width = Typeface.SMALL.width(text) + 2 * PADDING;
    int line = (int) ends.stream().takeWhile(end -> end > start).count();
    if (line == ends.size()) {
      ends.add(0.0);
    }
    ends.set(line, start + width);
    labels.add(
        new Label(text, subject, new Rectangle2D.Double(start, 2 + line * LINE, width, LINE)));
  }

  Drawing draw() {
    int width = (int) Math.ceil(Collections.max(ends));
    return new Drawing(width, ends.size() * LINE + GAP_BELOW, this::paint);
  }

  /** A leader passes behind the labels above its own. */
  private void paint(Graphics2D graphics) {
    Path2D leaders = new Path2D.Double();
    Path2D paper = new Path2D.Double();
    for (Label label : labels) {
      Rectangle2D area = label.area();
      leaders.append(new Line2D.Double(area.getX(), 0, area.getX(), area.getMaxY() - 2), false);
      paper.append(
          new Rectangle2D.Double(area.getX() + 1, area.getY() + 1, area.getWidth() - 2, LINE - 2),
          false);
    }
    Glyph.stroke(graphics, leaders, Palette.RULE, Palette.THIN);
    graphics.setColor(Palette.PAPER);
    graphics.fill(paper);
    for (Label label : labels) {
      Glyph.caption(Typeface.SMALL, label.text(), Palette.INK)
          .inset(PADDING, 0)
          .then(label.subject().glyph())
          .paint(graphics, label.area());
    }
  }
}

package passbook.view.draw;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.Stroke;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.Arrays;

/** A symbol that fills the area it is given. A picture and its legend share the same glyphs. */
public interface Glyph {
  void paint(Graphics2D graphics, Rectangle2D area);

  default Glyph then(Glyph above) {
    return (graphics, area) -> {
      paint(graphics, area);
      above.paint(graphics, area);
    };
  }

  /** The same glyph, kept some pixels away from the edges of its area. */
  default Glyph inset(double across, double down) {
    return (graphics, area) ->
        paint(
            graphics,
            new Rectangle2D.Double(
                area.getX() + across,
                area.getY() + down,
                area.getWidth() - 2 * across,
                area.getHeight() - 2 * down));
  }

  default Glyph raised(double pixels) {
    return (graphics, area) ->
        paint(
            graphics,
            new Rectangle2D.Double(
                area.getX(), area.getY() - pixels, area.getWidth(), area.getHeight()));
  }

  static Glyph fill(Color colour) {
    return (graphics, area) -> {
      graphics.setColor(colour);
      graphics.fill(area);
    };
  }

  static Glyph outline(Color colour, Stroke stroke) {
    return (graphics, area) -> stroke(graphics, area, colour, stroke);
  }

  static Glyph box(Color inside, Color edge) {
    return fill(inside).then(outline(edge, Palette.THIN));
  }

  static Glyph rounded(Color inside, Color edge, Stroke stroke) {
    return (graphics, area) -> {
      RoundRectangle2D shape = new RoundRectangle2D.Double(0, 0, 0, 0, 16, 16);
      shape.setFrame(area);
      graphics.setColor(inside);
      graphics.fill(shape);
      stroke(graphics, shape, edge, stroke);
    };
  }

  /** Rising diagonals. */
  static Glyph hatch(Color colour) {
    return (graphics, area) -> {
      Path2D lines = new Path2D.Double();
      for (double reach = 4; reach < area.getWidth() + area.getHeight(); reach += 6) {
        double down = Math.min(reach, area.getHeight());
        double across = Math.min(reach, area.getWidth());
        lines.moveTo(area.getX() + reach - down, area.getY() + down);
        lines.lineTo(area.getX() + across, area.getY() + reach - across);
      }
      stroke(graphics, lines, colour, Palette.THIN);
    };
  }

  static Glyph horizontal(Color colour, Stroke stroke) {
    return (graphics, area) -> {
      double middle = area.getCenterY();
      stroke(
          graphics, new Line2D.Double(area.getX(), middle, area.getMaxX(), middle), colour, stroke);
    };
  }

  static Glyph vertical(Color colour, Stroke stroke) {
    return (graphics, area) -> {
      double centre = area.getCenterX();
      stroke(
          graphics, new Line2D.Double(centre, area.getY(), centre, area.getMaxY()), colour, stroke);
    };
  }

  /** A shape of a fixed size, given around the origin, in the middle of the area. */
  static Glyph marker(Shape shape, Color inside, Color edge) {
    return (graphics, area) -> {
      graphics.translate(area.getCenterX(), area.getCenterY());
      graphics.setColor(inside);
      graphics.fill(shape);
      stroke(graphics, shape, edge, Palette.THIN);
      graphics.translate(-area.getCenterX(), -area.getCenterY());
    };
  }

  /** Centred text, cut to the area. */
  static Glyph label(Typeface face, String text) {
    return (graphics, area) ->
        face.centre(
            graphics,
            face.fit(text, area.getWidth()),
            Palette.INK,
            area.getCenterX(),
            area.getCenterY());
  }

  /** The first of some ever shorter spellings that fits the area; nothing if none does. */
  static Glyph firstThatFits(Color colour, String... spellings) {
    return (graphics, area) ->
        Arrays.stream(spellings)
            .filter(text -> Typeface.SMALL.width(text) <= Math.round(area.getWidth()))
            .findFirst()
            .ifPresent(
                text ->
                    Typeface.SMALL.centre(
                        graphics, text, colour, area.getCenterX(), area.getCenterY()));
  }

  /** Text that starts at the area's left edge, and may run past its right one. */
  static Glyph caption(Typeface face, String text, Color colour) {
    return (graphics, area) -> face.write(graphics, text, colour, area.getX(), area.getCenterY());
  }

  /** A closed shape through the points (x0, y0), (x1, y1) and so on. */
  static Shape polygon(double... coordinates) {
    Path2D path = new Path2D.Double();
    path.moveTo(coordinates[0], coordinates[1]);
    for (int index = 2; index < coordinates.length; index += 2) {
      path.lineTo(coordinates[index], coordinates[index + 1]);
    }
    path.closePath();
    return path;
  }

  static void stroke(Graphics2D graphics, Shape shape, Color colour, Stroke stroke) {
    graphics.setColor(colour);
    graphics.setStroke(stroke);
    graphics.draw(shape);
  }
}

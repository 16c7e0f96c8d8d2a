package passbook.view.draw;

import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.stream.Stream;

/**
 * What a part of a picture stands for. Pointing at the part lights up every part on the page that
 * shares one of its names. A name is never shown, and must mean one thing in all pictures.
 *
 * @param within the names of what it is a piece of, such as its source line
 * @param needs the names of its inputs
 * @param tip what a tooltip says about it, with a heading in the first line
 */
public record Subject(List<String> names, List<String> within, List<String> needs, String tip) {
  /** For a part that stands for nothing. */
  public static final Subject NONE = remark("");

  public static Subject named(String name, String tip) {
    return remark(tip).alsoNamed(name);
  }

  /** It has a tooltip, and no counterpart. */
  public static Subject remark(String tip) {
    return new Subject(List.of(), List.of(), List.of(), tip);
  }

  /** An edge, which lights up with either of its ends. */
  public static Subject between(Subject from, Subject to) {
    return NONE.inside(from).inside(to);
  }

  public Subject alsoNamed(String name) {
    return new Subject(both(names, List.of(name)), within, needs, tip);
  }

  public Subject inside(Subject whole) {
    return new Subject(names, both(within, whole.names), needs, tip);
  }

  public Subject needing(List<String> inputs) {
    return new Subject(names, within, both(needs, inputs), tip);
  }

  /** With one more line in its tooltip, unless that is empty. */
  public Subject saying(String line) {
    return line.isEmpty() ? this : new Subject(names, within, needs, (tip + "\n" + line).strip());
  }

  /** Says that a rectangle, or a line, stands for it. Nothing is painted. */
  public void mark(Graphics2D graphics, Shape shape) {
    if (!equals(NONE) && graphics instanceof Overlay overlay) {
      overlay.mark(this, shape);
    }
  }

  /** Marks the area of a glyph. */
  public Glyph glyph() {
    return this::mark;
  }

  /** The same drawing, marked as a whole. */
  public Drawing on(Drawing drawing) {
    return new Drawing(
        drawing.width(),
        drawing.height(),
        graphics -> {
          drawing.paint(graphics, 0, 0);
          mark(graphics, new Rectangle2D.Double(0, 0, drawing.width(), drawing.height()));
        });
  }

  private static List<String> both(List<String> some, List<String> more) {
    return Stream.concat(some.stream(), more.stream()).distinct().toList();
  }
}

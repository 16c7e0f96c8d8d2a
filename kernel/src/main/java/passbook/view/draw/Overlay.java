package passbook.view.draw;

import java.awt.Shape;

/** A {@code Graphics2D} that also keeps what a notebook lays over a picture or under it. */
public interface Overlay {
  /** A rectangle can be pointed at. Any other shape is a line, which only lights up. */
  void mark(Subject subject, Shape shape);

  /** A strip across the whole picture, which can be folded to one line with this label. */
  void fold(String label, double top, double bottom);

  /** A call on the picture that shows what it leaves out, as in {@code blocks(6, 11)}. */
  void advise(String call);
}

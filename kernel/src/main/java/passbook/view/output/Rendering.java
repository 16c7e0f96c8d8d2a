package passbook.view.output;

import java.awt.Rectangle;
import java.util.List;
import passbook.view.draw.Subject;

/**
 * A drawing as SVG, and what a notebook adds to it.
 *
 * @param svg a whole document, with a line for each shape
 * @param advice calls that show what the picture leaves out
 */
public record Rendering(
    int width,
    int height,
    String altText,
    String svg,
    List<Mark> marks,
    List<Fold> folds,
    List<String> advice) {
  /**
   * The part of a picture that stands for a subject.
   *
   * @param line path data, if it is a line; otherwise empty
   */
  public record Mark(Subject subject, Rectangle bounds, String line) {}

  /** A strip across the picture that can be folded away. */
  public record Fold(String label, int top, int bottom) {}
}

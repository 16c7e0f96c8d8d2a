package passbook.view.draw;

import java.awt.Font;

/**
 * Measures text on a machine without fonts, by the widths that {@link Typeface#FAMILIES} share. An
 * SVG needs no more than that: its viewer supplies the font.
 */
final class StandardWidths {
  /** In thousandths of the font's size, for each character from the space to the tilde. */
  private static final int[] PLAIN = {
    278, 278, 355, 556, 556, 889, 667, 191, 333, 333, 389, 584, 278, 333, 278, 278, 556, 556, 556,
    556, 556, 556, 556, 556, 556, 556, 278, 278, 584, 584, 584, 556, 1015, 667, 667, 722, 722, 667,
    611, 778, 722, 278, 500, 667, 556, 833, 722, 778, 667, 778, 722, 667, 611, 722, 667, 944, 667,
    667, 611, 278, 278, 278, 469, 556, 333, 556, 556, 500, 556, 556, 278, 556, 556, 222, 222, 500,
    222, 833, 556, 556, 556, 556, 333, 500, 278, 556, 500, 722, 500, 500, 500, 334, 260, 334, 584
  };

  private static final int[] BOLD = {
    278, 333, 474, 556, 556, 889, 722, 238, 333, 333, 389, 584, 278, 333, 278, 278, 556, 556, 556,
    556, 556, 556, 556, 556, 556, 556, 333, 333, 584, 584, 584, 611, 975, 722, 722, 722, 722, 667,
    611, 778, 722, 278, 556, 722, 611, 833, 722, 778, 667, 778, 722, 667, 611, 722, 667, 944, 667,
    667, 611, 333, 278, 333, 584, 556, 333, 556, 611, 556, 611, 556, 333, 611, 611, 278, 278, 556,
    278, 889, 611, 611, 611, 611, 389, 556, 333, 611, 556, 778, 556, 556, 500, 389, 280, 389, 584
  };

  /** Any other character counts as square, which is right for arrows and the ellipsis. */
  private static final int SQUARE = 1000;

  private StandardWidths() {}

  static double of(Font font, String text) {
    int[] widths = font.isBold() ? BOLD : PLAIN;
    long total =
        text.codePoints()
            .mapToLong(point -> point >= ' ' && point <= '~' ? widths[point - ' '] : SQUARE)
            .sum();
    return total * font.getSize() / 1000.0;
  }
}

package passbook.view.draw;

import java.awt.BasicStroke;
import java.awt.Color;
import java.util.function.IntUnaryOperator;
import passbook.view.output.DarkTheme;

/**
 * The colours and lines of every picture. The hues are Okabe and Ito's, which colour-blind readers
 * can tell apart, and a shape, a dash or a label always repeats what a hue says. Pictures bring
 * their own paper; {@link DarkTheme} derives the colours for a dark page from these.
 */
public final class Palette {
  public static final Color PAPER = Color.WHITE;
  public static final Color INK = new Color(0x1a1a1a);
  public static final Color MUTED = new Color(0x5c5c5c);
  public static final Color RULE = new Color(0xc8c8c8);
  public static final Color BOUNDARY = new Color(0x999999);
  public static final Color FAINT = new Color(0xe4e4e4);
  public static final Color PANEL = new Color(0xeeeeee);

  public static final Color BLUE = new Color(0x0072b2);
  public static final Color SKY = new Color(0x56b4e9);
  public static final Color GREEN = new Color(0x009e73);
  public static final Color ORANGE = new Color(0xe69f00);
  public static final Color RED = new Color(0xd55e00);
  public static final Color PURPLE = new Color(0xa8508a);
  private static final Color VIOLET = new Color(0x5b4bc4);
  static final Color YELLOW = new Color(0xf0e442);

  public static final Color READ = tint(SKY, 0.35);
  public static final Color KILL = tint(RED, 0.25);
  public static final Color MARK = YELLOW;
  public static final Color NOTE = tint(YELLOW, 0.25);

  public static final Color ADDED = tint(GREEN, 0.3);
  public static final Color REMOVED = tint(PURPLE, 0.3);
  public static final Color MOVED = tint(SKY, 0.35);
  public static final Color CHANGED = tint(ORANGE, 0.35);

  public static final BasicStroke THIN = line(1);
  public static final BasicStroke MEDIUM = line(1.5f);
  public static final BasicStroke THICK = line(2.5f);
  public static final BasicStroke DASHED = line(1.5f, 6, 3);
  public static final BasicStroke DOTTED = line(1.3f, 2, 3);

  public static final int DEEPEST_SHADE = 4;

  private Palette() {}

  /** A colour thinned with paper, so that ink can be read on it. */
  public static Color tint(Color colour, double strength) {
    IntUnaryOperator thinned = channel -> (int) Math.round(255 - (255 - channel) * strength);
    return new Color(
        thinned.applyAsInt(colour.getRed()),
        thinned.applyAsInt(colour.getGreen()),
        thinned.applyAsInt(colour.getBlue()));
  }

  /** Paper outside loops, and a more violet shade for each loop. */
  public static Color loopShade(int depth) {
    return tint(VIOLET, 0.11 * Math.min(depth, DEEPEST_SHADE));
  }

  private static BasicStroke line(float width, float... dashes) {
    float[] pattern = dashes.length == 0 ? null : dashes;
    return new BasicStroke(width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_MITER, 4, pattern, 0);
  }
}

package passbook.view.output;

import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.awt.image.RenderedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import javax.imageio.ImageIO;
import passbook.view.draw.Drawing;
import passbook.view.draw.Typeface;

/** Renders a drawing as PNG, at twice its size for slides unless that would exhaust memory. */
public final class Png {
  private static final double MAX_PIXELS = 16e6;

  private Png() {}

  public static byte[] render(Drawing drawing) {
    Typeface.requireFonts();
    double scale = Math.min(2, Math.sqrt(MAX_PIXELS / drawing.width() / drawing.height()));
    BufferedImage image =
        new BufferedImage(
            (int) (drawing.width() * scale),
            (int) (drawing.height() * scale),
            BufferedImage.TYPE_INT_RGB);
    Graphics2D graphics = image.createGraphics();
    smooth(graphics);
    graphics.scale(scale, scale);
    drawing.paint(graphics, 0, 0);
    graphics.dispose();
    return encode(image);
  }

  public static byte[] encode(RenderedImage image) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      ImageIO.write(image, "png", bytes);
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible); // It writes to memory.
    }
    return bytes.toByteArray();
  }

  /** Gives text the widths that {@link Typeface} measures, at any scale. */
  static void smooth(Graphics2D graphics) {
    graphics.addRenderingHints(
        Map.of(
            RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON,
            RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON,
            RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON));
  }
}

package passbook.view.output;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.GraphicsConfiguration;
import java.awt.Image;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.PathIterator;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.awt.image.ImageObserver;
import java.awt.image.RenderedImage;
import java.awt.image.renderable.RenderableImage;
import java.text.AttributedCharacterIterator;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.batik.ext.awt.g2d.AbstractGraphics2D;
import org.apache.batik.ext.awt.g2d.GraphicContext;
import passbook.source.Interruption;
import passbook.view.draw.Drawing;
import passbook.view.draw.Overlay;
import passbook.view.draw.Subject;
import passbook.view.draw.Typeface;

/**
 * Writes shapes and text as compact SVG. Batik reduces every drawing call to the three here.
 *
 * <p>Batik's own SVG writer is not used because it cannot give text a {@code textLength}, which
 * keeps a label inside its box whatever font the viewer has. Figures paint with solid colours and
 * stay inside their bounds, so images, gradients and clips are not supported.
 */
public final class SvgGraphics extends AbstractGraphics2D implements Overlay {
  private final StringBuilder svg;
  private final Graphics2D measurer;
  private final List<Rendering.Mark> marks;
  private final List<Rendering.Fold> folds;
  private final List<String> advice;

  private SvgGraphics(StringBuilder svg) {
    super(false);
    this.svg = svg;
    marks = new ArrayList<>();
    folds = new ArrayList<>();
    advice = new ArrayList<>();
    measurer = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB).createGraphics();
    Png.smooth(measurer);
    gc = new GraphicContext();
    Png.smooth(this);
  }

  private SvgGraphics(SvgGraphics parent) {
    super(parent);
    svg = parent.svg;
    marks = parent.marks;
    folds = parent.folds;
    advice = parent.advice;
    measurer = parent.measurer;
  }

  public static Rendering render(Drawing drawing, String title) {
    StringBuilder svg = new StringBuilder("<svg xmlns='http://www.w3.org/2000/svg' role='img'");
    svg.append(" width='" + drawing.width() + "' height='" + drawing.height() + "'");
    svg.append(" viewBox='0 0 " + drawing.width() + " " + drawing.height() + "'");
    svg.append(" font-family='" + String.join(",", Typeface.FAMILIES) + ",sans-serif'");
    svg.append(" font-size='12' fill='none' xml:space='preserve'>\n");
    svg.append("<title>" + Markup.escape(title) + "</title>\n");
    SvgGraphics graphics = new SvgGraphics(svg);
    drawing.paint(graphics, 0, 0);
    return new Rendering(
        drawing.width(),
        drawing.height(),
        title,
        svg.append("</svg>\n").toString(),
        List.copyOf(graphics.marks),
        List.copyOf(graphics.folds),
        List.copyOf(graphics.advice));
  }

  @Override
  public void mark(Subject subject, Shape shape) {
    Shape placed = getTransform().createTransformedShape(shape);
    String line = shape instanceof Rectangle2D ? "" : pathData(shape);
    marks.add(new Rendering.Mark(subject, placed.getBounds(), line));
  }

  @Override
  public void fold(String label, double top, double bottom) {
    double down = getTransform().getTranslateY();
    folds.add(new Rendering.Fold(label, (int) (top + down), (int) (bottom + down)));
  }

  @Override
  public void advise(String call) {
    advice.add(call);
  }

  @Override
  public void fill(Shape shape) {
    path(shape);
    colour("fill");
    svg.append("/>\n");
  }

  @Override
  public void draw(Shape shape) {
    BasicStroke stroke = (BasicStroke) getStroke();
    String filled = "<path d='" + pathData(shape) + "' fill=";
    int lastShape = svg.lastIndexOf("<");
    if (svg.substring(lastShape).startsWith(filled) && svg.indexOf("stroke", lastShape) < 0) {
      svg.setLength(svg.length() - "/>\n".length()); // The outline of what was just filled.
    } else {
      path(shape);
    }
    colour("stroke");
    if (stroke.getLineWidth() != 1) {
      attribute("stroke-width", stroke.getLineWidth());
    }
    float[] dashes = stroke.getDashArray();
    if (dashes != null) {
      attribute("stroke-dasharray", dashes[0], dashes[dashes.length - 1]);
    }
    svg.append("/>\n");
  }

  @Override
  public void drawString(String text, float left, float baseline) {
    if (text.isEmpty()) {
      return;
    }
    Font font = getFont();
    AffineTransform place = getTransform();
    place.translate(left, baseline);
    svg.append("<text");
    attribute("x", place.getTranslateX());
    attribute("y", place.getTranslateY());
    if (place.getShearY() != 0) {
      double degrees = Math.toDegrees(Math.atan2(place.getShearY(), place.getScaleX()));
      svg.append(" transform='rotate(");
      svg.append(numbers(degrees, place.getTranslateX(), place.getTranslateY()));
      svg.append(")'");
    }
    if (font.getSize() != 12) {
      attribute("font-size", font.getSize());
    }
    svg.append(font.isBold() ? " font-weight='bold'" : "");
    colour("fill");
    attribute("textLength", Typeface.width(font, text));
    svg.append(" lengthAdjust='spacingAndGlyphs'>").append(Markup.escape(text)).append("</text>\n");
  }

  @Override
  public void drawString(AttributedCharacterIterator text, float left, float baseline) {
    throw unsupported();
  }

  private void path(Shape shape) {
    Interruption.poll();
    svg.append("<path d='").append(pathData(shape)).append('\'');
  }

  private String pathData(Shape shape) {
    StringBuilder data = new StringBuilder();
    double[] points = new double[6];
    for (PathIterator path = shape.getPathIterator(getTransform()); !path.isDone(); path.next()) {
      int segment = path.currentSegment(points);
      int pointCount = segment == PathIterator.SEG_CLOSE ? 0 : Math.max(segment, 1);
      data.append("MLQCZ".charAt(segment)).append(numbers(Arrays.copyOf(points, 2 * pointCount)));
    }
    return data.toString();
  }

  private void colour(String attribute) {
    Color colour = (Color) getPaint();
    String digits = Integer.toHexString(colour.getRGB() | 0xff000000).substring(2);
    svg.append(' ').append(attribute).append("='#").append(digits).append('\'');
  }

  private void attribute(String name, double... values) {
    svg.append(' ').append(name).append("='");
    svg.append(numbers(values));
    svg.append('\'');
  }

  /** Writes to a tenth of a pixel, in no locale. */
  private static String numbers(double... values) {
    StringBuilder text = new StringBuilder();
    for (int index = 0; index < values.length; index++) {
      long tenths = Math.round(values[index] * 10);
      text.append(index == 0 ? "" : " ").append(tenths < 0 ? "-" : "");
      text.append(Math.abs(tenths / 10));
      if (tenths % 10 != 0) {
        text.append('.').append(Math.abs(tenths % 10));
      }
    }
    return text.toString();
  }

  @Override
  public Graphics create() {
    return new SvgGraphics(this);
  }

  @Override
  public FontMetrics getFontMetrics(Font font) {
    return measurer.getFontMetrics(font);
  }

  @Override
  public GraphicsConfiguration getDeviceConfiguration() {
    return measurer.getDeviceConfiguration();
  }

  @Override
  public void dispose() {}

  @Override
  public boolean drawImage(Image image, int left, int top, ImageObserver observer) {
    throw unsupported();
  }

  @Override
  public boolean drawImage(
      Image image, int left, int top, int width, int height, ImageObserver observer) {
    throw unsupported();
  }

  @Override
  public void drawRenderedImage(RenderedImage image, AffineTransform transform) {
    throw unsupported();
  }

  @Override
  public void drawRenderableImage(RenderableImage image, AffineTransform transform) {
    throw unsupported();
  }

  @Override
  public void copyArea(int left, int top, int width, int height, int right, int down) {
    throw unsupported();
  }

  @Override
  public void setXORMode(Color colour) {
    throw unsupported();
  }

  private static UnsupportedOperationException unsupported() {
    return new UnsupportedOperationException("pictures are made of shapes and plain text only");
  }
}

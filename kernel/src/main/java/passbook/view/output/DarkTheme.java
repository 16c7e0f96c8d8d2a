package passbook.view.output;

import static java.util.stream.Collectors.joining;

import java.awt.Color;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.DoubleUnaryOperator;
import java.util.regex.Pattern;

/**
 * Gives a finished picture a second set of colours, which a browser uses on a dark page. Each
 * colour keeps its hue and has its lightness turned over, so the legend's words stay true and what
 * stood out from white paper stands out from dark paper.
 *
 * <p>The arithmetic is in Björn Ottosson's Oklab, where lightness is as the eye sees it.
 */
public final class DarkTheme {
  /** Matches attributes only: text has its apostrophes escaped. */
  private static final Pattern PAINT = Pattern.compile(" (fill|stroke)='#([0-9a-f]{6})'");

  private static final double PAPER_LIGHTNESS = 0.2;

  private static final double[][] RGB_TO_CONES = {
    {0.4122214708, 0.5363325363, 0.0514459929},
    {0.2119034982, 0.6806995451, 0.1073969566},
    {0.0883024619, 0.2817188376, 0.6299787005}
  };
  private static final double[][] CONES_TO_RGB = {
    {4.0767416621, -3.3077115913, 0.2309699292},
    {-1.2684380046, 2.6097574011, -0.3413193965},
    {-0.0041960863, -0.7034186147, 1.7076147010}
  };
  private static final double[] CONES_TO_LIGHTNESS = {0.2104542553, 0.7936177850, -0.0040720468};

  private DarkTheme() {}

  /** The same SVG, with a style sheet that recolours it where the page is dark. */
  public static String addTo(String svg) {
    String rules =
        PAINT
            .matcher(svg)
            .results()
            .map(paint -> List.of(paint.group(1), paint.group(2)))
            .distinct()
            .map(paint -> rule(paint.get(0), paint.get(1)))
            .collect(joining());
    int end = svg.lastIndexOf("</svg>");
    return svg.substring(0, end)
        + ("<style>@media(prefers-color-scheme:dark){" + rules + "}</style>")
        + svg.substring(end);
  }

  public static Color counterpart(Color colour) {
    double[] light =
        map(
            new double[] {colour.getRed(), colour.getGreen(), colour.getBlue()},
            DarkTheme::toLinear);
    double[] cones = map(times(RGB_TO_CONES, light), Math::cbrt);
    double lightness = dot(CONES_TO_LIGHTNESS, cones);
    // The power spreads the pale tints, which would otherwise sink into dark paper.
    double wanted = PAPER_LIGHTNESS + 0.87 * Math.pow(Math.max(0, 1 - lightness), 0.7);
    // Adding the same to all three cones changes the lightness and nothing else.
    double[] turned = map(cones, cone -> Math.pow(cone + wanted - lightness, 3));
    double[] channels = map(times(CONES_TO_RGB, turned), DarkTheme::fromLinear);
    return new Color((float) channels[0], (float) channels[1], (float) channels[2]);
  }

  private static String rule(String attribute, String digits) {
    Color dark = counterpart(new Color(Integer.parseInt(digits, 16)));
    return String.format(
        Locale.ROOT, "[%1$s='#%2$s']{%1$s:#%3$06x}", attribute, digits, dark.getRGB() & 0xffffff);
  }

  private static double toLinear(double channel) {
    return Math.pow(channel / 255, 2.2);
  }

  private static double fromLinear(double light) {
    return Math.pow(Math.min(1, Math.max(0, light)), 1 / 2.2);
  }

  private static double[] map(double[] vector, DoubleUnaryOperator function) {
    return Arrays.stream(vector).map(function).toArray();
  }

  private static double[] times(double[][] matrix, double[] vector) {
    return Arrays.stream(matrix).mapToDouble(row -> dot(row, vector)).toArray();
  }

  private static double dot(double[] left, double[] right) {
    return left[0] * right[0] + left[1] * right[1] + left[2] * right[2];
  }
}

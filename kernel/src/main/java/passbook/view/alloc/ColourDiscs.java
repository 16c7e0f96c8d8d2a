package passbook.view.alloc;

import static java.util.Comparator.comparing;

import java.awt.Color;
import java.awt.geom.Arc2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import passbook.alloc.Colouring;
import passbook.lir.Slot;
import passbook.lir.Value;
import passbook.view.draw.Glyph;
import passbook.view.draw.Palette;
import passbook.view.draw.Sheet;

/** The nodes of an interference graph: discs with a slice for each colour that a value has. */
final class ColourDiscs {
  private static final List<Color> HUES =
      List.of(
          Palette.SKY, Palette.ORANGE, Palette.GREEN, Palette.PURPLE, Palette.MARK, Palette.BLUE);
  private static final Map<String, Color> BY_NAME =
      Map.of(
          Colouring.STACK,
          Palette.MUTED,
          "red",
          Palette.RED,
          "green",
          Palette.GREEN,
          "blue",
          Palette.BLUE,
          "yellow",
          Palette.MARK,
          "orange",
          Palette.ORANGE,
          "purple",
          Palette.PURPLE,
          "pink",
          Color.PINK,
          "cyan",
          Color.CYAN,
          "black",
          Palette.INK);
  private static final double GOLDEN_TURN = 0.381966;

  private final Colouring colouring;
  private final Sheet sheet;
  private final Map<String, Color> hues = new HashMap<>();

  ColourDiscs(Colouring colouring, List<Value> shown, Sheet sheet) {
    this.colouring = colouring;
    this.sheet = sheet;
    List<Object> colours =
        shown.stream()
            .flatMap(value -> colouring.coloursOf(value).stream())
            .sorted(
                comparing((Object colour) -> name(colour).length())
                    .thenComparing(ColourDiscs::name))
            .toList();
    colours.forEach(colour -> ownHue(colour).ifPresent(hue -> hues.put(name(colour), hue)));
    for (Object colour : colours) {
      Color hue = hues.containsKey(name(colour)) ? hues.get(name(colour)) : unusedHue();
      hues.put(name(colour), hue);
      sheet.key(name(colour), disc(List.of(hue), false));
    }
  }

  /** What a label calls a colour. All slots are one. */
  static String name(Object colour) {
    if (colour instanceof Color given) {
      return String.format(Locale.ROOT, "#%06x", given.getRGB() & 0xffffff);
    }
    return colour instanceof Slot ? Colouring.STACK : colour.toString();
  }

  /** A colour that the user calls red is drawn red. */
  private static Optional<Color> ownHue(Object colour) {
    return colour instanceof Color given
        ? Optional.of(given)
        : Optional.ofNullable(BY_NAME.get(name(colour).toLowerCase(Locale.ROOT)));
  }

  private Color unusedHue() {
    Stream<Color> further =
        IntStream.iterate(0, turn -> turn + 1)
            .mapToObj(
                turn ->
                    Color.getHSBColor(
                        (float) (turn * GOLDEN_TURN), 0.3f + 0.2f * (turn % 3), 0.9f));
    return Stream.concat(HUES.stream(), further)
        .filter(hue -> !hues.containsValue(hue))
        .findFirst()
        .orElseThrow();
  }

  Glyph of(Value value, boolean clashes) {
    List<Color> slices =
        colouring.coloursOf(value).stream()
            .map(colour -> hues.getOrDefault(name(colour), Palette.PAPER))
            .distinct()
            .toList();
    if (slices.isEmpty() && colouring.hasColours()) {
      sheet.key("uncoloured", disc(slices, false));
    } else if (slices.size() > 1) {
      sheet.note("A value with several colours was split, and has them in turn.");
    }
    if (clashes) {
      sheet.key("clashes", disc(List.of(), true));
    }
    return disc(slices, clashes);
  }

  private static Glyph disc(List<Color> slices, boolean clashes) {
    return (graphics, area) -> {
      double size = area.getHeight();
      Rectangle2D square =
          new Rectangle2D.Double(area.getCenterX() - size / 2, area.getY(), size, size);
      Ellipse2D rim = new Ellipse2D.Double(square.getX(), square.getY(), size, size);
      graphics.setColor(slices.isEmpty() ? Palette.PAPER : slices.get(0));
      graphics.fill(rim);
      for (int slice = 1; slice < slices.size(); slice++) {
        double angle = 360.0 / slices.size();
        graphics.setColor(slices.get(slice));
        graphics.fill(new Arc2D.Double(square, 90 + slice * angle, angle, Arc2D.PIE));
      }
      Glyph.stroke(graphics, rim, Palette.INK, Palette.THIN);
      if (clashes) {
        Glyph.outline(Palette.RED, Palette.MEDIUM).inset(-2, -2).paint(graphics, square);
      }
    };
  }
}

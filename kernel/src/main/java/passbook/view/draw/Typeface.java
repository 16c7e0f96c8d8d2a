package passbook.view.draw;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.font.FontRenderContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import passbook.source.PassbookException;
import passbook.view.output.Markup;

/** The text styles of every picture, and how to measure and write in them. */
public enum Typeface {
  TITLE(Font.BOLD, 14),
  BOLD(Font.BOLD, 12),
  PLAIN(Font.PLAIN, 12),
  SMALL(Font.PLAIN, 11);

  /** These share their widths, and nearly every viewer has one of them. */
  public static final List<String> FAMILIES = List.of("Arial", "Liberation Sans", "Helvetica");

  private final int style;
  private final int size;

  Typeface(int style, int size) {
    this.style = style;
    this.size = size;
  }

  /** Holds what is installed, so that fonts load when something is first drawn. */
  private static final class Installed {
    static final FontRenderContext CONTEXT = new FontRenderContext(null, true, true);
    static final boolean HAS_FONTS = canMeasure();
    static final String FAMILY =
        FAMILIES.stream()
            .filter(
                name ->
                    HAS_FONTS && new Font(name, Font.PLAIN, 1).getFamily(Locale.ROOT).equals(name))
            .findFirst()
            .orElse(Font.SANS_SERIF);

    /** A first measurement is where a machine without fonts fails. */
    private static boolean canMeasure() {
      try {
        return new Font(Font.SANS_SERIF, Font.PLAIN, 12).getStringBounds("x", CONTEXT).getWidth()
            > 0;
      } catch (InternalError | LinkageError | RuntimeException noFonts) {
        return false;
      }
    }
  }

  public static boolean hasFonts() {
    return Installed.HAS_FONTS;
  }

  /** Fails on a machine without fonts, where text can be measured but not painted. */
  public static void requireFonts() {
    if (!Installed.HAS_FONTS) {
      throw new PassbookException(
          "a PNG needs a font, and Java could load none. Install fontconfig and a font (Debian"
              + " and Ubuntu: apt install fontconfig libharfbuzz0b fonts-liberation), then restart."
              + " Or save the picture as .svg, which needs no font.");
    }
  }

  public static double width(Font font, String text) {
    return Installed.HAS_FONTS
        ? font.getStringBounds(text, Installed.CONTEXT).getWidth()
        : StandardWidths.of(font, text);
  }

  public int width(String text) {
    return (int) Math.ceil(width(font(), text));
  }

  public Font font() {
    return new Font(Installed.FAMILY, style, size);
  }

  /** The text, cut with an ellipsis if it is wider than the room; empty if nothing fits. */
  public String fit(String text, double room) {
    int end = Math.min(text.length(), Math.max((int) room / 2, 0));
    if (end == text.length() && width(text) <= room) {
      return text;
    }
    while (end > 0 && width(text.substring(0, end) + "…") > room) {
      end--;
    }
    return end == 0 ? "" : Markup.upTo(text, end) + "…";
  }

  /** The text in lines that are broken at spaces. What needs more lines than allowed is cut. */
  public List<String> wrap(String text, int room, int mostLines) {
    return wrap(List.of(text.split(" ", -1)), room, mostLines);
  }

  /** The same for a list with commas, whose items stay whole if they fit on a line. */
  public List<String> wrapItems(String text, int room, int mostLines) {
    List<String> words = new ArrayList<>();
    for (String item : text.split("(?<=,) ", -1)) {
      words.addAll(width(item) <= room ? List.of(item) : List.of(item.split(" ", -1)));
    }
    return wrap(words, room, mostLines);
  }

  private List<String> wrap(List<String> words, int room, int mostLines) {
    List<String> lines = new ArrayList<>(List.of(""));
    for (String word : words) {
      int last = lines.size() - 1;
      String longer = (lines.get(last) + " " + word).strip();
      if (lines.get(last).isEmpty() || width(longer) <= room) {
        lines.set(last, fit(longer, room));
      } else if (lines.size() < mostLines) {
        lines.add(fit(word, room));
      } else {
        lines.set(last, fit(longer + "…", room));
        break;
      }
    }
    return lines;
  }

  public void write(Graphics2D graphics, String text, Color colour, double left, double middle) {
    graphics.setFont(font());
    graphics.setColor(colour);
    graphics.drawString(text, (float) left, (float) (middle + size * 0.35));
  }

  public void centre(Graphics2D graphics, String text, Color colour, double centre, double middle) {
    write(graphics, text, colour, centre - width(text) / 2.0, middle);
  }
}

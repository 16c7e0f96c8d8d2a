package passbook.view.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.List;

/**
 * The HTML of pictures. It has plain images, which are all that an untrusted notebook keeps, and
 * the script {@code pictures.js}, which brings them to life. The script holds nothing of the
 * user's.
 */
public final class Html {
  private static final int MAX_CAPTION_CHARACTERS = 1_000;

  /** A picture shrinks this far to fit the page, and then scrolls. */
  private static final double SMALLEST_SCALE = 0.85;

  /** A picture that is taller than this scrolls within the page. */
  private static final int TALLEST = 2_400;

  private static final String SCRIPT = script();

  private Html() {}

  /** An image with alt text, in the only form that an untrusted notebook shows. */
  public static String image(Rendering picture) {
    return ("<div style=\"overflow:auto"
            + (picture.height() > TALLEST ? ";max-height:700px" : "")
            + "\">")
        + ("<img alt=\""
            + Markup.escape(picture.altText())
            + "\" width=\""
            + picture.width()
            + "\"")
        + (" style=\"max-width:100%;min-width:" + (int) (picture.width() * SMALLEST_SCALE) + "px\"")
        + (" src=\"data:image/svg+xml;base64,"
            + Base64.getEncoder().encodeToString(DarkTheme.addTo(picture.svg()).getBytes(UTF_8)))
        + "\"></div>";
  }

  /**
   * One output.
   *
   * @param kind what the script makes of the content: picture, steps or panes
   */
  public static String live(String kind, String content, Frames frames) {
    return ("<div class=\"passbook-" + kind + " " + Markup.NO_MATHS + "\"")
        + (" data-frames=\"" + frames.pack() + "\">")
        + (content + "<script>" + SCRIPT + "</script></div>");
  }

  public static String heading(String title, String note) {
    return "<div><b>" + caption(title) + "</b> " + Markup.escape(note) + "</div>\n";
  }

  /** Something folded under its caption. */
  public static String step(String caption, String content, boolean open) {
    return (open ? "<details open>" : "<details>")
        + ("<summary>" + caption(caption) + "</summary>")
        + (content + "</details>\n");
  }

  /** A switch, which reads as its first setting where no script runs. */
  public static String choice(String name, List<String> choices, int initial) {
    return ("<div>" + Markup.escape(name) + ": <span title=\"" + Markup.escape(name) + "\"")
        + (" data-choices=\"" + Markup.escape(String.join("\n", choices)) + "\">")
        + (Markup.escape(choices.get(initial)) + "</span></div>\n");
  }

  /** A pane, with the number of its frame for each setting of the switches. */
  public static String pane(String name, String image, List<Integer> frames) {
    return frames.stream()
            .map(String::valueOf)
            .collect(joining(" ", "<details open data-frames=\"", "\">"))
        + ("<summary>" + caption(name) + "</summary>" + image + "</details>\n");
  }

  /** Code that shows more, as text that can be copied; empty if there is none. */
  public static String advice(List<String> calls) {
    return calls.isEmpty()
        ? ""
        : calls.stream()
            .map(call -> "<code>" + Markup.escape(call) + "</code>")
            .collect(joining(" or ", "<div>For more: ", "</div>"));
  }

  public static String page(String title, String body) {
    return "<!DOCTYPE html>\n<html lang=\"en\"><meta charset=\"utf-8\">"
        + ("<title>" + Markup.escape(title) + "</title>")
        + ("<body style=\"font-family:sans-serif\">\n" + body + "\n</body></html>\n");
  }

  private static String caption(String text) {
    return Markup.escape(Markup.shorten(text, MAX_CAPTION_CHARACTERS));
  }

  /** Every output has a copy, so it goes on one line, without its comments. */
  private static String script() {
    try (InputStream source = requireNonNull(Html.class.getResourceAsStream("pictures.js"))) {
      return new String(source.readAllBytes(), UTF_8)
          .replaceAll("(?s)/\\*.*?\\*/ *", "")
          .lines()
          .map(String::strip)
          .collect(joining());
    } catch (IOException unreadable) {
      throw new UncheckedIOException(unreadable);
    }
  }
}

package passbook.view.compare;

import static java.util.stream.Collectors.joining;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import java.awt.Color;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import passbook.source.SourceText;
import passbook.view.Display;
import passbook.view.draw.Palette;
import passbook.view.output.Markup;

/** Some sentences, and the unified diffs of some edited files. */
public record SourceDiff(List<String> notes, List<List<String>> diffs) implements Display {
  private static final int CONTEXT_LINES = 3;
  private static final int HEADER_LINES = 2;

  /** The lines of a unified diff; none if the texts have the same lines. */
  public static List<String> between(SourceText before, SourceText after) {
    List<String> old = before.text().lines().toList();
    return UnifiedDiffUtils.generateUnifiedDiff(
        before.name(),
        after.name(),
        old,
        DiffUtils.diff(old, after.text().lines().toList()),
        CONTEXT_LINES);
  }

  @Override
  public String text() {
    return Stream.concat(notes.stream(), diffs.stream().flatMap(List::stream))
        .collect(joining("\n"));
  }

  @Override
  public String html() {
    return ("<div class=\"" + Markup.NO_MATHS + "\">")
        + notes.stream().map(note -> "<p>" + Markup.escape(note) + "</p>").collect(joining())
        + diffs.stream().map(SourceDiff::htmlOf).collect(joining())
        + "</div>";
  }

  @Override
  public String toString() {
    return text();
  }

  private static String htmlOf(List<String> diff) {
    StringBuilder html = new StringBuilder("<pre>");
    for (int index = 0; index < diff.size(); index++) {
      String line = Markup.escape(diff.get(index));
      String style =
          switch (line.charAt(0)) {
            case '+' -> shaded(Palette.ADDED);
            case '-' -> shaded(Palette.REMOVED);
            case '@' -> shaded(Palette.PANEL);
            default -> "";
          };
      String weight = index < HEADER_LINES ? "font-weight:bold;" : "";
      html.append("<span style=\"" + weight + style + "\">" + line + "</span>\n");
    }
    return html.append("</pre>").toString();
  }

  /** The ink is given too, since a dark page's own would be lost on the shade. */
  private static String shaded(Color shade) {
    return String.format(
        Locale.ROOT,
        "color:#%06x;background-color:#%06x",
        Palette.INK.getRGB() & 0xffffff,
        shade.getRGB() & 0xffffff);
  }
}

package passbook.view.explore;

import static java.util.stream.Collectors.joining;

import java.awt.Color;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import passbook.source.PassbookException;
import passbook.view.draw.Drawing;
import passbook.view.draw.Figure;
import passbook.view.draw.Focus;
import passbook.view.draw.Glyph;
import passbook.view.draw.Labels;
import passbook.view.draw.Palette;
import passbook.view.draw.Sheet;
import passbook.view.draw.Subject;
import passbook.view.draw.Typeface;

/** Lines of code, each of which can be pointed at. */
record CodeFigure(String title, List<Line> lines) implements Figure {
  private static final int MAX_LINES = 900;
  private static final int ROW = 17;
  private static final int MARGIN = 36;
  private static final int TEXT_WIDTH = 620;

  /**
   * One line.
   *
   * @param meaning what its shade means; empty if it has none
   */
  record Line(String number, String text, Subject subject, Color shade, String meaning) {
    Line(String number, String text, Subject subject) {
      this(number, text, subject, Palette.PAPER, "");
    }
  }

  /** A figure that says why there is nothing to show. */
  static CodeFigure saying(String title, String reason) {
    return new CodeFigure(
        title,
        Typeface.PLAIN.wrap(reason, 420, 20).stream()
            .map(line -> new Line("", line, Subject.NONE))
            .toList());
  }

  /** A figure, or the reason why it cannot be made, so that the other panes still show. */
  static Figure orWhyNot(String title, Supplier<Figure> figure) {
    try {
      return figure.get();
    } catch (PassbookException refusal) {
      return saying(title, String.valueOf(refusal.getMessage()));
    }
  }

  /** Some lines of a source, counted from 1, without the indentation that they share. */
  static CodeFigure ofSource(
      String title, List<String> source, int first, int last, IntFunction<Subject> subjectOf) {
    List<String> shown =
        source.subList(first - 1, last).stream().map(line -> line.replace("\t", "    ")).toList();
    List<String> flush = String.join("\n", shown).stripIndent().lines().toList();
    return new CodeFigure(
        title,
        IntStream.range(0, flush.size())
            .mapToObj(
                index ->
                    new Line(
                        String.valueOf(first + index),
                        flush.get(index),
                        subjectOf.apply(first + index)))
            .toList());
  }

  @Override
  public String altText() {
    return title + ": " + Labels.count(lines.size(), "line") + ".";
  }

  @Override
  public String text(Focus focus) {
    return lines.stream()
        .map(line -> String.format(Locale.ROOT, "%5s  %s\n", line.number(), line.text()))
        .collect(joining("", title + "\n", ""));
  }

  @Override
  public Drawing draw(Focus focus) {
    Sheet sheet = new Sheet(title);
    List<Line> shown = lines.stream().limit(MAX_LINES).toList();
    sheet.note(
        shown.size() < lines.size()
            ? "Showing " + MAX_LINES + " of " + lines.size() + " lines."
            : "");
    int longest =
        shown.stream()
            .mapToInt(line -> indent(line) + Typeface.PLAIN.width(line.text().strip()))
            .max()
            .orElse(0);
    int width = MARGIN + Math.min(longest, TEXT_WIDTH) + 8;
    return sheet.around(
        shown.stream().map(line -> line.subject().on(draw(line, width, sheet))).toList());
  }

  private static Drawing draw(Line line, int width, Sheet sheet) {
    if (!line.meaning().isEmpty()) {
      sheet.shade(line.meaning(), line.shade());
    }
    List<String> parts = Typeface.PLAIN.wrap(line.text().strip(), TEXT_WIDTH - indent(line), 4);
    return new Drawing(
        width,
        parts.size() * ROW,
        graphics -> {
          if (!line.meaning().isEmpty()) {
            Glyph.fill(line.shade())
                .paint(graphics, new Rectangle2D.Double(0, 0, width, parts.size() * ROW));
          }
          Typeface.SMALL.write(graphics, line.number(), Palette.MUTED, 2, ROW / 2.0);
          for (int part = 0; part < parts.size(); part++) {
            Typeface.PLAIN.write(
                graphics, parts.get(part), Palette.INK, MARGIN + indent(line), (part + 0.5) * ROW);
          }
        });
  }

  private static int indent(Line line) {
    int spaces = line.text().length() - line.text().stripLeading().length();
    return Math.min(5 * spaces, TEXT_WIDTH / 2);
  }
}

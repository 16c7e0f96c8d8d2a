package passbook.view.zone;

import static java.util.stream.Collectors.joining;

import java.awt.Color;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import passbook.scop.Access;
import passbook.scop.Scop;
import passbook.scop.Statement;
import passbook.scop.UserNames;
import passbook.view.draw.Drawing;
import passbook.view.draw.Figure;
import passbook.view.draw.Focus;
import passbook.view.draw.Glyph;
import passbook.view.draw.Palette;
import passbook.view.draw.Sheet;
import passbook.view.draw.Subject;
import passbook.view.draw.Typeface;
import passbook.zone.decision.ZoneDecision;

/**
 * The source of a SCoP, and under each line the statements that came from it, with their accesses.
 */
public record ScopSourceFigure(Scop scop, List<ZoneDecision> decisions) implements Figure {
  private static final int ROW = 18;
  private static final int MARGIN = 36;
  private static final int TEXT_WIDTH = 820;
  private static final String INDENT = "    ";

  private enum Role {
    SOURCE,
    STATEMENT,
    ARRAY,
    SCALAR
  }

  private record Row(Role role, String number, String text, Subject subject) {}

  public ScopSourceFigure(Scop scop) {
    this(scop, List.of());
  }

  @Override
  public String altText() {
    return title() + ": each line's statements, and what they read and write.";
  }

  @Override
  public String text(Focus focus) {
    return rows().stream()
        .map(row -> String.format(Locale.ROOT, "%5s  %s\n", row.number(), row.text()))
        .collect(joining("", title() + "\n", ""));
  }

  @Override
  public Drawing draw(Focus focus) {
    Sheet sheet = ScopLabels.sheet(title(), scop);
    List<Row> all = rows();
    List<Row> rows = all.stream().limit(ScopFigure.MAX_ROWS).toList();
    sheet.note(
        scop.function().source().isPresent()
            ? ""
            : "The source text is not at hand. LLVM IR has it if it was compiled with -g -gembed-source.");
    sheet.note(rows.size() < all.size() ? ScopFigure.CUT : "");
    int width =
        MARGIN
            + 8
            + Math.min(
                rows.stream()
                    .mapToInt(row -> indent(row) + Typeface.PLAIN.width(row.text().strip()))
                    .max()
                    .orElse(0),
                TEXT_WIDTH);
    return sheet.around(
        List.of(
            Drawing.stack(
                rows.stream().map(row -> row.subject().on(draw(row, width, sheet))).toList())));
  }

  /** From the head of the first loop to the last statement. */
  private List<Row> rows() {
    UserNames names = UserNames.of(scop);
    ScopSubjects subjects = new ScopSubjects(scop, names, decisions);
    List<String> source =
        scop.function()
            .source()
            .map(text -> text.text().replace("\t", INDENT).lines().toList())
            .orElse(List.of());
    TreeMap<Integer, List<Statement>> byLine = new TreeMap<>();
    for (Statement statement : scop.statements()) {
      List<Integer> lines = names.lines(statement);
      Stream.concat(lines.stream(), statement.loops().stream().map(names::line))
          .forEach(line -> byLine.putIfAbsent(line, new ArrayList<>()));
      byLine
          .computeIfAbsent(
              lines.isEmpty() ? 0 : lines.get(lines.size() - 1), unused -> new ArrayList<>())
          .add(statement);
    }
    Integer first = byLine.ceilingKey(1);
    if (first != null) {
      IntStream.rangeClosed(first, Math.min(byLine.lastKey(), source.size()))
          .forEach(line -> byLine.putIfAbsent(line, List.of()));
    }
    List<Row> rows = new ArrayList<>();
    byLine.forEach(
        (line, statements) -> {
          String text =
              line >= 1 && line <= source.size() ? source.get(line - 1).stripTrailing() : "";
          if (!text.isEmpty()) {
            rows.add(
                new Row(
                    Role.SOURCE, line.toString(), text, subjects.line(line).saying(text.strip())));
          }
          String indent = text.substring(0, text.length() - text.stripLeading().length()) + INDENT;
          statements.forEach(statement -> rows.addAll(rows(statement, names, subjects, indent)));
        });
    return rows;
  }

  private static List<Row> rows(
      Statement statement, UserNames names, ScopSubjects subjects, String indent) {
    List<Row> rows = new ArrayList<>();
    rows.add(
        new Row(
            Role.STATEMENT,
            "",
            indent + names.statement(statement) + " runs " + ScopLabels.domain(names, statement),
            subjects.statement(statement)));
    for (Access access : ScopLabels.inRunningOrder(statement)) {
      rows.add(
          new Row(
              access.array().isScalar() ? Role.SCALAR : Role.ARRAY,
              "",
              indent + INDENT + ScopLabels.kind(access) + " " + ScopLabels.target(names, access),
              subjects.access(statement, access)));
    }
    return rows;
  }

  /** SVG drops leading spaces, so indentation is drawn as a distance. */
  private static int indent(Row row) {
    int spaces = row.text().length() - row.text().stripLeading().length();
    return Math.min(spaces * Typeface.PLAIN.width(INDENT) / 2, TEXT_WIDTH / 2);
  }

  private static Drawing draw(Row row, int width, Sheet sheet) {
    Color shade =
        switch (row.role()) {
          case SOURCE -> Palette.PAPER;
          case STATEMENT -> sheet.shade("statement", Palette.PANEL);
          case ARRAY -> sheet.shade("array access", Palette.READ);
          case SCALAR ->
              sheet.shade("scalar access, which ties statements together", ScopFigure.SCALAR);
        };
    int left = MARGIN + indent(row);
    String text = Typeface.PLAIN.fit(row.text().strip(), width - left);
    return new Drawing(
        width,
        ROW,
        graphics -> {
          Glyph.fill(shade)
              .paint(graphics, new Rectangle2D.Double(left - 4, 1, width - left + 4, ROW - 2));
          Typeface.SMALL.write(graphics, row.number(), Palette.MUTED, 0, ROW / 2.0);
          Typeface.PLAIN.write(graphics, text, Palette.INK, left, ROW / 2.0);
        });
  }

  private String title() {
    return "Source of the SCoP of " + ScopLabels.title(scop);
  }
}

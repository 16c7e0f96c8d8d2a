package passbook.view;

import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import passbook.source.Internal;
import passbook.view.output.Markup;

/** The results of a {@code %%test} cell, as a table. */
@Internal
public record TestReport(List<Row> rows) implements Display {
  private static final int MAX_ROWS = 100;
  private static final int MAX_NAME = 200;
  private static final int MAX_DETAIL = 2000;

  /** How a test ended. */
  public enum Status {
    PASSED("#1a9850"),
    FAILED("#e0443a"),
    UNANSWERED("#b8860b"),
    SKIPPED("#808080");

    private final String colour;

    Status(String colour) {
      this.colour = colour;
    }

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** One test, and why it failed or was skipped. */
  public record Row(String name, Status status, String detail) {}

  public TestReport {
    rows = List.copyOf(rows);
  }

  /** The number of tests that ended in one way. */
  public long count(Status status) {
    return rows.stream().filter(row -> row.status() == status).count();
  }

  /** The counts, as in "2 passed, 1 failed". */
  public String summary() {
    return Stream.of(Status.values())
        .filter(status -> count(status) > 0)
        .map(status -> count(status) + " " + status)
        .collect(joining(", "));
  }

  @Override
  public String html() {
    return "<table><thead><tr>"
        + (cell("th", "Result") + cell("th", "Test") + cell("th", "Detail"))
        + "</tr></thead><tbody>"
        + shown().stream().map(TestReport::htmlOf).collect(joining())
        + ("</tbody></table><p>" + footer() + "</p>");
  }

  @Override
  public String text() {
    return shown().stream().map(TestReport::textOf).collect(joining()) + footer();
  }

  @Override
  public String toString() {
    return text();
  }

  /** Of very many tests, those that failed matter most. */
  private List<Row> shown() {
    return rows.size() <= MAX_ROWS
        ? rows
        : rows.stream()
            .sorted(Comparator.comparing(row -> row.status() != Status.FAILED))
            .limit(MAX_ROWS)
            .toList();
  }

  private String footer() {
    return summary()
        + (rows.size() > MAX_ROWS ? "; the table shows " + MAX_ROWS + ", failures first" : "");
  }

  private static String htmlOf(Row row) {
    String detail = detailOf(row).lines().map(Markup::escape).collect(joining("\n"));
    return "<tr>"
        + cell("td", "<b style=\"color:" + row.status().colour + "\">" + row.status() + "</b>")
        + cell("td", "<code>" + Markup.escape(nameOf(row)) + "</code>")
        + cell("td", detail.isEmpty() ? "" : "<pre>" + detail + "</pre>")
        + "</tr>";
  }

  private static String cell(String tag, String content) {
    return "<"
        + tag
        + " style=\"text-align:left;vertical-align:top;padding:2px 8px\">"
        + content
        + "</"
        + tag
        + ">";
  }

  private static String textOf(Row row) {
    return String.format(Locale.ROOT, "%-10s %s\n", row.status(), nameOf(row))
        + detailOf(row).indent(11);
  }

  private static String nameOf(Row row) {
    return Markup.shorten(row.name(), MAX_NAME);
  }

  private static String detailOf(Row row) {
    return Markup.shorten(row.detail(), MAX_DETAIL);
  }
}

package passbook.experiment;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import passbook.source.OutputFiles;
import passbook.source.PassbookException;

/**
 * What was counted under each of several settings: a row for each setting, a column for each count.
 *
 * @param parameter what varies from row to row, as in {@code registers}
 * @param notes what the counts mean, and what is left out of them
 */
public record Sweep(
    String title, String parameter, List<String> columns, List<Row> rows, List<String> notes) {
  /** How a formula starts. East Asian spreadsheets also take the signs' full-width forms. */
  private static final Pattern FORMULA =
      Pattern.compile("[\t\r\n]|[\\s\\h]*[=+@\\-\\x{FF1D}\\x{FF0B}\\x{FF20}\\x{FF0D}]");

  /** One setting, with a count for each column. */
  public record Row(String setting, List<Long> counts) {
    public Row {
      counts = List.copyOf(counts);
    }
  }

  public Sweep {
    columns = List.copyOf(columns);
    rows = List.copyOf(rows);
    notes = List.copyOf(notes);
    for (Row row : rows) {
      if (row.counts().size() != columns.size()) {
        throw new PassbookException(
            "the row " + row.setting() + " needs a count for each of " + columns);
      }
    }
  }

  /** One count from each row, as in {@code column("spills")}. */
  public List<Long> column(String name) {
    int index = columns.indexOf(name);
    if (index < 0) {
      throw new PassbookException(
          "there is no column '" + name + "'; there are " + String.join(", ", columns));
    }
    return rows.stream().map(row -> row.counts().get(index)).toList();
  }

  /**
   * The table as RFC 4180 has it, with a header. Text that a spreadsheet would take for a formula
   * gets an apostrophe in front; a negative number stays a number.
   */
  public String csv() {
    StringBuilder csv = new StringBuilder(field(parameter));
    columns.forEach(column -> csv.append(',').append(field(column)));
    for (Row row : rows) {
      csv.append("\r\n").append(field(row.setting()));
      row.counts().forEach(count -> csv.append(',').append(count));
    }
    return csv.append("\r\n").toString();
  }

  /**
   * Writes a {@code .csv} file in UTF-8. An old one is replaced only once the new one is complete.
   */
  public void save(Path file) {
    if (!file.toString().toLowerCase(Locale.ROOT).endsWith(".csv")) {
      throw new PassbookException(
          "cannot save "
              + file
              + ": the name must end in .csv; picture(sweep).save(...) writes the chart");
    }
    OutputFiles.replace(file, csv().getBytes(UTF_8));
  }

  private static String field(String text) {
    boolean isNumber = text.matches("-\\d+(\\.\\d+)?");
    String inert = !isNumber && FORMULA.matcher(text).lookingAt() ? "'" + text : text;
    // Some locales split at semicolons or tabs, where a formula could then start.
    return inert.matches("[^,;\t\"\r\n]*") ? inert : '"' + inert.replace("\"", "\"\"") + '"';
  }

  @Override
  public String toString() {
    List<List<String>> table = new ArrayList<>();
    table.add(Stream.concat(Stream.of(parameter), columns.stream()).toList());
    for (Row row : rows) {
      table.add(
          Stream.concat(Stream.of(row.setting()), row.counts().stream().map(String::valueOf))
              .toList());
    }
    int[] widths =
        IntStream.rangeClosed(0, columns.size())
            .map(
                column ->
                    table.stream().mapToInt(cells -> cells.get(column).length()).max().orElse(0))
            .toArray();
    return Stream.of(
            Stream.of(title), table.stream().map(cells -> line(cells, widths)), notes.stream())
        .flatMap(lines -> lines)
        .collect(joining("\n", "", "\n"));
  }

  private static String line(List<String> cells, int[] widths) {
    StringJoiner line = new StringJoiner("  ");
    for (int column = 0; column < widths.length; column++) {
      String padding = " ".repeat(widths[column] - cells.get(column).length());
      line.add(column == 0 ? cells.get(column) + padding : padding + cells.get(column));
    }
    return line.toString();
  }
}

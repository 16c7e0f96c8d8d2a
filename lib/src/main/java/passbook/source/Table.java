package passbook.source;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Lines of cells, of which the first is the header, as text and as CSV. */
@Internal
public record Table(List<List<String>> lines) {
  /** How a formula starts. East Asian spreadsheets also take the signs' full-width forms. */
  private static final Pattern FORMULA =
      Pattern.compile("[\t\r\n]|[\\s\\h]*[=+@\\-\\x{FF1D}\\x{FF0B}\\x{FF20}\\x{FF0D}]");

  /** The first column is set to the left, and the others to the right. */
  public String aligned() {
    int[] widths =
        IntStream.range(0, lines.get(0).size())
            .map(
                column ->
                    lines.stream().mapToInt(cells -> cells.get(column).length()).max().orElse(0))
            .toArray();
    return lines.stream().map(cells -> line(cells, widths)).collect(joining("\n"));
  }

  private static String line(List<String> cells, int[] widths) {
    StringJoiner line = new StringJoiner("  ");
    for (int column = 0; column < widths.length; column++) {
      String padding = " ".repeat(widths[column] - cells.get(column).length());
      line.add(column == 0 ? cells.get(column) + padding : padding + cells.get(column));
    }
    return line.toString();
  }

  /**
   * As RFC 4180 has it. Text that a spreadsheet would take for a formula gets an apostrophe in
   * front; a negative number stays a number.
   */
  public String csv() {
    return lines.stream()
        .map(cells -> cells.stream().map(Table::field).collect(joining(",", "", "\r\n")))
        .collect(joining());
  }

  private static String field(String text) {
    boolean isNumber = text.matches("-\\d+(\\.\\d+)?");
    String inert = !isNumber && FORMULA.matcher(text).lookingAt() ? "'" + text : text;
    // Some locales split at semicolons or tabs, where a formula could then start.
    return inert.matches("[^,;\t\"\r\n]*") ? inert : '"' + inert.replace("\"", "\"\"") + '"';
  }

  /** Writes the CSV in UTF-8. An old file is replaced only once the new one is complete. */
  public void save(Path file) {
    if (!InputFiles.extension(file.toString()).equals("csv")) {
      throw new PassbookException(
          "cannot save "
              + file
              + ": the name must end in .csv; picture(sweep).save(...) writes the chart");
    }
    OutputFiles.replace(file, csv().getBytes(UTF_8));
  }
}

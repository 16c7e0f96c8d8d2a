package passbook.experiment;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import passbook.source.PassbookException;
import passbook.source.Table;

/**
 * What was counted under each of several settings: a row for each setting, a column for each count.
 *
 * @param parameter what varies from row to row, as in {@code registers}
 * @param notes what the counts mean, and what is left out of them
 */
public record Sweep(
    String title, String parameter, List<String> columns, List<Row> rows, List<String> notes) {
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
    return table().csv();
  }

  /**
   * Writes a {@code .csv} file in UTF-8. An old one is replaced only once the new one is complete.
   */
  public void save(Path file) {
    table().save(file);
  }

  private Table table() {
    List<List<String>> table = new ArrayList<>();
    table.add(Stream.concat(Stream.of(parameter), columns.stream()).toList());
    for (Row row : rows) {
      table.add(
          Stream.concat(Stream.of(row.setting()), row.counts().stream().map(String::valueOf))
              .toList());
    }
    return new Table(table);
  }

  @Override
  public String toString() {
    return Stream.concat(Stream.of(title, table().aligned()), notes.stream())
        .collect(joining("\n", "", "\n"));
  }
}

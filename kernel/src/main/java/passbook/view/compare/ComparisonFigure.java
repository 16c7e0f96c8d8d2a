package passbook.view.compare;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import passbook.graph.Node;
import passbook.view.compare.Alignment.Row;
import passbook.view.compare.Listing.Line;
import passbook.view.compare.Listing.Rank;
import passbook.view.draw.Drawing;
import passbook.view.draw.Figure;
import passbook.view.draw.Focus;
import passbook.view.draw.Labels;
import passbook.view.draw.Sheet;

/** Values side by side, a column each. A long comparison folds the rows in which they agree. */
public record ComparisonFigure(Comparison comparison) implements Figure {
  private static final int MOST_ROWS_UNFOLDED = 60;
  private static final int MAX_CELLS = 600;
  private static final int TEXT_COLUMN = 56;

  @Override
  public String altText() {
    return comparison.title()
        + ", side by side. "
        + comparison.summary(new Alignment(comparison.listings()));
  }

  @Override
  public int blockCount() {
    return comparison.blockCount();
  }

  @Override
  public String text(Focus focus) {
    Alignment alignment = new Alignment(comparison.listings());
    return comparison.title()
        + "\n"
        + comparison.summary(alignment)
        + "\n"
        + (focus.note(blockCount()) + "\n").stripLeading()
        + new ComparisonTable(cells(alignment, focus)).text(TEXT_COLUMN);
  }

  @Override
  public Drawing draw(Focus focus) {
    Alignment alignment = new Alignment(comparison.listings());
    List<List<ComparisonTable.Cell>> rows = cells(alignment, focus);
    Sheet sheet = new Sheet(comparison.title());
    sheet.note(comparison.summary(alignment));
    sheet.noteBlocks(focus, blockCount());
    int mostRows = MAX_CELLS / alignment.listings().size();
    if (rows.size() > mostRows) {
      sheet.note("Cut after " + mostRows + " of " + rows.size() + " rows; the text form has more.");
      sheet.adviseFewer(focus);
    }
    return sheet.around(
        List.of(new ComparisonTable(rows.stream().limit(mostRows).toList()).draw(sheet)));
  }

  private List<List<ComparisonTable.Cell>> cells(Alignment alignment, Focus focus) {
    List<Row> rows = inFocus(alignment, focus);
    BitSet shown = worthShowing(alignment, rows);
    List<List<ComparisonTable.Cell>> table = new ArrayList<>();
    table.add(
        across(
            alignment,
            side ->
                ComparisonTable.Cell.heading(
                    "#" + (side + 1) + ": " + alignment.listings().get(side).name())));
    for (int index = 0; index < rows.size(); ) {
      Row row = rows.get(index);
      if (shown.get(index)) {
        table.add(across(alignment, side -> cell(alignment, row, side)));
        index++;
      } else {
        int end = shown.nextSetBit(index) < 0 ? rows.size() : shown.nextSetBit(index);
        String remark = "… " + Labels.count(end - index, "row") + " the same";
        table.add(across(alignment, side -> ComparisonTable.Cell.remark(remark)));
        index = end;
      }
    }
    return table;
  }

  private static List<ComparisonTable.Cell> across(
      Alignment alignment, IntFunction<ComparisonTable.Cell> cell) {
    return IntStream.range(0, alignment.listings().size()).mapToObj(cell).toList();
  }

  /**
   * A row that the first listing lacks belongs to the block above it. One in no block is always
   * shown.
   */
  private static List<Row> inFocus(Alignment alignment, Focus focus) {
    List<Row> rows = new ArrayList<>();
    int block = 0;
    for (Row row : alignment.rows()) {
      block = row.lines().containsKey(0) ? row.first().section() : block;
      if (block == Node.NONE || focus.shows(block)) {
        rows.add(row);
      }
    }
    return rows;
  }

  /** All of a few rows; of many, each that differs, with its neighbours and its heading. */
  private static BitSet worthShowing(Alignment alignment, List<Row> rows) {
    BitSet shown = new BitSet();
    int heading = 0;
    for (int index = 0; index < rows.size(); index++) {
      heading = rows.get(index).first().rank() == Rank.HEADING ? index : heading;
      if (rows.size() <= MOST_ROWS_UNFOLDED || alignment.differs(rows.get(index))) {
        shown.set(heading);
        shown.set(Math.max(index - 1, 0), index + 2);
      }
    }
    for (int index = 1; index < rows.size(); index++) {
      // Folding a single row would save nothing.
      if (shown.get(index - 1) && shown.get(index + 1)) {
        shown.set(index);
      }
    }
    return shown;
  }

  private ComparisonTable.Cell cell(Alignment alignment, Row row, int side) {
    Line line = row.lines().get(side);
    if (line == null) {
      return ComparisonTable.Cell.remark(
          alignment
              .counterpart(row.first(), side)
              .map(other -> "(" + comparison.place(other) + ")")
              .orElse(""));
    }
    return new ComparisonTable.Cell(
        line.text(),
        alignment.mark(row, side),
        line.rank() == Rank.HEADING ? ComparisonTable.Style.HEADING : ComparisonTable.Style.PLAIN,
        line.subject());
  }
}

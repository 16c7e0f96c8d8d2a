package passbook.view.zone;

import java.awt.Color;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import passbook.ir.IrInstruction;
import passbook.ir.IrOpcode;
import passbook.ir.IrValue;
import passbook.isl.IslMap;
import passbook.isl.IslSet;
import passbook.isl.IslUnionMap;
import passbook.scop.UserNames;
import passbook.view.draw.CellGrid;
import passbook.view.draw.CellGrid.Cell;
import passbook.view.draw.Drawing;
import passbook.view.draw.Figure;
import passbook.view.draw.Focus;
import passbook.view.draw.Palette;
import passbook.view.draw.Sheet;
import passbook.view.draw.TextTable;
import passbook.zone.Zones;
import passbook.zone.decision.PhiDecision;

/**
 * One PHI's first instances as aligned rows, before and after normalisation, above the relations
 * that say the same for all instances.
 *
 * @param isDecided whether the row after normalisation is filled in yet
 */
record PhiFigure(
    Zones zones,
    UserNames names,
    PhiDecision decision,
    Map<String, Long> parameters,
    boolean isDecided)
    implements Figure {
  private static final int MAX_INSTANCES = 12;
  private static final int MAX_RELATIONS = 12;
  private static final int WIDTH = 880;
  private static final int LABELS = 80;
  private static final Color REPLACED = Palette.tint(Palette.GREEN, 0.2);
  private static final List<String> ROWS = List.of("iteration", "before", "receives", "after");

  @Override
  public String altText() {
    return title() + ": the value of each instance before and after normalisation.";
  }

  @Override
  public String text(Focus focus) {
    StringBuilder text = new StringBuilder(title() + "\n");
    for (List<Long> iteration : iterations(MAX_INSTANCES)) {
      List<Cell> column = column(iteration);
      text.append(column.get(1).text() + " receives " + column.get(2).text());
      text.append(isDecided ? ", and after normalisation is " + column.get(3).text() + "\n" : "\n");
    }
    relations(decision.received()).forEach(relation -> text.append("receives: " + relation + "\n"));
    if (isDecided) {
      relations(decision.image()).forEach(relation -> text.append("equals: " + relation + "\n"));
    }
    return text.toString();
  }

  @Override
  public Drawing draw(Focus focus) {
    Sheet sheet = new Sheet(title());
    sheet.shade("a PHI", ScopFigure.SCALAR);
    sheet.shade("the value that replaces it", REPLACED);
    sheet.note(
        names.hasSource()
            ? ScopLabels.quotation(names, decision.statement())
            : decision.phi().toString().strip());
    List<List<Cell>> columns = iterations(MAX_INSTANCES + 1).stream().map(this::column).toList();
    sheet.note(
        columns.isEmpty()
            ? "The statement does not run at these values."
            : ScopLabels.valueKey(names, zones.scop()));
    sheet.note(
        columns.size() > MAX_INSTANCES ? "Showing the first " + MAX_INSTANCES + " instances." : "");
    List<Drawing> drawings = bands(columns.stream().limit(MAX_INSTANCES).toList());
    TextTable table = new TextTable(WIDTH);
    list(table, "Receives, for all parameter values", decision.received());
    if (isDecided) {
      list(table, "Equals, after normalisation", decision.image());
    }
    drawings.add(table.draw());
    return sheet.around(drawings);
  }

  private List<Drawing> bands(List<List<Cell>> columns) {
    // Measured on the decided figure, so that both steps of a PHI have the same columns.
    PhiFigure decided = new PhiFigure(zones, names, decision, parameters, true);
    int widest =
        iterations(MAX_INSTANCES).stream()
            .flatMap(iteration -> decided.column(iteration).stream())
            .mapToInt(cell -> CellGrid.widthFor(cell.text()))
            .max()
            .orElse(LABELS);
    int width = Math.min(widest, WIDTH - LABELS);
    int perBand = (WIDTH - LABELS) / width;
    List<Drawing> bands = new ArrayList<>();
    for (int first = 0; first < columns.size(); first += perBand) {
      List<List<Cell>> band = columns.subList(first, Math.min(first + perBand, columns.size()));
      CellGrid grid =
          new CellGrid(
              IntStream.rangeClosed(0, band.size())
                  .map(column -> column == 0 ? LABELS : width)
                  .toArray());
      for (int row = 0; row < ROWS.size(); row++) {
        List<Cell> cells = new ArrayList<>(List.of(Cell.heading(ROWS.get(row))));
        for (List<Cell> column : band) {
          cells.add(column.get(row));
        }
        grid.row(cells);
      }
      bands.add(grid.draw());
    }
    return bands;
  }

  private List<List<Long>> iterations(int count) {
    return SmallRun.first(decision.statement().domain().fixParameters(parameters), count);
  }

  private List<Cell> column(List<Long> iteration) {
    Cell before =
        Cell.shaded(names.value(decision.phi(), iteration, parameters), ScopFigure.SCALAR);
    Cell after =
        decision.isNormalized()
            ? at(decision.image(), iteration, REPLACED).orElse(Cell.plain("not known"))
            : before;
    return List.of(
        Cell.heading(
            iteration.isEmpty()
                ? "only one"
                : names.iteration(decision.statement(), iteration, parameters)),
        before,
        at(decision.received(), iteration, Palette.PAPER).orElse(Cell.plain("not known")),
        isDecided ? after : Cell.plain(""));
  }

  /** The value that a flow gives one instance. */
  private Optional<Cell> at(IslUnionMap flow, List<Long> iteration, Color shade) {
    IslSet instance = SmallRun.setOf(decision.statement().name(), List.of(iteration));
    for (IslMap map : flow.maps()) {
      Optional<List<Long>> source = instance.apply(map.fixParameters(parameters)).sample();
      if (source.isPresent()) {
        IrValue value = ScopLabels.valueOf(zones, map.range());
        // A PHI that is a loop counter is no value instance of a statement.
        boolean isPhi =
            map.range().isWrapping()
                && value instanceof IrInstruction instruction
                && instruction.is(IrOpcode.PHI);
        return Optional.of(
            Cell.shaded(
                names.value(value, source.get(), parameters), isPhi ? ScopFigure.SCALAR : shade));
      }
    }
    return Optional.empty();
  }

  private void list(TextTable table, String heading, IslUnionMap flow) {
    List<String> relations = relations(flow);
    if (!relations.isEmpty()) {
      table.heading(heading);
      relations.stream()
          .limit(MAX_RELATIONS)
          .forEach(relation -> table.row(Palette.PAPER, relation));
    }
    if (relations.size() > MAX_RELATIONS) {
      table.row(Palette.PAPER, "The text form has the rest.");
    }
  }

  private List<String> relations(IslUnionMap flow) {
    return equations(zones, names, decision, flow);
  }

  /** {@code left(i) = right(i - 2), for i >= 3}, for each value that a flow gives a PHI. */
  static List<String> equations(
      Zones zones, UserNames names, PhiDecision decision, IslUnionMap flow) {
    String phi = names.flow(decision.statement().domain().identity(), decision.phi());
    return flow.maps().stream()
        .map(map -> phi + " = " + names.flow(map, ScopLabels.valueOf(zones, map.range())))
        .sorted()
        .toList();
  }

  private String title() {
    return "PHI "
        + names.value(decision.phi())
        + " in "
        + names.statement(decision.statement())
        + ScopLabels.at(names, parameters);
  }
}

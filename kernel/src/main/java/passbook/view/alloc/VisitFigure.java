package passbook.view.alloc;

import static java.util.stream.Collectors.joining;

import java.awt.Color;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import passbook.graph.Blocks;
import passbook.lir.Allocation;
import passbook.lir.Edge;
import passbook.lir.Lir;
import passbook.lir.Move;
import passbook.lir.Operand;
import passbook.lir.Storage;
import passbook.verify.AllocationSite;
import passbook.verify.registers.VerifierStep;
import passbook.view.draw.CellGrid;
import passbook.view.draw.CellGrid.Cell;
import passbook.view.draw.Drawing;
import passbook.view.draw.Figure;
import passbook.view.draw.Focus;
import passbook.view.draw.LirSubjects;
import passbook.view.draw.Palette;
import passbook.view.draw.Sheet;

/**
 * One visit of a verifier: the work list, the block's input and output state, the meet at each
 * successor, and the block's code.
 */
record VisitFigure(VerifierRun run, int index, VerifierStory.@Nullable Finding fault)
    implements Figure {
  private static final int MAX_PLACES = 24;
  private static final int MAX_MEETS = 2;
  private static final int MAX_LINES = 14;
  private static final int PLACE = 72;
  private static final int STATE = 102;
  private static final int WIDTH = PLACE + (2 + 3 * MAX_MEETS) * STATE;
  private static final Color WRITTEN = Palette.READ;
  private static final Color DROPPED = Palette.tint(Palette.ORANGE, 0.45);

  private VerifierStep visit() {
    return run.visits.get(index);
  }

  @Override
  public String altText() {
    return title() + ": its input and output state, and the meet at each successor.";
  }

  @Override
  public int blockCount() {
    return run.allocation.lir().blockCount();
  }

  @Override
  public String text(Focus focus) {
    StringBuilder text = new StringBuilder(title() + "\n");
    text.append("input: " + VerifierRun.spell(visit().input()) + "\n");
    text.append("output: " + VerifierRun.spell(visit().output()) + "\n");
    for (VerifierStep.Meet meet : visit().meets()) {
      text.append("meet at " + Blocks.name(meet.block()) + "\n");
      text.append("  had " + meet.before().map(VerifierRun::spell).orElse("no state") + "\n");
      text.append("  gets " + VerifierRun.spell(meet.arriving()) + "\n");
      text.append("  keeps " + VerifierRun.spell(meet.after()) + "\n");
    }
    return text + (fault == null ? "work list: " + workList() : fault.text()) + "\n";
  }

  @Override
  public Drawing draw(Focus focus) {
    Sheet sheet = new Sheet(title());
    sheet.shade("changed by the block or the edge", WRITTEN);
    sheet.shade("the meet drops a name", DROPPED);
    sheet.note(
        "An empty cell holds nothing known. Names joined by = stand for the same bits, and # starts a constant.");
    CellGrid waiting = new CellGrid(PLACE + STATE, WIDTH - PLACE - STATE);
    waiting.row(
        fault == null
            ? List.of(Cell.heading("work list afterwards"), Cell.plain(workList()))
            : List.of(Cell.heading("fault"), Cell.shaded(fault.text(), Palette.KILL)));
    return sheet.around(List.of(waiting.draw(), states(sheet), code(sheet)));
  }

  private Drawing states(Sheet sheet) {
    List<VerifierStep.Meet> meets =
        visit().meets().stream()
            .sorted(Comparator.comparing(meet -> !meet.isChange()))
            .limit(MAX_MEETS)
            .toList();
    sheet.note(
        meets.size() < visit().meets().size() ? "The text form has the other successors." : "");
    CellGrid grid =
        new CellGrid(
            IntStream.range(0, 3 + 3 * meets.size())
                .map(column -> column == 0 ? PLACE : STATE)
                .toArray());
    String block = Blocks.name(visit().block());
    List<String> headings = new ArrayList<>(List.of("place", block + " input", block + " output"));
    for (VerifierStep.Meet meet : meets) {
      String target = Blocks.name(meet.block());
      headings.addAll(
          List.of(
              target + (meet.before().isEmpty() ? " is new" : " had"),
              "edge to " + target,
              target + " keeps"));
    }
    grid.row(headings.stream().map(Cell::heading).toList());
    Set<Storage> shown =
        run.places.stream()
            .sorted(Comparator.comparingInt(this::rank))
            .limit(MAX_PLACES)
            .collect(Collectors.toSet());
    run.places.stream().filter(shown::contains).forEach(place -> grid.row(row(place, meets)));
    sheet.note(
        shown.size() < run.places.size()
            ? "Showing "
                + MAX_PLACES
                + " of "
                + run.places.size()
                + " places, those that change first; the text form has all."
            : "");
    return grid.draw();
  }

  private int rank(Storage place) {
    if (visit().meets().stream().anyMatch(meet -> !VerifierRun.lost(meet, place).isEmpty())) {
      return 0;
    }
    return visit().input().in(place).equals(visit().output().in(place)) ? 2 : 1;
  }

  private List<Cell> row(Storage place, List<VerifierStep.Meet> meets) {
    List<Cell> cells = new ArrayList<>();
    cells.add(Cell.plain(VerifierRun.name(place)));
    cells.add(Cell.plain(VerifierRun.held(visit().input(), place)));
    cells.add(changed(visit().input(), visit().output(), place));
    for (VerifierStep.Meet meet : meets) {
      cells.add(Cell.plain(meet.before().map(state -> VerifierRun.held(state, place)).orElse("")));
      cells.add(changed(visit().output(), meet.arriving(), place));
      String kept = VerifierRun.held(meet.after(), place);
      cells.add(
          VerifierRun.lost(meet, place).isEmpty()
              ? Cell.plain(kept)
              : Cell.shaded(kept.isEmpty() ? "dropped" : "only " + kept, DROPPED));
    }
    return cells;
  }

  private static Cell changed(VerifierStep.State before, VerifierStep.State after, Storage place) {
    return Cell.shaded(
        VerifierRun.held(after, place),
        before.in(place).equals(after.in(place)) ? Palette.PAPER : WRITTEN);
  }

  private Drawing code(Sheet sheet) {
    List<Cell> lines = lines();
    int faulty = lines.stream().map(Cell::shade).toList().indexOf(Palette.KILL);
    if (faulty >= 0) {
      sheet.shade("fault", Palette.KILL);
    }
    int first = Math.max(faulty + 1 - MAX_LINES, 0);
    int end = Math.min(first + MAX_LINES, lines.size());
    CellGrid grid = new CellGrid(WIDTH);
    grid.row(
        List.of(
            Cell.heading(
                "code of "
                    + Blocks.name(visit().block())
                    + (end - first < lines.size()
                        ? ", lines " + (first + 1) + " to " + end + " of " + lines.size()
                        : ""))));
    lines.subList(first, end).forEach(line -> grid.row(List.of(line)));
    return grid.draw();
  }

  private List<Cell> lines() {
    Allocation allocation = run.allocation;
    Lir lir = allocation.lir();
    int block = visit().block();
    LirSubjects subjects = new LirSubjects(allocation);
    List<Cell> lines = new ArrayList<>();
    for (int instruction = lir.first(block); instruction <= lir.last(block); instruction++) {
      List<Move> moves = allocation.movesBefore(instruction);
      for (int move = 0; move < moves.size(); move++) {
        lines.add(
            line(
                "before " + 2 * instruction + ": " + moves.get(move),
                new AllocationSite(instruction, null, move)));
      }
      lines.add(
          line(
                  2 * instruction + ": " + allocation.describe(instruction),
                  new AllocationSite(instruction, null, AllocationSite.NO_MOVE))
              .about(subjects.instruction(instruction, allocation.describe(instruction))));
    }
    for (Edge edge : lir.edgesFrom(block)) {
      List<Move> moves = allocation.movesOn(edge);
      for (int move = 0; move < moves.size(); move++) {
        lines.add(
            line(
                "on " + edge + ": " + moves.get(move),
                new AllocationSite(lir.last(block), edge, move)));
      }
      if (!lir.phis(edge.to()).isEmpty()) {
        lines.add(
            line(
                "on " + edge + ": " + phis(edge),
                new AllocationSite(lir.last(block), edge, AllocationSite.NO_MOVE)));
      }
    }
    return lines;
  }

  private String phis(Edge edge) {
    Lir lir = run.allocation.lir();
    return lir.phis(edge.to()).stream()
        .map(
            phi -> {
              Operand input = phi.inputs().get(edge.input());
              return "phi "
                  + lir.value(phi.value()).name()
                  + " in "
                  + run.allocation.location(phi)
                  + " takes "
                  + (input.immediate() == null
                      ? lir.value(input.value()).name()
                      : String.valueOf(input.immediate()));
            })
        .collect(joining(", "));
  }

  private Cell line(String text, AllocationSite site) {
    return fault != null && fault.site().equals(site)
        ? Cell.shaded(
            "fault "
                + (site.edge() == null && site.move() == AllocationSite.NO_MOVE ? "at " : "")
                + text,
            Palette.KILL)
        : Cell.plain(text);
  }

  private String workList() {
    return visit().workList().isEmpty()
        ? "empty"
        : visit().workList().stream().map(Blocks::name).collect(joining(", "));
  }

  private String title() {
    long number =
        run.visits.subList(0, index + 1).stream()
            .filter(earlier -> earlier.block() == visit().block())
            .count();
    return run.title + ": " + Blocks.name(visit().block()) + ", visit " + number;
  }
}

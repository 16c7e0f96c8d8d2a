package passbook.view.alloc;

import static java.util.stream.Collectors.joining;

import java.awt.Color;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import passbook.alloc.ScanTrace;
import passbook.graph.Blocks;
import passbook.lir.AllocationDecision;
import passbook.lir.Instruction;
import passbook.lir.Lir;
import passbook.lir.Register;
import passbook.lir.Value;
import passbook.source.Spelling;
import passbook.view.draw.CellGrid;
import passbook.view.draw.CellGrid.Cell;
import passbook.view.draw.Drawing;
import passbook.view.draw.Figure;
import passbook.view.draw.Focus;
import passbook.view.draw.Palette;
import passbook.view.draw.Sheet;

/** One step of linear scan: the intervals after it, and the registers as it found them. */
record ScanFigure(ScanTrace trace, int index) implements Figure {
  private static final int MAX_REGISTERS = 16;
  private static final Color CHOSEN = Palette.tint(Palette.GREEN, 0.25);
  private static final List<String> COLUMNS =
      List.of("register", "held by", "free until", "holder's next use", "cost to take");

  @Override
  public String altText() {
    return title() + ": the intervals so far, and how long each register is free.";
  }

  @Override
  public int blockCount() {
    return lir().blockCount();
  }

  @Override
  public String text(Focus focus) {
    ScanTrace.Step step = trace.steps().get(index);
    StringBuilder text = new StringBuilder(title() + "\n" + instruction(step) + "\n");
    for (ScanTrace.Offer offer : step.offers()) {
      List<String> facts = facts(step, offer);
      text.append(offer.register()).append(": ");
      text.append(
          IntStream.range(1, facts.size())
              .filter(column -> !facts.get(column).isEmpty())
              .mapToObj(column -> COLUMNS.get(column) + " " + facts.get(column))
              .collect(joining(", ")));
      text.append('\n');
    }
    step.decisions().forEach(decision -> text.append(decision.explain(lir())).append('\n'));
    List<ScanTrace.Entry> entries = trace.entriesAfter(index);
    for (ScanTrace.State state : ScanTrace.State.values()) {
      text.append(Spelling.of(state) + ": " + members(entries, state) + "\n");
    }
    return text.toString();
  }

  @Override
  public Drawing draw(Focus focus) {
    ScanTrace.Step step = trace.steps().get(index);
    Sheet sheet = new Sheet(title());
    List<ScanTrace.Entry> entries = trace.entriesAfter(index);
    ScanTimeline timeline = new ScanTimeline(trace.result(), step, entries, focus, sheet);
    Drawing intervals = timeline.draw();
    sheet.shade("chosen register", CHOSEN);
    return sheet.around(List.of(intervals, sets(step, entries), registers(step, sheet)));
  }

  private Drawing sets(ScanTrace.Step step, List<ScanTrace.Entry> entries) {
    CellGrid grid = new CellGrid(90, ScanTimeline.WIDTH - 90);
    grid.row(List.of(Cell.heading("at " + step.position()), Cell.plain(instruction(step))));
    for (ScanTrace.State state :
        List.of(ScanTrace.State.ACTIVE, ScanTrace.State.INACTIVE, ScanTrace.State.UNHANDLED)) {
      grid.row(List.of(Cell.heading(Spelling.of(state)), Cell.plain(members(entries, state))));
    }
    return grid.draw();
  }

  private Drawing registers(ScanTrace.Step step, Sheet sheet) {
    CellGrid grid = new CellGrid(150, 170, 130, 130, 210);
    sheet.note(
        "When no register is free, the spill heuristic gives costs, and the lowest is spilled.");
    grid.row(
        IntStream.range(0, COLUMNS.size())
            .mapToObj(
                column -> Cell.heading(column == 0 ? "before the choice" : COLUMNS.get(column)))
            .toList());
    List<ScanTrace.Offer> offers = step.offers();
    for (int row = 0; row < offers.size(); row++) {
      ScanTrace.Offer offer = offers.get(row);
      boolean isChosen = isChosen(step, offer.register());
      if (row < MAX_REGISTERS || isChosen) {
        grid.row(
            facts(step, offer).stream()
                .map(fact -> Cell.shaded(fact, isChosen ? CHOSEN : Palette.PAPER))
                .toList());
      }
    }
    if (step.costOfWaiting().isPresent()) {
      grid.row(
          Stream.of(
                  "the stack",
                  "",
                  "",
                  "",
                  cost(step.costOfWaiting()) + ", to spill " + lir().value(step.value()).name())
              .map(Cell::plain)
              .toList());
    }
    sheet.note(
        offers.size() > MAX_REGISTERS
            ? "The table has the first " + MAX_REGISTERS + " registers and the chosen one."
            : "");
    return grid.draw();
  }

  private static boolean isChosen(ScanTrace.Step step, Register register) {
    return step.decisions().stream()
        .anyMatch(
            decision ->
                decision.action() == AllocationDecision.Action.ASSIGN
                    && register.equals(decision.register()));
  }

  private List<String> facts(ScanTrace.Step step, ScanTrace.Offer offer) {
    boolean isHeld = offer.holder() != Value.NONE;
    String freeUntil =
        offer.freeUntil() == Integer.MAX_VALUE
            ? lir().value(step.value()).name() + " ends"
            : String.valueOf(offer.freeUntil());
    String nextUse =
        offer.nextUse() == Integer.MAX_VALUE ? "never" : String.valueOf(offer.nextUse());
    return List.of(
        offer.register() + (isChosen(step, offer.register()) ? " (chosen)" : ""),
        isHeld ? lir().value(offer.holder()).toString() : "",
        isHeld ? "" : freeUntil,
        isHeld ? nextUse : "",
        cost(offer.cost()));
  }

  private static String cost(OptionalDouble cost) {
    if (cost.isEmpty()) {
      return "";
    }
    double amount = cost.getAsDouble();
    if (amount <= -Integer.MAX_VALUE) {
      return "least";
    } else if (!Double.isFinite(amount)) {
      return "most";
    }
    return BigDecimal.valueOf(amount)
        .round(new MathContext(6))
        .stripTrailingZeros()
        .toPlainString();
  }

  private String members(List<ScanTrace.Entry> entries, ScanTrace.State state) {
    return entries.stream()
        .filter(entry -> entry.state() == state)
        .sorted(Comparator.comparingInt(entry -> entry.ranges().get(0).from()))
        .map(
            entry ->
                lir().value(entry.value()).name()
                    + (entry.register() == null
                        ? " from " + entry.ranges().get(0).from()
                        : " in " + entry.register()))
        .collect(joining(", "));
  }

  private String instruction(ScanTrace.Step step) {
    Lir lir = lir();
    Instruction instruction = lir.instruction(step.position() / 2);
    return Blocks.name(lir.blockOf(step.position() / 2))
        + ": "
        + instruction.op()
        + " "
        + instruction.operands().stream().map(lir::describe).collect(joining(", "));
  }

  private Lir lir() {
    return trace.result().lir();
  }

  private String title() {
    return "Linear scan of "
        + lir().method()
        + " at position "
        + trace.steps().get(index).position();
  }
}

package passbook.view.alloc;

import static java.util.stream.Collectors.joining;

import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jfree.data.Range;
import passbook.cfg.Ints;
import passbook.lir.Allocation;
import passbook.lir.Interval;
import passbook.lir.Lir;
import passbook.lir.Operand;
import passbook.lir.Register;
import passbook.lir.RegisterClass;
import passbook.lir.Value;
import passbook.verify.RegisterContents;
import passbook.verify.RegisterFinding;
import passbook.verify.RegisterVerdict;
import passbook.view.draw.Band;
import passbook.view.draw.Glyph;
import passbook.view.draw.GlyphPlot;
import passbook.view.draw.LirSubjects;
import passbook.view.draw.Palette;
import passbook.view.draw.Sheet;
import passbook.view.draw.Subject;
import passbook.view.draw.Typeface;

/** The middle of the allocation chart: what the verifier knows each register to hold. */
final class RegisterGrid {
  private static final int FEW_REGISTERS = 8;
  private static final int MAX_FINDINGS_IN_ROW = 4;
  private static final int MAX_LINES_IN_CALLOUT = 6;
  private static final Glyph LIVE = Glyph.box(Palette.READ, Palette.BLUE);
  private static final Glyph DEAD = Glyph.box(Palette.PAPER, Palette.RULE);

  private static final Glyph FAULT = Glyph.outline(Palette.RED, Palette.THICK);

  /**
   * What a register holds: a name such as {@code v3} or {@code #1}, or nothing if that is empty.
   */
  private record Cell(String name, String fullName, boolean isLive, int value) {}

  private final RegisterVerdict verdict;
  private final Allocation allocation;
  private final Lir lir;
  private final RegisterContents contents;
  private final Map<Integer, List<Interval>> intervalsByValue;
  private final List<Register> registers;

  RegisterGrid(RegisterVerdict verdict) {
    this.verdict = verdict;
    allocation = verdict.allocation();
    lir = allocation.lir();
    contents = verdict.contents();
    intervalsByValue =
        allocation.intervals().stream().collect(Collectors.groupingBy(Interval::value));
    registers = lir.machine().registers().stream().filter(this::deservesRow).toList();
  }

  /** A small class shows whole, so that a register to spare is seen to be empty. */
  private boolean deservesRow(Register register) {
    RegisterClass type = register.registerClass();
    return (lir.machine().registers(type).size() <= FEW_REGISTERS
            && PressureLine.classesInUse(lir).contains(type))
        || isEverUsed(register);
  }

  private boolean isEverUsed(Register register) {
    return IntStream.range(0, lir.positionCount())
        .anyMatch(position -> !cell(position, register).name.isEmpty());
  }

  /** As in {@code r0=v3 r1=v5}. */
  String describe(int position) {
    StringBuilder text = new StringBuilder();
    for (Register register : registers) {
      String name = cell(position, register).name;
      text.append(name.isEmpty() ? "" : " " + register + "=" + name);
    }
    return text.toString();
  }

  void addTo(GlyphPlot plot, LirSubjects subjects, Band band, Sheet sheet) {
    Map<String, List<RegisterFinding>> faults = new LinkedHashMap<>();
    for (RegisterFinding finding : verdict.findings()) {
      if (band.contains(finding.site().position())) {
        faults.computeIfAbsent(rowOf(finding), row -> new ArrayList<>()).add(finding);
      }
    }
    for (Register register : registers) {
      int row = plot.addRow(register + " holds");
      addCells(plot, row, register, subjects, band, sheet);
      addFaults(plot, row, faults.getOrDefault(register.name(), List.of()), band, sheet);
      faults.remove(register.name());
    }
    faults.forEach((place, findings) -> addFaults(plot, plot.addRow(place), findings, band, sheet));
  }

  private static String rowOf(RegisterFinding finding) {
    if (finding instanceof RegisterFinding.WrongValue wrong) {
      return wrong.storage().toString();
    } else if (finding instanceof RegisterFinding.MissingMove missing) {
      return missing.move().to().toString();
    }
    return finding instanceof RegisterFinding.BrokenConstraint broken
        ? broken.storage().toString()
        : "fault";
  }

  private void addCells(
      GlyphPlot plot, int row, Register register, LirSubjects subjects, Band band, Sheet sheet) {
    // A bad cell stands alone, so that its outline cuts through no label.
    List<Integer> outlined =
        verdict.findings().stream()
            .filter(finding -> rowOf(finding).equals(register.name()))
            .map(finding -> finding.site().position())
            .toList();
    int start = band.from();
    while (start < band.to()) {
      Cell cell = cell(start, register);
      int end = start + 1;
      while (end < band.to()
          && !outlined.contains(end)
          && !outlined.contains(start)
          && cell(end, register).equals(cell)) {
        end++;
      }
      if (!cell.name.isEmpty()) {
        Glyph box =
            cell.isLive
                ? sheet.key("in a register", LIVE)
                : sheet.key("stale: no longer needed there", DEAD);
        String number = cell.name.replaceFirst("^v(?=\\d+$)", "");
        Glyph label =
            Glyph.firstThatFits(
                cell.isLive ? Palette.INK : Palette.MUTED, cell.fullName, cell.name, number);
        Subject held =
            cell.value == Value.NONE ? Subject.remark(cell.name) : subjects.value(cell.value);
        String where = (cell.isLive ? "in " : "no longer needed in ") + register;
        plot.put(box.inset(0, 1).then(label).then(held.saying(where).glyph()), row, start, end);
      }
      start = end;
    }
  }

  /** Of several names for what a register holds, shows one that is live there, else the newest. */
  private Cell cell(int position, Register register) {
    Ints values = contents.at(position, register);
    if (values.isEmpty()) {
      String constant = contents.constantAt(position, register).map(Object::toString).orElse("");
      return new Cell(constant, constant, true, Value.NONE);
    }
    OptionalInt live = values.stream().filter(id -> isLive(id, register, position)).max();
    Value value = lir.value(live.orElse(values.get(values.size() - 1)));
    return new Cell(value.name(), value.toString(), live.isPresent(), value.id());
  }

  /**
   * Without intervals nothing is known to be dead. A fixed operand is live outside its interval.
   */
  private boolean isLive(int value, Register register, int position) {
    List<Operand> operands = lir.instruction(position / 2).operands();
    for (int index = 0; index < operands.size(); index++) {
      Operand operand = operands.get(index);
      if (operand.value() == value
          && operand.isRead() == (position % 2 == 0)
          && register.equals(allocation.location(position / 2, index))) {
        return true;
      }
    }
    return intervalsByValue.isEmpty()
        || intervalsByValue.getOrDefault(value, List.of()).stream()
            .anyMatch(interval -> interval.storage().equals(register) && interval.covers(position));
  }

  /** Outlines each bad cell, and explains the first few below, each in rows of its own. */
  private void addFaults(
      GlyphPlot plot, int row, List<RegisterFinding> findings, Band band, Sheet sheet) {
    for (int index = 0; index < findings.size(); index++) {
      RegisterFinding finding = findings.get(index);
      int position = finding.site().position();
      Subject fault = Subject.remark("Fault").saying(finding.describe(allocation));
      plot.put(sheet.key("fault", FAULT).then(fault.glyph()), row, position, position + 1);
      if (index < MAX_FINDINGS_IN_ROW) {
        String words = rowOf(finding) + " at " + position + ": " + explain(finding);
        List<String> lines = Typeface.BOLD.wrap(words, band.width() - 12, MAX_LINES_IN_CALLOUT);
        int first = plot.addRows(lines.size(), "");
        plot.put(
            callout(lines, (band.to() - position) * band.pixelsPerPosition()),
            new Range(position, position + 1),
            new Range(first, first + lines.size()));
      }
    }
  }

  private String explain(RegisterFinding finding) {
    if (finding instanceof RegisterFinding.MissingMove missing) {
      return missing.omission(allocation)
          + (missing.site().edge() == null ? " before this" : " on " + missing.site().edge());
    }
    if (!(finding instanceof RegisterFinding.WrongValue wrong)) {
      return finding.problem(allocation);
    }
    String found =
        wrong.found().stream().mapToObj(id -> lir.value(id).toString()).collect(joining(" = "));
    return ("expected " + lir.describe(wrong.expected()))
        + (", found " + (found.isEmpty() ? "no known value" : found))
        + (wrong.site().edge() == null ? "" : " after the moves on " + wrong.site().edge());
  }

  /** A box that starts under its cell, and slides left as far as it must to stay in the band. */
  private static Glyph callout(List<String> lines, double roomAfter) {
    return (graphics, cell) -> {
      double width = lines.stream().mapToInt(Typeface.BOLD::width).max().orElse(0) + 10;
      double left = cell.getX() - Math.max(width - roomAfter, 0);
      Glyph.box(Palette.KILL, Palette.RED)
          .paint(
              graphics, new Rectangle2D.Double(left, cell.getY() + 1, width, cell.getHeight() - 3));
      for (int line = 0; line < lines.size(); line++) {
        double middle = cell.getY() + (line + 0.5) * cell.getHeight() / lines.size();
        Typeface.BOLD.write(graphics, lines.get(line), Palette.INK, left + 5, middle);
      }
    };
  }
}

package passbook.view.alloc;

import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import passbook.alloc.ScanTrace;
import passbook.graph.Blocks;
import passbook.lir.Allocation;
import passbook.lir.Interval;
import passbook.lir.Lir;
import passbook.lir.Register;
import passbook.view.draw.Drawing;
import passbook.view.draw.Focus;
import passbook.view.draw.Glyph;
import passbook.view.draw.LirSubjects;
import passbook.view.draw.Palette;
import passbook.view.draw.Sheet;
import passbook.view.draw.Subject;
import passbook.view.draw.Typeface;

/** The intervals around the scan's position, each drawn as it stands after one step. */
final class ScanTimeline {
  static final int WIDTH = 790;

  private static final int LABELS = 110;
  private static final int ROW = 17;
  private static final int WINDOW = 64;

  /** The window turns like a page, before the scan reaches its end, so that some future shows. */
  private static final int PAGE = 44;

  private static final int MAX_VALUES = 32;
  private static final int MAX_FIXED_ROWS = 6;
  private static final Glyph ACTIVE = Glyph.box(Palette.tint(Palette.SKY, 0.6), Palette.BLUE);
  private static final Glyph INACTIVE =
      Glyph.fill(Palette.tint(Palette.PURPLE, 0.2))
          .then(Glyph.outline(Palette.PURPLE, Palette.DASHED));
  private static final Glyph HANDLED = Glyph.fill(Palette.FAINT);
  private static final Glyph UNHANDLED = Glyph.outline(Palette.BOUNDARY, Palette.DOTTED);

  private static final Glyph FIXED = Glyph.fill(Palette.MUTED).inset(0, 3);
  private static final Glyph CURRENT = Glyph.fill(Palette.tint(Palette.MARK, 0.5));
  private static final Glyph POSITION = Glyph.vertical(Palette.RED, Palette.MEDIUM);

  private final Allocation result;
  private final Lir lir;
  private final ScanTrace.Step step;
  private final List<ScanTrace.Entry> afterStep;
  private final Sheet sheet;
  private final LirSubjects subjects;
  private final int from;
  private final int to;
  private final List<Consumer<Graphics2D>> marks = new ArrayList<>();
  private final List<Interval> finished;
  private final Path2D uses = new Path2D.Double();
  private int rows = 2;

  /** The finished allocation gives what no step changes: uses and fixed intervals. */
  ScanTimeline(
      Allocation result,
      ScanTrace.Step step,
      List<ScanTrace.Entry> afterStep,
      Focus focus,
      Sheet sheet) {
    this.result = result;
    this.lir = result.lir();
    this.step = step;
    this.afterStep = afterStep;
    this.sheet = sheet;
    subjects = new LirSubjects(result.lir(), step.decisions());
    finished = result.intervals();
    int start = lir.start(focus.firstBlock());
    int end = lir.end(focus.lastBlock());
    int page = Math.max(step.position() - start, 0) / PAGE;
    from = Math.max(start, Math.min(start + page * PAGE, end - WINDOW));
    to = Math.min(end, from + WINDOW);
  }

  Drawing draw() {
    sheet.key("the scan's position", POSITION);
    sheet.key("current value", CURRENT);
    sheet.key("unhandled", UNHANDLED);
    sheet.key("active", ACTIVE);
    sheet.key("inactive: in a hole", INACTIVE);
    sheet.key("handled", HANDLED);
    sheet.key("on the stack", IntervalRows.ON_STACK);
    sheet.key("use", Glyph.marker(useMark(0, 2), Palette.INK, Palette.INK));
    sheet.note(
        to - from == lir.positionCount()
            ? ""
            : "Showing positions " + from + " to " + (to - 1) + " of " + lir.positionCount() + ".");
    sheet.key("in a loop (more violet is deeper)", Glyph.fill(Palette.loopShade(1)));
    addValues();
    addFixed();
    return new Drawing(
        WIDTH,
        rows * ROW + 10,
        graphics -> {
          paintAxis(graphics);
          if (step.position() >= from && step.position() < to) {
            POSITION.paint(
                graphics,
                new Rectangle2D.Double(
                    across(step.position()), 2 * ROW - 3, 0, (rows - 2) * ROW + 8));
          }
          marks.forEach(mark -> mark.accept(graphics));
          graphics.setColor(Palette.INK);
          graphics.fill(uses);
        });
  }

  private void addValues() {
    Map<Integer, List<ScanTrace.Entry>> byValue = new LinkedHashMap<>();
    for (ScanTrace.Entry entry : afterStep) {
      if (entry.ranges().stream().anyMatch(this::shows)) {
        byValue.computeIfAbsent(entry.value(), value -> new ArrayList<>()).add(entry);
      }
    }
    Set<Integer> shown =
        byValue.entrySet().stream()
            .sorted(Comparator.comparingInt(value -> rank(value.getKey(), value.getValue())))
            .limit(MAX_VALUES)
            .map(Map.Entry::getKey)
            .collect(Collectors.toSet());
    byValue.forEach(
        (value, entries) -> {
          if (shown.contains(value)) {
            addValue(value, entries);
          }
        });
    sheet.note(
        byValue.size() > MAX_VALUES
            ? "Showing "
                + MAX_VALUES
                + " of the "
                + byValue.size()
                + " values that are live here; the text form has all."
            : "");
  }

  /** Values that the step concerns keep their rows first, then those in registers. */
  private int rank(int value, List<ScanTrace.Entry> entries) {
    if (step.decisions().stream().anyMatch(decision -> decision.value() == value)) {
      return 0;
    }
    return entries.stream().anyMatch(entry -> entry.state() == ScanTrace.State.ACTIVE) ? 1 : 2;
  }

  private void addValue(int value, List<ScanTrace.Entry> entries) {
    int row = rows++;
    Subject subject = subjects.value(value).saying(subjects.why(value));
    marks.add(graphics -> subject.mark(graphics, new Rectangle2D.Double(0, row * ROW, WIDTH, ROW)));
    if (value == step.value()) {
      marks.add(
          graphics ->
              CURRENT.paint(graphics, new Rectangle2D.Double(0, row * ROW, LABELS - 3, ROW)));
    }
    label(row, lir.value(value).toString(), value == step.value() ? Typeface.BOLD : Typeface.SMALL);
    for (ScanTrace.Entry entry : entries) {
      entry.ranges().forEach(range -> bar(row, range, look(entry)));
    }
    finished.stream()
        .filter(interval -> interval.value() == value)
        .flatMap(interval -> interval.uses().stream())
        .filter(use -> use.position() >= from && use.position() < to)
        .forEach(
            use -> uses.append(useMark(across(use.position() + 0.5), (row + 1) * ROW - 1), false));
  }

  private static Shape useMark(double centre, double bottom) {
    return Glyph.polygon(centre - 3, bottom, centre + 3, bottom, centre, bottom - 4);
  }

  private static Glyph look(ScanTrace.Entry entry) {
    if (entry.state() == ScanTrace.State.UNHANDLED) {
      return UNHANDLED;
    }
    Register register = entry.register();
    if (register == null) {
      return IntervalRows.ON_STACK.then(Glyph.firstThatFits(Palette.INK, "stack").raised(1));
    }
    Glyph bar =
        entry.state() == ScanTrace.State.ACTIVE
            ? ACTIVE
            : entry.state() == ScanTrace.State.INACTIVE ? INACTIVE : HANDLED;
    return bar.then(Glyph.firstThatFits(Palette.INK, register.name()).raised(1));
  }

  private void addFixed() {
    Map<List<Interval.Range>, List<String>> takers = IntervalRows.fixedRanges(result, this::shows);
    takers.entrySet().stream()
        .limit(MAX_FIXED_ROWS)
        .forEach(
            taken -> {
              int row = rows++;
              label(row, "fixed " + String.join(" ", taken.getValue()), Typeface.SMALL);
              taken
                  .getKey()
                  .forEach(
                      range ->
                          bar(
                              row,
                              range,
                              sheet.key("fixed: taken by a call or an operand", FIXED)));
            });
    sheet.note(takers.size() > MAX_FIXED_ROWS ? "Some fixed intervals are left out." : "");
  }

  private void paintAxis(Graphics2D graphics) {
    Typeface.SMALL.write(graphics, "position", Palette.MUTED, 2, 1.5 * ROW);
    Path2D boundaries = new Path2D.Double();
    for (int block = lir.blockOf(from / 2); block <= lir.blockOf((to - 1) / 2); block++) {
      Rectangle2D area = area(0, lir.start(block), lir.end(block));
      Glyph.fill(Palette.loopShade(lir.loops().depth(block))).paint(graphics, area);
      String name = area.getWidth() < 30 && block > 9 ? "" + block : Blocks.name(block);
      Glyph.firstThatFits(Palette.INK, name)
          .then(subjects.block(block).glyph())
          .paint(graphics, area);
      boundaries.moveTo(area.getX(), 0);
      boundaries.lineTo(area.getX(), ROW);
      boundaries.moveTo(area.getX(), 2 * ROW);
      boundaries.lineTo(area.getX(), rows * ROW);
    }
    Glyph.stroke(graphics, boundaries, Palette.RULE, Palette.THIN);
    int stride = to > 9999 ? 8 : 4;
    for (int position = (from + stride - 1) / stride * stride;
        position < to - 1;
        position += stride) {
      Typeface.SMALL.centre(
          graphics, String.valueOf(position), Palette.MUTED, across(position), 1.5 * ROW);
    }
  }

  private void label(int row, String text, Typeface face) {
    marks.add(
        graphics ->
            face.write(graphics, face.fit(text, LABELS - 8), Palette.INK, 2, (row + 0.5) * ROW));
  }

  private void bar(int row, Interval.Range range, Glyph look) {
    if (shows(range)) {
      marks.add(graphics -> look.paint(graphics, area(row, range.from(), range.to())));
    }
  }

  private Rectangle2D area(int row, int start, int end) {
    double left = across(Math.max(start, from));
    return new Rectangle2D.Double(left, row * ROW + 1, across(Math.min(end, to)) - left, ROW - 3);
  }

  private boolean shows(Interval.Range range) {
    return range.from() < to && range.to() > from;
  }

  private double across(double position) {
    return LABELS + (position - from) * (WIDTH - LABELS) / (to - from);
  }
}

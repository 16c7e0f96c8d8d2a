package passbook.view.alloc;

import static java.util.stream.Collectors.joining;

import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import passbook.lir.Allocation;
import passbook.lir.Interval;
import passbook.lir.Lir;
import passbook.lir.Move;
import passbook.lir.RegisterClass;
import passbook.lir.Slot;
import passbook.lir.Storage;
import passbook.view.draw.Band;
import passbook.view.draw.Glyph;
import passbook.view.draw.GlyphPlot;
import passbook.view.draw.Labels;
import passbook.view.draw.LirSubjects;
import passbook.view.draw.Palette;
import passbook.view.draw.Sheet;
import passbook.view.draw.Subject;

/** The top of the allocation chart: a row for each value, then fixed intervals and moves. */
final class IntervalRows {
  static final Glyph ON_STACK = Glyph.box(Palette.tint(Palette.ORANGE, 0.55), Palette.RED);

  private static final int MAX_VALUES = 60;
  private static final Glyph IN_REGISTER = Glyph.box(Palette.READ, Palette.BLUE);

  private static final Glyph NEEDS_REGISTER = tick(Glyph.fill(Palette.INK));
  private static final Glyph ANYWHERE = tick(Glyph.box(Palette.PAPER, Palette.INK));

  private final Allocation allocation;
  private final Lir lir;
  private final Band band;
  private final Sheet sheet;
  private final LirSubjects subjects;

  IntervalRows(Allocation allocation, LirSubjects subjects, Band band, Sheet sheet) {
    this.subjects = subjects;
    this.allocation = allocation;
    this.lir = allocation.lir();
    this.band = band;
    this.sheet = sheet;
  }

  /** A tick hangs on the bottom of a bar, clear of the bar's label. */
  private static Glyph tick(Glyph look) {
    return (graphics, area) ->
        look.paint(
            graphics, new Rectangle2D.Double(area.getCenterX() - 2.5, area.getMaxY() - 4.5, 5, 4));
  }

  void addTo(GlyphPlot plot) {
    Map<Integer, List<Interval>> byValue = new TreeMap<>();
    for (Interval interval : allocation.intervals()) {
      if (interval.ranges().stream().anyMatch(band::meets)) {
        byValue.computeIfAbsent(interval.value(), value -> new ArrayList<>()).add(interval);
      }
    }
    byValue.values().stream().limit(MAX_VALUES).forEach(children -> addValue(plot, children));
    if (byValue.size() > MAX_VALUES) {
      plot.addRow((byValue.size() - MAX_VALUES) + " more values");
    }
    addFixed(plot);
    addMoves(plot, "moves before", allocation::movesBefore);
    addMoves(plot, "moves on exit", this::movesOnExit);
  }

  private void addValue(GlyphPlot plot, List<Interval> children) {
    int value = children.get(0).value();
    int row = plot.addRow(lir.value(value).toString());
    plot.markRow(subjects.value(value).saying(subjects.why(value)), row);
    for (Interval child : children) {
      for (Interval.Range range : child.ranges()) {
        if (band.meets(range)) {
          plot.put(bar(child.storage()), row, range.from(), range.to());
        }
      }
      for (Interval.Use use : child.uses()) {
        if (band.contains(use.position())) {
          String tip =
              lir.value(value).name()
                  + " is used at "
                  + use.position()
                  + (use.needsRegister() ? ", in a register" : ", in any place");
          Glyph tick = use.needsRegister() ? NEEDS_REGISTER : ANYWHERE;
          plot.put(tick.then(Subject.remark(tip).glyph()), row, use.position(), use.position() + 1);
        }
      }
    }
  }

  private Glyph bar(Storage storage) {
    String name = storage.toString();
    if (storage instanceof Slot slot) {
      String brief = "[" + slot.offset() + "]";
      return sheet
          .key("on the stack", ON_STACK)
          .inset(0, 1.5)
          .then(Glyph.firstThatFits(Palette.INK, name, brief).raised(1));
    }
    return sheet
        .key("in a register", IN_REGISTER)
        .inset(0, 1.5)
        .then(Glyph.firstThatFits(Palette.INK, name).raised(1));
  }

  /**
   * The ranges of fixed intervals. Registers that are taken at the same ones, as by calls, share an
   * entry.
   */
  static Map<List<Interval.Range>, List<String>> fixedRanges(
      Allocation allocation, Predicate<Interval.Range> isShown) {
    Set<RegisterClass> classes = PressureLine.classesInUse(allocation.lir());
    Map<List<Interval.Range>, List<String>> takers = new LinkedHashMap<>();
    for (Interval.Fixed fixed : allocation.fixedIntervals()) {
      List<Interval.Range> ranges = fixed.ranges().stream().filter(isShown).toList();
      if (!ranges.isEmpty() && classes.contains(fixed.register().registerClass())) {
        takers.computeIfAbsent(ranges, same -> new ArrayList<>()).add(fixed.register().name());
      }
    }
    return takers;
  }

  private void addFixed(GlyphPlot plot) {
    fixedRanges(allocation, band::meets)
        .forEach(
            (ranges, names) -> {
              int row = plot.addRow("fixed " + String.join(" ", names));
              Glyph bar =
                  sheet.key(
                      "fixed: taken by a call or an operand",
                      Glyph.box(Palette.RULE, Palette.MUTED));
              ranges.forEach(range -> plot.put(bar.inset(0, 2.5), row, range.from(), range.to()));
            });
  }

  private List<Move> movesOnExit(int instruction) {
    int block = lir.blockOf(instruction);
    return instruction != lir.last(block)
        ? List.of()
        : lir.edgesFrom(block).stream().flatMap(edge -> allocation.movesOn(edge).stream()).toList();
  }

  private void addMoves(GlyphPlot plot, String label, IntFunction<List<Move>> movesAt) {
    int[] instructions =
        IntStream.range(band.from() / 2, band.to() / 2)
            .filter(instruction -> !movesAt.apply(instruction).isEmpty())
            .toArray();
    if (instructions.length == 0) {
      return;
    }
    int row = plot.addRow(label);
    for (int instruction : instructions) {
      List<Move> moves = movesAt.apply(instruction);
      List<String> letters = moves.stream().map(IntervalRows::letter).toList();
      String kinds = letters.stream().distinct().collect(joining());
      Glyph text = Glyph.firstThatFits(Palette.INK, String.join("", letters), kinds + "+", kinds);
      String tip =
          moves.stream()
              .map(move -> Labels.kind(move) + ": " + move.to() + " <- " + move.from())
              .collect(joining("\n"));
      plot.put(text.then(Subject.remark(tip).glyph()), row, 2 * instruction, 2 * instruction + 2);
    }
  }

  private static String letter(Move move) {
    return Labels.kind(move).substring(0, 1).toUpperCase(Locale.ROOT);
  }
}

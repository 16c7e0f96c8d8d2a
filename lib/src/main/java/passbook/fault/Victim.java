package passbook.fault;

import java.util.ArrayList;
import java.util.List;
import passbook.lir.Allocation;
import passbook.lir.Edge;
import passbook.lir.Interval;
import passbook.lir.Lir;
import passbook.lir.Move;
import passbook.lir.Register;
import passbook.lir.RegisterClass;
import passbook.lir.Slot;
import passbook.lir.Value;

/** The allocation that is to be broken, laid out for finding places. */
final class Victim {
  final Allocation allocation;
  final Lir lir;
  final List<Interval> intervals;
  final List<Interval> inRegisters;

  /** The gap before each instruction, then that on each edge. */
  final List<Gap> gaps = new ArrayList<>();

  Victim(Allocation allocation) {
    this.allocation = allocation;
    lir = allocation.lir();
    intervals = allocation.intervals();
    inRegisters =
        intervals.stream().filter(interval -> interval.storage() instanceof Register).toList();
    for (int index = 0; index < lir.instructions().size(); index++) {
      int departure = Math.max(2 * index - 1, lir.start(lir.blockOf(index)));
      gaps.add(new Gap(null, departure, 2 * index, allocation.movesBefore(index)));
    }
    for (Edge edge : lir.edges()) {
      gaps.add(
          new Gap(edge, lir.end(edge.from()) - 1, lir.start(edge.to()), allocation.movesOn(edge)));
    }
  }

  Gap on(Edge edge) {
    return gaps.get(lir.instructions().size() + edge.id());
  }

  Value valueOf(Interval interval) {
    return lir.value(interval.value());
  }

  /** The other registers of the class of an interval's value. */
  List<Register> alternatives(Interval interval) {
    return lir.machine().registers(RegisterClass.of(valueOf(interval).kind())).stream()
        .filter(register -> !register.equals(interval.storage()))
        .toList();
  }

  List<Interval> inRegistersAt(int position) {
    return inRegisters.stream()
        .filter(interval -> interval.from() <= position && position < interval.to())
        .filter(interval -> interval.covers(position))
        .toList();
  }

  /** Whether an interval's place was the allocator's choice, and not an instruction's demand. */
  boolean isMovable(Interval interval) {
    return lir.instruction(interval.from() / 2).operands().stream()
        .noneMatch(
            operand ->
                !operand.isRead()
                    && operand.value() == interval.value()
                    && operand.fixed() != null);
  }

  /** An offset beyond every spill slot. */
  int freeOffset() {
    return gaps.stream()
        .flatMap(gap -> gap.moves().stream().map(Move::to))
        .mapToInt(place -> place instanceof Slot slot ? slot.offset() + Long.BYTES : 0)
        .max()
        .orElse(0);
  }

  static boolean overlap(Interval first, Interval second) {
    return first.from() < second.to()
        && second.from() < first.to()
        && (first.ranges().stream().anyMatch(range -> second.covers(range.from()))
            || second.ranges().stream().anyMatch(range -> first.covers(range.from())));
  }
}

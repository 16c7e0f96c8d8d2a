package passbook.fault;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import passbook.graph.Kind;
import passbook.lir.Allocation;
import passbook.lir.Edge;
import passbook.lir.Interval;
import passbook.lir.Lir;
import passbook.lir.Move;
import passbook.lir.MoveSource;
import passbook.lir.Operand;
import passbook.lir.Phi;
import passbook.lir.Register;
import passbook.lir.Slot;
import passbook.lir.Storage;

/** A copy of an allocation under change, whose locations, moves and intervals are kept in step. */
final class BrokenCopy {
  private record Belief(List<Interval> intervals, List<Interval.Fixed> fixedIntervals)
      implements Allocation.Account {}

  private final Victim victim;
  private final Lir lir;
  private final Allocation.Builder builder;
  private final List<Interval> intervals;

  BrokenCopy(Victim victim) {
    this.victim = victim;
    lir = victim.lir;
    builder = victim.allocation.toBuilder();
    intervals = new ArrayList<>(victim.intervals);
  }

  Allocation build() {
    intervals.sort(Comparator.comparingInt(Interval::value).thenComparingInt(Interval::from));
    return builder
        .account(new Belief(List.copyOf(intervals), victim.allocation.fixedIntervals()))
        .build();
  }

  void setMoves(Gap gap, List<Move> moves) {
    Edge edge = gap.edge();
    if (edge == null) {
      builder.movesBefore(gap.arrival() / 2, moves);
    } else {
      builder.movesOn(edge, moves);
    }
  }

  /** Gives an interval another register, with the moves that lead into it and out of it. */
  void reassign(Interval interval, Register register) {
    relocate(interval, register);
    for (Gap gap : victim.gaps) {
      if (interval.covers(gap.departure()) || interval.covers(gap.arrival())) {
        setMoves(gap, redirect(gap, interval, register));
      }
    }
  }

  private List<Move> redirect(Gap gap, Interval interval, Register register) {
    Storage old = interval.storage();
    boolean leaves = interval.covers(gap.departure());
    boolean arrives = interval.covers(gap.arrival());
    List<Move> moves = new ArrayList<>();
    boolean written = false;
    for (Move move : gap.moves()) {
      boolean reads = move.from().equals(old) && (written ? arrives : leaves);
      boolean writes = move.to().equals(old);
      moves.add(
          new Move(
              reads ? register : move.from(),
              writes && arrives ? register : move.to(),
              move.kind()));
      written |= writes;
    }
    // Where both sides shared the old register, there was no move to redirect.
    Kind kind = victim.valueOf(interval).kind();
    if (!written && arrives && !leaves) {
      moves.add(new Move(old, register, kind));
    } else if (isAwaited(gap, interval) && (arrives || !written)) {
      moves.add(new Move(register, old, kind));
    }
    return moves;
  }

  /** Whether a fixed operand or another interval expects a value in an interval's place. */
  private boolean isAwaited(Gap gap, Interval interval) {
    Storage place = interval.storage();
    return lir.instruction(gap.arrival() / 2).operands().stream()
            .anyMatch(operand -> operand.isRead() && place.equals(operand.fixed()))
        || victim.inRegistersAt(gap.arrival()).stream()
            .anyMatch(other -> other.storage().equals(place) && !other.equals(interval));
  }

  /** Puts everything that is in some slots into others. */
  void replaceSlots(Map<Storage, Storage> replacements) {
    for (Interval interval : victim.intervals) {
      Storage replacement = replacements.get(interval.storage());
      if (replacement != null) {
        relocate(interval, replacement);
      }
    }
    for (Gap gap : victim.gaps) {
      List<Move> moves = new ArrayList<>();
      for (Move move : gap.moves()) {
        MoveSource from =
            move.from() instanceof Slot slot ? replacements.getOrDefault(slot, slot) : move.from();
        moves.add(new Move(from, replacements.getOrDefault(move.to(), move.to()), move.kind()));
      }
      setMoves(gap, moves);
    }
  }

  /** Believes a value to be in another register at one position, and inserts no move. */
  void misplace(Interval interval, int position, Register register) {
    intervals.remove(interval);
    addPart(interval, interval.from(), position);
    addPart(interval, position + 1, interval.to());
    relocate(part(interval, position, position + 1), register);
  }

  private void addPart(Interval interval, int from, int to) {
    if (from < to) {
      intervals.add(part(interval, from, to));
    }
  }

  private static Interval part(Interval interval, int from, int to) {
    return new Interval(
        interval.value(),
        interval.storage(),
        interval.ranges().stream()
            .filter(range -> range.from() < to && from < range.to())
            .map(
                range -> new Interval.Range(Math.max(range.from(), from), Math.min(range.to(), to)))
            .toList(),
        interval.uses().stream()
            .filter(use -> from <= use.position() && use.position() < to)
            .toList());
  }

  /** Changes the place of an interval, and of the operands and the phi that it covers. */
  private void relocate(Interval interval, Storage place) {
    intervals.remove(interval);
    intervals.add(new Interval(interval.value(), place, interval.ranges(), interval.uses()));
    for (Phi phi : lir.phis(lir.blockOf(interval.from() / 2))) {
      if (phi.value() == interval.value()
          && interval.storage().equals(victim.allocation.location(phi))) {
        builder.place(phi, place);
      }
    }
    for (int index = interval.from() / 2; 2 * index < interval.to(); index++) {
      List<Operand> operands = lir.instruction(index).operands();
      for (int number = 0; number < operands.size(); number++) {
        Operand operand = operands.get(number);
        if (operand.value() == interval.value()
            && operand.fixed() == null
            && interval.covers(2 * index + (operand.role() == Operand.Role.INPUT ? 0 : 1))) {
          builder.place(index, number, place);
        }
      }
    }
  }
}

package passbook.alloc;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import passbook.lir.Interval;
import passbook.lir.Lir;
import passbook.lir.Operand;
import passbook.lir.Register;

/** The positions at which clobbers and fixed operands take each register. */
final class FixedIntervals {
  private final Lir lir;
  private final Positions[] taken;

  /** Calls take every caller-saved register, so those share one list. */
  private final Positions calls = new Positions();

  /** For each register, the first position that takes it, from where the scan last asked. */
  private final int[] nextTaken;

  FixedIntervals(Lir lir) {
    this.lir = lir;
    taken = new Positions[lir.machine().registers().size()];
    nextTaken = new int[taken.length];
    Arrays.setAll(taken, register -> new Positions());
  }

  void clobber(List<Register> registers, int position) {
    if (registers.isEmpty()) {
      return;
    } else if (registers.equals(lir.machine().callerSaved())) {
      calls.add(position);
      return;
    }
    for (Register register : registers) {
      taken[register.id()].add(position);
    }
  }

  void block(Register register, Operand.Role role, int instruction) {
    if (role == Operand.Role.INPUT || role == Operand.Role.ALIVE) {
      taken[register.id()].add(2 * instruction);
    }
    if (role != Operand.Role.INPUT) {
      taken[register.id()].add(2 * instruction + 1);
    }
  }

  /**
   * Sets, for each of the registers, the first position at which a piece cannot be in it. Pieces
   * must come in order of their starts.
   */
  void findLimits(Piece piece, List<Register> registers, int[] limits) {
    // A temp or an output is written after the clobbers, so those of its instruction do not count.
    boolean isResult = piece.from % 2 == 1;
    int start = isResult ? piece.from + 1 : piece.from;
    int call = piece.firstCovered(calls, start);
    for (int index = 0; index < registers.size(); index++) {
      Register register = registers.get(index);
      int limit = firstTaken(register.id(), piece, start);
      limits[register.id()] = register.callerSaved() ? Math.min(limit, call) : limit;
    }
    List<Operand> operands = isResult ? lir.instruction(piece.from / 2).operands() : List.of();
    for (int number = 0; number < operands.size(); number++) {
      Operand operand = operands.get(number);
      if (operand.fixed() instanceof Register register
          && operand.role() != Operand.Role.INPUT
          && operand.value() != piece.value()) {
        limits[register.id()] = piece.from;
      }
    }
  }

  private int firstTaken(int register, Piece piece, int start) {
    Positions own = taken[register];
    if (nextTaken[register] < start) {
      nextTaken[register] = own.get(own.countBelow(start));
    }
    return nextTaken[register] >= piece.to ? Positions.NEVER : piece.firstCovered(own, start);
  }

  List<Interval.Fixed> toIntervals() {
    List<Interval.Fixed> intervals = new ArrayList<>();
    for (Register register : lir.machine().registers()) {
      BitSet positions = new BitSet();
      mark(positions, taken[register.id()]);
      if (register.callerSaved()) {
        mark(positions, calls);
      }
      List<Interval.Range> ranges = new ArrayList<>();
      for (int from = positions.nextSetBit(0), to; from >= 0; from = positions.nextSetBit(to)) {
        to = positions.nextClearBit(from);
        ranges.add(new Interval.Range(from, to));
      }
      if (!ranges.isEmpty()) {
        intervals.add(new Interval.Fixed(register, ranges));
      }
    }
    return List.copyOf(intervals);
  }

  private static void mark(BitSet set, Positions positions) {
    for (int index = 0; index < positions.size(); index++) {
      set.set(positions.get(index));
    }
  }
}

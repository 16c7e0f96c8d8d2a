package passbook.alloc;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import passbook.lir.Interval;
import passbook.lir.Lir;
import passbook.lir.Operand;
import passbook.lir.Register;

/** The positions at which clobbers and fixed operands take each register. */
final class FixedIntervals {
  private final Lir lir;

  /** By register; null for one that nothing but calls takes. */
  private final @Nullable Positions[] taken;

  /** Calls take every caller-saved register, so those share one list. */
  private final Positions calls = new Positions();

  /** For each register, the first position that takes it, from where the scan last asked. */
  private final int[] nextTaken;

  /** The registers that other operands hold as the current piece is written. */
  private final BitSet heldAtStart = new BitSet();

  /** The first position at which clobbers count for the current piece. */
  private int start;

  /** The first call that the current piece lives across. */
  private int firstCall;

  FixedIntervals(Lir lir) {
    this.lir = lir;
    taken = new Positions[lir.machine().registers().size()];
    nextTaken = new int[taken.length];
  }

  void clobber(List<Register> registers, int position) {
    if (registers.isEmpty()) {
      return;
    } else if (registers.equals(lir.machine().callerSaved())) {
      calls.add(position);
      return;
    }
    for (Register register : registers) {
      take(register, position);
    }
  }

  void block(Register register, Operand.Role role, int instruction) {
    if (role == Operand.Role.INPUT || role == Operand.Role.ALIVE) {
      take(register, 2 * instruction);
    }
    if (role != Operand.Role.INPUT) {
      take(register, 2 * instruction + 1);
    }
  }

  private void take(Register register, int position) {
    Positions own = taken[register.id()];
    if (own == null) {
      own = new Positions();
      taken[register.id()] = own;
    }
    own.add(position);
  }

  /** Makes a piece the current one. Pieces must come in order of their starts. */
  void turnTo(Piece piece) {
    // A temp or an output is written after the clobbers, so those of its instruction do not count.
    boolean isResult = Positions.isWrite(piece.from);
    start = isResult ? piece.from + 1 : piece.from;
    firstCall = piece.firstCovered(calls, start);
    heldAtStart.clear();
    List<Operand> operands = isResult ? lir.instruction(piece.from / 2).operands() : List.of();
    for (int number = 0; number < operands.size(); number++) {
      Operand operand = operands.get(number);
      if (operand.role() != Operand.Role.INPUT
          && operand.fixed() instanceof Register register
          && operand.value() != piece.value()) {
        heldAtStart.set(register.id());
      }
    }
  }

  /** The first position at which a fixed interval keeps the current piece out of a register. */
  int limit(Register register, Piece current) {
    if (heldAtStart.get(register.id())) {
      return current.from;
    }
    int limit = firstTaken(register.id(), current);
    return register.callerSaved() ? Math.min(limit, firstCall) : limit;
  }

  private int firstTaken(int register, Piece current) {
    Positions own = taken[register];
    if (own == null) {
      return Positions.NEVER;
    } else if (nextTaken[register] < start) {
      nextTaken[register] = own.get(own.countBelow(start));
    }
    return current.firstCovered(own, Math.max(start, nextTaken[register]));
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

  private static void mark(BitSet set, @Nullable Positions positions) {
    for (int index = 0; positions != null && index < positions.size(); index++) {
      set.set(positions.get(index));
    }
  }
}

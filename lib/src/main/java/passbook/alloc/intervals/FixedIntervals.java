package passbook.alloc.intervals;

import static passbook.alloc.intervals.Positions.NEVER;

import java.util.ArrayList;
import java.util.Arrays;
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
  private final @Nullable PositionList[] taken;

  /** Calls take every caller-saved register, so those share one list. */
  private final PositionList calls = new PositionList();

  FixedIntervals(Lir lir) {
    this.lir = lir;
    taken = new PositionList[lir.machine().registers().size()];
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
    PositionList own = taken[register.id()];
    if (own == null) {
      own = new PositionList();
      taken[register.id()] = own;
    }
    own.add(position);
  }

  int[] blockedFrom(LiveInterval interval) {
    // A temp or an output is written after the clobbers, so those of its instruction do not count.
    boolean isResult = Positions.isWrite(interval.from());
    int start = isResult ? interval.from() + 1 : interval.from();
    int firstCall = interval.firstCovered(calls, start);
    int[] blocked = new int[taken.length];
    List<Register> registers = interval.registers();
    int first = registers.get(0).id();
    int end = first + registers.size();
    Arrays.fill(blocked, first, end, NEVER);
    for (int id = first;
        firstCall != NEVER && id < end && registers.get(id - first).callerSaved();
        id++) {
      blocked[id] = firstCall;
    }
    for (int id = first; id < end; id++) {
      PositionList own = taken[id];
      if (own != null) {
        blocked[id] = Math.min(blocked[id], interval.firstCovered(own, start));
      }
    }
    List<Operand> operands = isResult ? lir.instruction(interval.from() / 2).operands() : List.of();
    for (int number = 0; number < operands.size(); number++) {
      Operand operand = operands.get(number);
      if (operand.role() != Operand.Role.INPUT
          && operand.fixed() instanceof Register register
          && operand.value() != interval.value().id()) {
        blocked[register.id()] = Math.min(blocked[register.id()], interval.from());
      }
    }
    return blocked;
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

  private static void mark(BitSet set, @Nullable PositionList positions) {
    for (int index = 0; positions != null && index < positions.size(); index++) {
      set.set(positions.get(index));
    }
  }
}

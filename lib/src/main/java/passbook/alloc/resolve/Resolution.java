package passbook.alloc.resolve;

import java.util.List;
import passbook.alloc.intervals.Intervals;
import passbook.alloc.intervals.Lifetime;
import passbook.alloc.intervals.LiveInterval;
import passbook.cfg.Ints;
import passbook.lir.Allocation;
import passbook.lir.AllocationDecision;
import passbook.lir.Edge;
import passbook.lir.Immediate;
import passbook.lir.Lir;
import passbook.lir.MoveSource;
import passbook.lir.Operand;
import passbook.lir.Phi;
import passbook.lir.Register;
import passbook.lir.Storage;
import passbook.source.Interruption;

/**
 * Turns intervals into an allocation: a slot for each spilled value, a location for each operand,
 * and the moves that join the intervals of a value within blocks and across edges, feed phis, and
 * load fixed operands. A bad choice of places is kept as it was made, for a verifier to find.
 */
public final class Resolution {
  private final Lir lir;
  private final Intervals intervals;
  private final Allocation.Builder builder;
  private final SpillSlots slots;
  private final PendingMoves moves;
  private final SpillStores stores;

  private Resolution(Intervals intervals) {
    this.intervals = intervals;
    lir = intervals.lir();
    builder = Allocation.builder(lir);
    slots = new SpillSlots(intervals);
    moves = new PendingMoves(intervals);
    stores = new SpillStores(intervals, slots, moves);
  }

  /** Requires that each interval has a register or is on the stack. */
  public static Allocation resolve(Intervals intervals) {
    return new Resolution(intervals).resolve();
  }

  private Allocation resolve() {

    for (int index = 0; index < lir.instructions().size(); index++) {
      placeOperands(index);
    }
    for (Lifetime lifetime : intervals.lifetimes()) {
      if (lifetime.isSplit()) {
        joinIntervals(lifetime);
      }
    }
    for (Edge edge : lir.edges()) {
      Interruption.poll();
      joinAcross(edge);
      feedPhis(edge);
    }
    List<AllocationDecision> stored = stores.place();
    moves.emit(builder, slots.frameBytes());
    return builder.account(new IntervalAccount(intervals, slots, stored)).build();
  }

  private void placeOperands(int index) {
    List<Operand> operands = lir.instruction(index).operands();
    for (int number = 0; number < operands.size(); number++) {
      Operand operand = operands.get(number);
      if (operand.needsLocation()) {
        builder.place(index, number, locate(index, operand));
      }
    }
  }

  private Storage locate(int index, Operand operand) {
    Storage fixed = operand.fixed();
    if (fixed != null) {
      if (operand.isRead()) {
        moves.add(index, source(operand, 2 * index - 1), fixed, lir.kind(operand));
      }
      return fixed;
    }
    Lifetime lifetime = intervals.lifetime(operand.value());
    if (operand.isRead() && operand.constraint() == Operand.Constraint.STACK) {
      storeBefore(index, lifetime);
      return slots.of(lifetime);
    }
    return slots.storageAt(
        lifetime, operand.role() == Operand.Role.INPUT ? 2 * index : 2 * index + 1);
  }

  private MoveSource source(Operand operand, int position) {
    Immediate immediate = operand.immediate();
    return immediate == null
        ? slots.storageAt(intervals.lifetime(operand.value()), position)
        : immediate;
  }

  /** Where a value is as the moves before an instruction begin. */
  private Storage before(int instruction, Lifetime lifetime) {
    return slots.storageAt(
        lifetime, Math.max(2 * instruction - 1, lir.start(lir.blockOf(instruction))));
  }

  private void storeBefore(int instruction, Lifetime lifetime) {
    if (before(instruction, lifetime) instanceof Register register) {
      stores.needBefore(instruction, lifetime, register);
    }
  }

  private void joinIntervals(Lifetime lifetime) {
    List<LiveInterval> parts = lifetime.intervals();
    for (int index = 1; index < parts.size(); index++) {
      LiveInterval interval = parts.get(index);
      Storage place = slots.storage(interval);
      int instruction = interval.from() / 2;
      if (interval.from() == lir.start(lir.blockOf(instruction))) {
        continue;
      }
      if (interval.isOnStack()) {
        storeBefore(instruction, lifetime);
      } else {
        moves.add(instruction, before(instruction, lifetime), place, lifetime.value().kind());
      }
    }
  }

  private void joinAcross(Edge edge) {
    Ints live = intervals.liveness().liveIn(edge.to());
    int exit = lir.end(edge.from()) - 1;
    int entry = lir.start(edge.to());
    for (int index = 0; index < live.size(); index++) {
      Lifetime lifetime = intervals.lifetime(live.get(index));
      LiveInterval arriving = lifetime.intervalAt(entry);
      if (arriving.from() <= exit && exit < arriving.to()) {
        continue;
      }
      LiveInterval leaving = lifetime.intervalAt(exit);
      if (!arriving.isOnStack()) {
        moves.add(
            moves.point(edge),
            slots.storage(leaving),
            slots.storage(arriving),
            lifetime.value().kind());
      } else if (slots.storage(leaving) instanceof Register register) {
        stores.needOn(edge, lifetime, register);
      }
    }
  }

  private void feedPhis(Edge edge) {
    for (Phi phi : lir.phis(edge.to())) {
      Lifetime result = intervals.lifetime(phi.value());
      Storage place = slots.storageAt(result, result.from());
      MoveSource input = source(phi.inputs().get(edge.input()), lir.end(edge.from()) - 1);
      builder.place(phi, place);
      moves.add(moves.point(edge), input, place, result.value().kind());
    }
  }
}

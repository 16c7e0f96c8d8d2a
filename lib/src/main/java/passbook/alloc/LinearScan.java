package passbook.alloc;

import java.util.Collections;
import java.util.List;
import passbook.graph.Schedule;
import passbook.lir.Allocation;
import passbook.lir.AllocationDecision;
import passbook.lir.Interval;
import passbook.lir.Lir;
import passbook.lir.Machine;
import passbook.source.Internal;

/**
 * Linear scan register allocation on SSA form, after Wimmer and Mössenböck (2005) and Wimmer and
 * Franz (2010). {@code Lifetimes} finds where values are live and used, {@code Scan} splits them
 * and hands out registers, and {@code Resolution} inserts the moves.
 *
 * <p>Requires well-formed LIR, in which no instruction needs more registers than the machine has.
 * Guarantees that each operand is where its constraint demands, and records why. Leaves the LIR
 * alone.
 */
public final class LinearScan {
  private LinearScan() {}

  /** Lowers a schedule for a machine, and allocates it. */
  public static Allocation allocate(Schedule schedule, Machine machine) {
    return allocate(Lowering.lower(schedule, machine));
  }

  /** Allocates, and spills the value that is used furthest ahead. */
  public static Allocation allocate(Lir lir) {
    return allocate(lir, SpillHeuristic.FURTHEST_USE);
  }

  /** Allocates, and asks a heuristic which value to spill. */
  public static Allocation allocate(Lir lir, SpillHeuristic heuristic) {
    Lifetimes lifetimes = new Lifetimes(lir);
    LoopLayout layout = new LoopLayout(lir);
    Scan scan = new Scan(lir, lifetimes, layout, heuristic);
    scan.finish();
    return new Resolution(lir, lifetimes, layout)
        .resolve(scan.decisions)
        .account(new Account(lir, lifetimes, scan.decisions))
        .build();
  }

  /** The same run, to be looked at step by step. */
  @Internal
  public static ScanTrace trace(Lir lir, SpillHeuristic heuristic) {
    return new ScanTrace(lir, heuristic);
  }

  private record Account(Lir lir, Lifetimes lifetimes, List<AllocationDecision> made)
      implements Allocation.Account {
    @Override
    public List<Interval> intervals() {
      return lir.values().stream()
          .flatMap(value -> lifetimes.of(value.id()).pieces.stream())
          .map(Piece::toInterval)
          .toList();
    }

    @Override
    public List<Interval.Fixed> fixedIntervals() {
      return lifetimes.fixed.toIntervals();
    }

    @Override
    public List<AllocationDecision> decisions() {
      return Collections.unmodifiableList(made);
    }
  }
}

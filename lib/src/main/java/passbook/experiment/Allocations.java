package passbook.experiment;

import passbook.alloc.LinearScan;
import passbook.alloc.Lowering;
import passbook.alloc.RegisterAllocator;
import passbook.alloc.SpillHeuristic;
import passbook.graph.Schedule;
import passbook.lir.Allocation;
import passbook.lir.Lir;
import passbook.lir.Machine;

/** Allocates registers as a variant says: by its allocator, or with its spill heuristic. */
public final class Allocations {
  private static final Machine DEFAULT_MACHINE = Machine.generic(8);

  private Allocations() {}

  /** Allocates LIR, for the machine that it was lowered for. */
  public static Allocation allocate(Lir lir, Variant variant) {
    SpillHeuristic heuristic =
        variant.choice(SpillHeuristic.class).orElse(SpillHeuristic.FURTHEST_USE);
    return variant
        .choice(RegisterAllocator.class)
        .orElse(code -> LinearScan.allocate(code, heuristic))
        .run(lir);
  }

  /** Lowers a schedule for a machine, whichever the variant names, and allocates it. */
  public static Allocation allocate(Schedule schedule, Machine machine, Variant variant) {
    return allocate(Lowering.lower(schedule, machine), variant);
  }

  /** The machine that a variant names, or else one with 8 registers in each class. */
  public static Machine machine(Variant variant) {
    return variant.choice(Machine.class).orElse(DEFAULT_MACHINE);
  }

  /** Whether a variant has an allocator or a spill heuristic of its own. */
  public static boolean isChangedBy(Variant variant) {
    return variant.choice(RegisterAllocator.class).isPresent()
        || variant.choice(SpillHeuristic.class).isPresent();
  }
}

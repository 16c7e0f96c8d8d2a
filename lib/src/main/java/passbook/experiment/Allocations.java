package passbook.experiment;

import passbook.alloc.LinearScan;
import passbook.alloc.Lowering;
import passbook.alloc.RegisterAllocator;
import passbook.alloc.ScanAllocator;
import passbook.alloc.ScanTrace;
import passbook.alloc.SpillHeuristic;
import passbook.graph.Schedule;
import passbook.lir.Allocation;
import passbook.lir.Lir;
import passbook.lir.Machine;
import passbook.source.Internal;
import passbook.source.PassbookException;

/** Allocates registers as a variant says: by its allocator, or with its spill heuristic. */
public final class Allocations {
  private static final Machine DEFAULT_MACHINE = Machine.generic(8);

  private Allocations() {}

  /** Allocates LIR, for the machine that it was lowered for. */
  public static Allocation allocate(Lir lir, Variant variant) {
    RegisterAllocator allocator = allocator(variant);
    Allocation allocation =
        allocator instanceof ScanAllocator scan
            ? scan.run(lir, heuristic(scan, variant))
            : allocator.run(lir);
    if (allocation == null) {
      throw new PassbookException(
          "the allocator of '" + variant.name() + "' gave null, not an allocation");
    }
    return variant.choices().isEmpty()
        ? allocation
        : allocation.toBuilder().options(variant.choices()).build();
  }

  /** Lowers a schedule for a machine, whichever the variant names, and allocates it. */
  public static Allocation allocate(Schedule schedule, Machine machine, Variant variant) {
    return allocate(Lowering.lower(schedule, machine), variant);
  }

  /** The variant's scan, to be looked at step by step. */
  @Internal
  public static ScanTrace trace(Lir lir, Variant variant) {
    if (!(allocator(variant) instanceof ScanAllocator scan)) {
      throw new PassbookException(
          "the allocator of '"
              + variant.name()
              + "' is no linear scan, so it has no steps: chart its allocation");
    }
    return new ScanTrace(lir, scan, heuristic(scan, variant));
  }

  private static RegisterAllocator allocator(Variant variant) {
    return variant.choice(RegisterAllocator.class).orElse(new LinearScan());
  }

  private static SpillHeuristic heuristic(ScanAllocator scan, Variant variant) {
    return variant.choice(SpillHeuristic.class).orElse(scan::spillCost);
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

package passbook.notebook;

import org.jspecify.annotations.Nullable;
import passbook.alloc.Allocator;
import passbook.alloc.LinearScan;
import passbook.alloc.Lowering;
import passbook.alloc.SpillHeuristic;
import passbook.experiment.Allocations;
import passbook.experiment.Runs;
import passbook.experiment.Variant;
import passbook.experiment.Verifiers;
import passbook.fault.Fault;
import passbook.fault.Injection;
import passbook.graph.Schedule;
import passbook.lir.Allocation;
import passbook.lir.Lir;
import passbook.lir.Machine;
import passbook.run.Interpreter;
import passbook.run.Outcome;
import passbook.verify.IntervalVerdict;
import passbook.verify.IntervalVerifier;
import passbook.verify.RegisterVerdict;
import passbook.verify.SymbolicVerifier;

/** Register allocation: lowering, allocating, verifying and running. */
abstract class AllocationCalls extends ScheduleCalls {
  /**
   * Runs an allocation on registers and stack slots, right or wrong. The result also has the
   * spills, reloads and moves executed.
   */
  public static Outcome run(Allocation allocation, @Nullable Object... arguments) {
    return Runs.run(allocation, arguments);
  }

  /** The interpreter that {@code run} uses for an allocation, to give it another step limit. */
  public static Interpreter interpreter(Allocation allocation) {
    return Runs.interpreter(allocation);
  }

  /** Lowers a schedule and allocates it by linear scan, with so many registers in each class. */
  public static Allocation allocate(Schedule schedule, int registers) {
    return LinearScan.allocate(schedule, Machine.generic(registers));
  }

  /** As {@link #allocate(Schedule, int)}, for a machine such as {@code Machine.x86()}. */
  public static Allocation allocate(Schedule schedule, Machine machine) {
    return LinearScan.allocate(schedule, machine);
  }

  /** Allocates LIR, lowered or written by hand, by linear scan. */
  public static Allocation allocate(Lir lir) {
    return LinearScan.allocate(lir);
  }

  /** Allocates a schedule as a variant says, with so many registers in each class. */
  public static Allocation allocate(Schedule schedule, int registers, Variant variant) {
    return allocate(schedule, Machine.generic(registers), variant);
  }

  /** Allocates a schedule as a variant says, for a machine. */
  public static Allocation allocate(Schedule schedule, Machine machine, Variant variant) {
    return Allocations.allocate(schedule, machine, variant);
  }

  /** Allocates a schedule as a variant says, for the machine that it names or with 8 registers. */
  public static Allocation allocate(Schedule schedule, Variant variant) {
    return allocate(schedule, Allocations.machine(variant), variant);
  }

  /** Allocates LIR as a variant says. */
  public static Allocation allocate(Lir lir, Variant variant) {
    return Allocations.allocate(lir, variant);
  }

  /**
   * Linear scan with your own cost of spilling, as in {@code linearScan(lir, value ->
   * value.usesLeft())}.
   */
  public static Allocation linearScan(Lir lir, SpillHeuristic heuristic) {
    return new LinearScan().run(lir, heuristic);
  }

  /**
   * Allocates with your own allocator, as in {@code allocate(lir, homes ->
   * homes.values().forEach(homes::spill))}.
   */
  public static Allocation allocate(Lir lir, Allocator allocator) {
    return allocator.run(lir);
  }

  /**
   * Turns a schedule into instructions over virtual values, for so many registers in each class.
   */
  public static Lir lower(Schedule schedule, int registers) {
    return lower(schedule, Machine.generic(registers));
  }

  /** As {@link #lower(Schedule, int)}, for a machine such as {@code Machine.riscV()}. */
  public static Lir lower(Schedule schedule, Machine machine) {
    return Lowering.lower(schedule, machine);
  }

  /** Checks that each instruction finds the values that it wants where it looks for them. */
  public static RegisterVerdict verify(Allocation allocation) {
    return SymbolicVerifier.verify(allocation);
  }

  /** The same, by a variant's verifier, as after {@code %load SymbolicVerifier}. */
  public static RegisterVerdict verify(Allocation allocation, Variant variant) {
    return Verifiers.verify(allocation, variant);
  }

  /**
   * Checks an allocation as Graal does, by the allocator's own intervals. It misses some faults.
   */
  public static IntervalVerdict verifyIntervals(Allocation allocation) {
    return IntervalVerifier.verify(allocation);
  }

  /** The same, by a variant's verifier, as after {@code %load IntervalVerifier}. */
  public static IntervalVerdict verifyIntervals(Allocation allocation, Variant variant) {
    return Verifiers.verifyIntervals(allocation, variant);
  }

  /** A copy of an allocation with one fault in it. Prints what was changed. */
  public static Allocation inject(Allocation allocation, Fault fault) {
    return inject(allocation, fault, 0);
  }

  /** The same, at the place that a seed picks. */
  public static Allocation inject(Allocation allocation, Fault fault, long seed) {
    Injection injection = fault.inject(allocation, seed);
    System.out.println(injection);
    return injection.allocation();
  }
}

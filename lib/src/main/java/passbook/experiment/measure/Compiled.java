package passbook.experiment.measure;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import passbook.experiment.Allocations;
import passbook.experiment.Pipeline;
import passbook.experiment.Variant;
import passbook.experiment.VariantSweep.Score;
import passbook.graph.Graph;
import passbook.graph.Schedule;
import passbook.lir.Allocation;
import passbook.lir.Machine;
import passbook.source.Interruption;
import passbook.source.PassbookException;
import passbook.verify.RegisterVerdict;
import passbook.verify.ScheduleChecker;
import passbook.verify.ScheduleVerdict;
import passbook.verify.SymbolicVerifier;

/** A method as a variant compiles it, and the time that took, from graph to allocation. */
record Compiled(Schedule schedule, Allocation allocation, long microseconds) {
  static Compiled of(Graph graph, Variant variant) {
    long start = System.nanoTime();
    Schedule schedule = Pipeline.schedule(graph, variant);
    Allocation allocation = Allocations.allocate(schedule, Allocations.machine(variant), variant);
    return new Compiled(schedule, allocation, microsecondsSince(start));
  }

  Compiled orFaster(Compiled again) {
    return again.microseconds < microseconds ? again : this;
  }

  static long microsecondsSince(long nanoTime) {
    return (System.nanoTime() - nanoTime) / 1000;
  }

  /** What the shipped checkers say against it. A variant does not get to judge itself. */
  Optional<String> objection() {
    ScheduleVerdict placement = ScheduleChecker.check(schedule);
    if (!placement.isLegal()) {
      return Optional.of(schedule.graph().method() + ": " + placement);
    }
    RegisterVerdict registers = SymbolicVerifier.verify(allocation);
    return registers.isValid()
        ? Optional.empty()
        : Optional.of(schedule.graph().method() + ": " + registers);
  }

  /** The allocations if some variant is about registers, and otherwise the plainer schedules. */
  static List<?> toCompare(Graph graph, List<Variant> variants) {
    List<Machine> machines = variants.stream().map(Allocations::machine).toList();
    boolean aboutRegisters =
        variants.stream().anyMatch(Allocations::isChangedBy)
            || machines.stream().map(Machine::toString).distinct().count() > 1;
    return variants.stream()
        .map(
            variant ->
                aboutRegisters ? of(graph, variant).allocation : Pipeline.schedule(graph, variant))
        .toList();
  }

  /** A pass that fails on one program is wrong there, and the sweep goes on. */
  static Score unlessItFails(Supplier<Score> measurement) {
    try {
      return measurement.get();
    } catch (Interruption stop) {
      throw stop;
    } catch (RuntimeException | AssertionError | StackOverflowError failure) {
      return Score.wrong(
          failure instanceof PassbookException
              ? String.valueOf(failure.getMessage())
              : "a pass threw " + failure,
          List.of(failure.getStackTrace()));
    }
  }
}

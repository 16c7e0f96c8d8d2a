package passbook.experiment;

import org.jspecify.annotations.Nullable;
import passbook.alloc.LinearScan;
import passbook.graph.Graph;
import passbook.graph.Method;
import passbook.graph.Program;
import passbook.graph.Schedule;
import passbook.lir.Allocation;
import passbook.option.Option;
import passbook.run.Interpreter;
import passbook.run.Outcome;
import passbook.source.Internal;
import passbook.source.PassbookException;

/** Joins the interpreter to the pipeline, which schedules the methods that a run calls. */
public final class Runs {
  private Runs() {}

  /** Runs a schedule. Its callees get its strategy, its memory mode and its variant. */
  public static Outcome run(Schedule schedule, @Nullable Object... arguments) {
    return interpreter(schedule).run(schedule, arguments);
  }

  /** The interpreter that {@link #run} uses for a schedule. */
  public static Interpreter interpreter(Schedule schedule) {
    return interpreter(schedule.graph().program(), Options.inheritedFrom(schedule));
  }

  /** An interpreter that schedules a program's methods under some options. */
  public static Interpreter interpreter(Program program, Options options) {
    return new Interpreter(method -> schedule(program, method, options))
        .withAllocator(LinearScan::allocate);
  }

  /**
   * Runs an allocation. Its callees are compiled by the variant that made it, for the same machine.
   */
  public static Outcome run(Allocation allocation, @Nullable Object... arguments) {
    return interpreter(allocation).run(allocation, arguments);
  }

  /** The interpreter that {@link #run} uses for an allocation. */
  public static Interpreter interpreter(Allocation allocation) {
    Variant variant = Variant.DEFAULT.with(allocation.options().toArray(Option[]::new));
    return interpreter(allocation.lir().program(), Options.of(variant))
        .withAllocator((callee, machine) -> Allocations.allocate(callee, machine, variant));
  }

  /** The schedule of a method that is about to run. */
  @Internal
  public static Schedule schedule(Program program, Method method, Options options) {
    Graph graph =
        program
            .graph(method)
            .orElseThrow(
                () -> new PassbookException("cannot run " + method + ": its code is not at hand"));
    return Pipeline.schedule(graph, options);
  }
}

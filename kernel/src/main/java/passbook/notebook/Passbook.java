package passbook.notebook;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import passbook.alloc.Allocator;
import passbook.alloc.LinearScan;
import passbook.alloc.Lowering;
import passbook.alloc.SpillHeuristic;
import passbook.experiment.GraphText;
import passbook.experiment.Options;
import passbook.experiment.Pipeline;
import passbook.experiment.Runs;
import passbook.experiment.ZonePipeline;
import passbook.fault.Fault;
import passbook.fault.Injection;
import passbook.frontend.jvm.JavaProgram;
import passbook.frontend.llvm.model.Detection;
import passbook.graph.Graph;
import passbook.graph.GraphBuilder;
import passbook.graph.Node;
import passbook.graph.Program;
import passbook.graph.ReadExplanation;
import passbook.graph.Schedule;
import passbook.ir.IrModule;
import passbook.lir.Allocation;
import passbook.lir.Lir;
import passbook.lir.Machine;
import passbook.opt.Feature;
import passbook.opt.Inliner;
import passbook.opt.Option;
import passbook.run.Interpreter;
import passbook.run.Outcome;
import passbook.run.scop.Replay;
import passbook.run.scop.ReplayVerdict;
import passbook.schedule.HandPlacement;
import passbook.schedule.Placer;
import passbook.scop.Granularity;
import passbook.scop.Scop;
import passbook.shell.Session;
import passbook.source.SourceText;
import passbook.verify.IntervalVerdict;
import passbook.verify.IntervalVerifier;
import passbook.verify.Legality;
import passbook.verify.RegisterVerdict;
import passbook.verify.ScheduleChecker;
import passbook.verify.SymbolicVerifier;
import passbook.view.Picture;
import passbook.view.Views;
import passbook.zone.PassResult;
import passbook.zone.ZoneOptions;
import passbook.zone.ZonePass;
import passbook.zone.Zones;

/** The calls that every notebook has imported. */
public final class Passbook {
  private Passbook() {}

  /**
   * The graph of a method, from its bytecode as it was last defined in a cell. The name is as in
   * {@code pick}, {@code Demo.pick}, {@code java.util.HashMap.getNode} or, to choose among
   * overloads, {@code Arrays.binarySearch0([IIII)I}.
   */
  public static Graph graph(String method) {
    return program().graph(method);
  }

  /** The graph of a method with {@code FRAME_STATES}, after {@code INLINE}, or both. */
  public static Graph graph(String method, Feature... features) {
    List<Feature> wanted = List.of(features);
    Graph graph =
        (wanted.contains(Feature.FRAME_STATES) ? program().withFrameStates() : program())
            .graph(method);
    return wanted.contains(Feature.INLINE) ? Inliner.run(graph) : graph;
  }

  /**
   * The graph of a function of a program, as in {@code graph(p, "main")} after {@code %%bril p}.
   */
  public static Graph graph(Program program, String function) {
    return program.graph(function);
  }

  /** The one graph in a text, as in {@code graph(dataset("kills.graph"))}. */
  public static Graph graph(SourceText text) {
    return GraphText.parse(text, program()).only();
  }

  /** The graph of a method of a class, as in {@code graph(HashMap.class, "hash")}. */
  public static Graph graph(Class<?> owner, String method) {
    return graph(owner.getName().replaceFirst("^REPL\\.\\$JShell\\$\\w+\\$", "") + "." + method);
  }

  /**
   * Canonicalises a graph, floats its reads and schedules it. The options are a {@link Strategy}
   * and a {@link MemoryMode}, as in {@code schedule(g, LATEST)}; the defaults are {@code
   * OUT_OF_LOOPS} and {@code OPTIMAL}. A {@link CasMode}, {@code INLINE} and {@code FRAME_STATES}
   * may be given too.
   */
  public static Schedule schedule(Graph graph, Option... options) {
    return Pipeline.schedule(graph, options);
  }

  /**
   * Runs a schedule in scheduled order, legal or not, as in {@code run(s, new Box(), 1)}. The
   * result has the value or the exception, and the reads executed.
   */
  public static Outcome run(Schedule schedule, @Nullable Object... arguments) {
    return Runs.run(schedule, arguments);
  }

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

  /**
   * What {@code run} uses, to raise its limit: {@code interpreter(s).withMaxSteps(n).run(s, 1)}.
   */
  public static Interpreter interpreter(Schedule schedule) {
    return Runs.interpreter(schedule);
  }

  /**
   * Schedules with a lambda that picks each floating node's block, as in {@code c -> c.latest()}.
   */
  public static Schedule schedule(Graph graph, Placer placer) {
    return HandPlacement.schedule(Pipeline.prepare(graph, Options.DEFAULT), placer);
  }

  /** A builder whose graph can name the notebook's classes and methods. */
  public static GraphBuilder builder(String name) {
    return new GraphBuilder(name, program());
  }

  /** A read's earliest, latest and chosen block and its kill. Name it as "x" or "box.a". */
  public static ReadExplanation why(Schedule schedule, String read) {
    return schedule.why(read);
  }

  public static ReadExplanation why(Schedule schedule, int readId) {
    return schedule.why("n" + readId);
  }

  public static ReadExplanation why(Schedule schedule, Node read) {
    return schedule.why(read);
  }

  /** The schedule with a read in another block, legal or not: {@code verify} tells. */
  public static Schedule move(Schedule schedule, String read, int block) {
    return move(schedule, why(schedule, read).decision().read(), block);
  }

  public static Schedule move(Schedule schedule, int readId, int block) {
    return move(schedule, "n" + readId, block);
  }

  public static Schedule move(Schedule schedule, Node read, int block) {
    return HandPlacement.move(schedule, read, block);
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

  /**
   * Linear scan with your own cost of spilling, as in {@code linearScan(lir, value ->
   * value.usesLeft())}.
   */
  public static Allocation linearScan(Lir lir, SpillHeuristic heuristic) {
    return LinearScan.allocate(lir, heuristic);
  }

  /**
   * Allocates with your own allocator, as in {@code allocate(lir, homes ->
   * homes.values().forEach(homes::spill))}.
   */
  public static Allocation allocate(Lir lir, Allocator allocator) {
    return allocator.allocate(lir);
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

  /** Checks a schedule on every path: its inputs, guards, uses and kills. */
  public static Legality verify(Schedule schedule) {
    return ScheduleChecker.check(schedule);
  }

  /** Checks that each instruction finds the values that it wants where it looks for them. */
  public static RegisterVerdict verify(Allocation allocation) {
    return SymbolicVerifier.verify(allocation);
  }

  /**
   * Checks an allocation as Graal does, by the allocator's own intervals. It misses some faults.
   */
  public static IntervalVerdict verifyIntervals(Allocation allocation) {
    return IntervalVerifier.verify(allocation);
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

  /**
   * Charts where each read could go, what stops it and where it went, in schedules of one graph.
   */
  public static Picture chart(Schedule... schedules) {
    return Views.chart(schedules);
  }

  /** Charts where each value lives, what each register holds, and the register pressure. */
  public static Picture chart(Allocation allocation) {
    return Views.chart(allocation);
  }

  /**
   * The first SCoP of a module. A {@link Granularity} may follow; the default is {@code
   * SCALAR_INDEP}. If there is no SCoP, the error says why not.
   */
  public static Scop scop(IrModule module, Granularity... granularity) {
    return ScopChoice.first(module, granularity);
  }

  /** The first SCoP of one function of a module. */
  public static Scop scop(IrModule module, String function, Granularity... granularity) {
    return scop(ScopChoice.narrow(module, function), granularity);
  }

  /** The first SCoP in a file of LLVM IR or C, as in {@code scop(dataset("atax.ll"))}. */
  public static Scop scop(SourceText file, Granularity... granularity) {
    return scop(ScopChoice.read(file), granularity);
  }

  /** The first SCoP of one function in a file of LLVM IR or C. */
  public static Scop scop(SourceText file, String function, Granularity... granularity) {
    return scop(ScopChoice.read(file), function, granularity);
  }

  /** The first SCoP in a string of LLVM IR. */
  public static Scop scop(String text, Granularity... granularity) {
    return scop(ScopChoice.text(text), granularity);
  }

  /** The first SCoP of one function in a string of LLVM IR. */
  public static Scop scop(String text, String function, Granularity... granularity) {
    return scop(ScopChoice.text(text), function, granularity);
  }

  /** Every SCoP of a module, and the reason for each region that is none. */
  public static Detection scops(IrModule module, Granularity... granularity) {
    return ScopChoice.detect(module, granularity);
  }

  /** What each array element is known to hold between statements, with PHI normalisation on. */
  public static Zones zones(Scop scop) {
    return zones(scop, ZoneOptions.DEFAULT);
  }

  /** The zones under options such as {@code ZoneOptions.DEFAULT.withNormalizePhi(false)}. */
  public static Zones zones(Scop scop, ZoneOptions options) {
    return Zones.of(scop, options);
  }

  /** Replaces scalar reads by recomputing their values, or by reading arrays that hold them. */
  public static PassResult forward(Scop scop) {
    return forward(scop, ZoneOptions.DEFAULT);
  }

  /** Forwards operand trees under options such as {@code ZoneOptions.LIKE_POLLY}. */
  public static PassResult forward(Scop scop, ZoneOptions options) {
    return ZonePipeline.run(scop, List.of(ZonePass.OPTREE), options).get(0);
  }

  /** Keeps scalars, such as accumulators, in array elements whose content is not needed. */
  public static PassResult delicm(Scop scop) {
    return delicm(scop, ZoneOptions.DEFAULT);
  }

  /** Runs DeLICM under options such as {@code ZoneOptions.LIKE_POLLY}. */
  public static PassResult delicm(Scop scop, ZoneOptions options) {
    return ZonePipeline.run(scop, List.of(ZonePass.DELICM), options).get(0);
  }

  /** Removes needless writes, dead code and idle statements. */
  public static PassResult simplify(Scop scop) {
    return ZonePipeline.run(scop, List.of(ZonePass.SIMPLIFY), ZoneOptions.DEFAULT).get(0);
  }

  /** Runs a SCoP and its LLVM function on seeded data, and compares the results. */
  public static ReplayVerdict verify(Scop scop) {
    return Replay.verify(scop);
  }

  /** Runs a SCoP and a changed copy, and finds the first instance that reads a wrong value. */
  public static ReplayVerdict verify(Scop before, Scop after) {
    return Replay.verify(before, after);
  }

  /** Runs a SCoP before and after a pass, and compares the results. */
  public static ReplayVerdict verify(PassResult result) {
    return Replay.verify(result.before(), List.of(new Replay.Stage(result.name(), result.after())));
  }

  /** Charts what each element and scalar holds over time, at small parameter values. */
  public static Picture chart(Zones zones) {
    return chart(zones, Map.of());
  }

  /** The zone timeline at chosen parameter values, as in {@code chart(z, Map.of("n", 4))}. */
  public static Picture chart(Zones zones, Map<String, ? extends Number> parameters) {
    return Views.chart(zones, parameters);
  }

  /** The zone timeline with DeLICM's first conflict outlined; with none, that of the result. */
  public static Picture chart(PassResult result) {
    return Views.chart(result);
  }

  /** The zone timeline with one of DeLICM's conflicts outlined. They are counted from 1. */
  public static Picture chart(PassResult result, int conflict) {
    return Views.chart(result, conflict);
  }

  /** The text of one of the sample programs, as in {@code dataset("Reads.java")}. */
  public static SourceText dataset(String name) {
    return Datasets.read(name);
  }

  /** Shows a value under the running cell, as if it had ended the cell. */
  public static void display(Object value) {
    Session.current().display(value);
  }

  private static JavaProgram program() {
    return Session.find()
        .map(session -> JavaProgram.of(session.classes()))
        .orElseGet(JavaProgram::jdk);
  }
}

package passbook.notebook;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import passbook.alloc.Allocator;
import passbook.alloc.Colouring;
import passbook.alloc.Interference;
import passbook.alloc.LinearScan;
import passbook.alloc.Lowering;
import passbook.alloc.SpillHeuristic;
import passbook.alloc.ValueExplanation;
import passbook.cfg.ControlFlow;
import passbook.course.Exercise;
import passbook.course.Unanswered;
import passbook.dataflow.DataFlow;
import passbook.experiment.Allocations;
import passbook.experiment.Benchmarks;
import passbook.experiment.Counterexamples;
import passbook.experiment.GraphText;
import passbook.experiment.JavaScops;
import passbook.experiment.MethodSet;
import passbook.experiment.Options;
import passbook.experiment.Pipeline;
import passbook.experiment.Programs;
import passbook.experiment.Runs;
import passbook.experiment.Search;
import passbook.experiment.Sweep;
import passbook.experiment.Sweeps;
import passbook.experiment.Variant;
import passbook.experiment.VariantSweep;
import passbook.experiment.VariantSweeps;
import passbook.experiment.Verifiers;
import passbook.experiment.ZonePipeline;
import passbook.experiment.code.JavaCode;
import passbook.experiment.code.Race;
import passbook.experiment.code.Races;
import passbook.fault.Fault;
import passbook.fault.Injection;
import passbook.frontend.jvm.JavaProgram;
import passbook.frontend.llvm.IrFiles;
import passbook.graph.Blocks;
import passbook.graph.Graph;
import passbook.graph.GraphBuilder;
import passbook.graph.Node;
import passbook.graph.Program;
import passbook.graph.ReadExplanation;
import passbook.graph.Schedule;
import passbook.graph.rewrite.Rewriter;
import passbook.graph.rewrite.Rule;
import passbook.ir.IrModule;
import passbook.lir.Allocation;
import passbook.lir.Lir;
import passbook.lir.Machine;
import passbook.loop.Dependences;
import passbook.loop.Expansion;
import passbook.loop.Optimization;
import passbook.loop.Transformations;
import passbook.opt.Canonicalizer;
import passbook.opt.CasMode;
import passbook.opt.Feature;
import passbook.opt.Inliner;
import passbook.opt.LoopPeeling;
import passbook.option.Option;
import passbook.run.Interpreter;
import passbook.run.Outcome;
import passbook.run.scop.ScopOutcome;
import passbook.run.scop.Stage;
import passbook.schedule.HandPlacement;
import passbook.schedule.MemoryMode;
import passbook.schedule.Placer;
import passbook.schedule.Strategy;
import passbook.scop.Granularity;
import passbook.scop.Scop;
import passbook.scop.detect.Detection;
import passbook.scop.order.Violation;
import passbook.shell.Heartbeat;
import passbook.shell.Session;
import passbook.source.FileKind;
import passbook.source.InputException;
import passbook.source.PassbookException;
import passbook.source.SourceText;
import passbook.source.Timeable;
import passbook.verify.IntervalVerdict;
import passbook.verify.IntervalVerifier;
import passbook.verify.RegisterVerdict;
import passbook.verify.ScheduleChecker;
import passbook.verify.ScheduleVerdict;
import passbook.verify.SymbolicVerifier;
import passbook.verify.registers.IntervalAnalysis;
import passbook.verify.registers.SymbolicAnalysis;
import passbook.verify.scop.ScopVerdict;
import passbook.verify.scop.ScopVerifier;
import passbook.view.Display;
import passbook.view.Displays;
import passbook.view.Explorer;
import passbook.view.Picture;
import passbook.view.RunFigures;
import passbook.view.Stepper;
import passbook.view.alloc.AllocationFigure;
import passbook.view.alloc.ScanStory;
import passbook.view.alloc.VerifierStory;
import passbook.view.compare.AllocationComparison;
import passbook.view.compare.Comparison;
import passbook.view.compare.ComparisonFigure;
import passbook.view.compare.NodeComparison;
import passbook.view.compare.ScopComparison;
import passbook.view.dataflow.DataFlowStory;
import passbook.view.dataflow.Notes;
import passbook.view.dataflow.NotesFigure;
import passbook.view.explore.MethodPanes;
import passbook.view.explore.ScopPanes;
import passbook.view.graph.DominatorFigure;
import passbook.view.graph.MemoryFigure;
import passbook.view.loop.IterationFigure;
import passbook.view.schedule.ClimbStory;
import passbook.view.schedule.KillStory;
import passbook.view.schedule.PipelineStory;
import passbook.view.schedule.PlacementStack;
import passbook.view.schedule.SourceFigure;
import passbook.view.zone.ForwardingStory;
import passbook.view.zone.NormalisationStory;
import passbook.view.zone.Refusal;
import passbook.view.zone.ScopSourceFigure;
import passbook.view.zone.ZoneFigure;
import passbook.zone.PassResult;
import passbook.zone.ZoneOptions;
import passbook.zone.ZonePass;
import passbook.zone.Zones;

/**
 * The calls that every notebook has imported. They hand over to the library, and are in one class
 * so that one static import is enough. A comment starts each topic, and heads it in {@code %help}.
 */
public final class Passbook {
  private Passbook() {}

  // Graphs: from a method, a text or a builder.

  /**
   * The graph of a method, from its bytecode as it was last defined in a cell. The name is as in
   * {@code pick}, {@code Demo.pick}, {@code java.util.HashMap.getNode} or, to choose among
   * overloads, {@code Math.abs(int)} or {@code Arrays.binarySearch0([IIII)I}.
   */
  public static Graph graph(String method) {
    if (method.contains("{")) {
      throw new PassbookException(
          "this is source text, not a method's name; give both, as in graph(source, \"name\")");
    }
    return program().graph(method);
  }

  /**
   * The graph of a method with {@code FRAME_STATES}, or after {@code INLINE}, {@code PEEL} or
   * {@code FORWARD_STORES}.
   */
  public static Graph graph(String method, Feature... features) {
    List<Feature> wanted = List.of(features);
    Graph graph =
        (wanted.contains(Feature.FRAME_STATES) ? program().withFrameStates() : program())
            .graph(method);
    graph = wanted.contains(Feature.INLINE) ? Inliner.run(graph) : graph;
    graph =
        wanted.contains(Feature.PEEL)
            ? new LoopPeeling().run(new Canonicalizer().run(graph))
            : graph;
    return wanted.contains(Feature.FORWARD_STORES)
        ? Pipeline.prepare(graph, Options.of(Feature.FORWARD_STORES))
        : graph;
  }

  /**
   * Applies rules to a graph until none applies, and verifies the result, as in {@code rewrite(g, n
   * -> n.is(MUL) && n.right().isConstant(1) ? n.left() : n)}.
   */
  public static Graph rewrite(Graph graph, Rule... rules) {
    Pipeline.Pass pass = new Pipeline.Pass("rewrite", input -> Rewriter.rewrite(input, rules));
    return Pipeline.run(graph, List.of(pass)).get(1).graph();
  }

  /**
   * The graph of a function of a program, as in {@code graph(p, "main")} after {@code %%bril p}.
   */
  public static Graph graph(Program program, String function) {
    return program.graph(function);
  }

  /**
   * The graph of a method in Java source, as in {@code graph("int one() { return 1; }", "one")}.
   * The source holds classes, or bare methods as a cell does. It cannot use what cells have
   * declared.
   */
  public static Graph graph(String source, String method) {
    if (FileKind.of(source) != FileKind.OTHER && !source.contains("{")) {
      throw new PassbookException(
          "graph takes source text; for a file, pass dataset(NAME) or SourceText.read(Path.of(NAME))");
    }
    return graph(new SourceText("source", source), method);
  }

  /**
   * The graph of a method in a Java, Bril or graph file, as in {@code graph(dataset("Reads.java"),
   * name)}.
   */
  public static Graph graph(SourceText source, String method) {
    return Programs.parse(source).graph(method);
  }

  /** The one graph in a text, as in {@code graph(dataset("kills.graph"))}. */
  public static Graph graph(SourceText text) {
    return switch (FileKind.of(text.name())) {
      case JAVA, BRIL, JSON ->
          throw new InputException(text.name(), "name a method too, as in graph(file, \"main\")");
      case LLVM, C, LIR, JSCOP -> throw FileKind.unwanted(text.name(), ".graph");
      default -> GraphText.parse(text, program()).only();
    };
  }

  /** The graph of a method of a class, as in {@code graph(HashMap.class, "hash")}. */
  public static Graph graph(Class<?> owner, String method) {
    return graph(nameOf(owner) + "." + method);
  }

  /** A builder whose graph can name the notebook's classes and methods. */
  public static GraphBuilder builder(String name) {
    return new GraphBuilder(name, program());
  }

  private static JavaProgram program() {
    return Session.find()
        .map(session -> JavaProgram.of(session.classes()))
        .orElseGet(JavaProgram::jdk);
  }

  /** A class's name as a cell would write it. */
  private static String nameOf(Class<?> type) {
    return type.getName().replaceFirst("^REPL\\.\\$JShell\\$\\w+\\$", "");
  }

  // Schedules: making, explaining, checking and running them.

  /**
   * Canonicalises a graph, floats its reads and schedules it. The options are a {@link Strategy}
   * and a {@link MemoryMode}, as in {@code schedule(g, LATEST)}; the defaults are {@code
   * OUT_OF_LOOPS} and {@code OPTIMAL}. A {@link CasMode}, {@code INLINE}, {@code PEEL}, {@code
   * FORWARD_STORES} and {@code FRAME_STATES} may be given too, and so may a {@link Variant}.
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

  /** Schedules with such a lambda, after the graph passes of a variant. */
  public static Schedule schedule(Graph graph, Placer placer, Variant variant) {
    return Pipeline.schedule(graph, variant, placer);
  }

  /**
   * A floating node's earliest, latest and chosen block, and what limits it. Name it as "x",
   * "box.a" or "a + 1".
   */
  public static ReadExplanation why(Schedule schedule, String node) {
    return schedule.why(node);
  }

  /** Explains the floating node with this id: 7 for n7. */
  public static ReadExplanation why(Schedule schedule, int nodeId) {
    return schedule.why("n" + nodeId);
  }

  /** Explains a floating node that is at hand. */
  public static ReadExplanation why(Schedule schedule, Node node) {
    return schedule.why(node);
  }

  /** The schedule with a floating node in another block, legal or not: {@code verify} tells. */
  public static Schedule move(Schedule schedule, String node, int block) {
    return move(schedule, why(schedule, node).decision().read(), block);
  }

  /** Moves the floating node with this id to another block. */
  public static Schedule move(Schedule schedule, int nodeId, int block) {
    return move(schedule, "n" + nodeId, block);
  }

  /** Moves a floating node that is at hand to another block. */
  public static Schedule move(Schedule schedule, Node node, int block) {
    return HandPlacement.move(schedule, node, block);
  }

  /** Checks a schedule on every path: its inputs, guards, uses and kills. */
  public static ScheduleVerdict verify(Schedule schedule) {
    return ScheduleChecker.check(schedule);
  }

  // Register allocation: lowering, allocating, verifying and running.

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

  /**
   * Where the values of a variable live, and why the allocator put them there. Name it as "x" or
   * "v3".
   */
  public static ValueExplanation why(Allocation allocation, String value) {
    return new ValueExplanation(allocation, allocation.lir().valuesNamed(value));
  }

  /** The graph of the values that cannot share a register. Its {@code colouredBy} takes colours. */
  public static Interference interference(Lir lir) {
    return Interference.of(lir);
  }

  /** The interference graph of an allocation's code, coloured by the places that it gave. */
  public static Colouring interference(Allocation allocation) {
    return Interference.of(allocation.lir()).colouredBy(allocation);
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

  // SCoPs and zones: finding, analysing, transforming and verifying them.

  /**
   * The SCoP of a Java method, as in {@code scop(graph("product"))}. Small helpers are inlined. If
   * the method is no SCoP, the error says which expression is in the way, and why.
   */
  public static Scop scop(Graph graph) {
    return JavaScops.of(graph);
  }

  /** The SCoP of a Java method, with each read where a schedule has it. */
  public static Scop scop(Schedule schedule) {
    return JavaScops.of(schedule);
  }

  /**
   * Runs a Java method's SCoP on small arguments: its statements if its guard holds, and otherwise
   * the original code.
   */
  public static ScopOutcome run(Scop scop, @Nullable Object... arguments) {
    return JavaScops.run(scop, arguments);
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
    return scop(IrFiles.read(file), granularity);
  }

  /** The first SCoP of one function in a file of LLVM IR or C. */
  public static Scop scop(SourceText file, String function, Granularity... granularity) {
    return scop(IrFiles.read(file), function, granularity);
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

  /** Every SCoP in a file of LLVM IR or C, and the reason for each region that is none. */
  public static Detection scops(SourceText file, Granularity... granularity) {
    return scops(IrFiles.read(file), granularity);
  }

  /** Every SCoP in a string of LLVM IR, and the reason for each region that is none. */
  public static Detection scops(String text, Granularity... granularity) {
    return scops(ScopChoice.text(text), granularity);
  }

  /**
   * What each array element is known to hold between statements. A variant may follow, or options
   * such as {@code ZoneOptions.DEFAULT.withNormalizePhi(false)}.
   */
  public static Zones zones(Scop scop, Option... options) {
    return ZonePipeline.zones(scop, options);
  }

  /**
   * Replaces scalar reads by recomputing their values, or by reading arrays that hold them. A
   * variant may follow, or options such as {@code ZoneOptions.LIKE_POLLY}.
   */
  public static PassResult forward(Scop scop, Option... options) {
    return Heartbeat.inCell("Forwarding", () -> ZonePipeline.run(scop, ZonePass.OPTREE, options));
  }

  /**
   * Keeps scalars, such as accumulators, in array elements whose content is not needed. A variant
   * or {@link ZoneOptions} may follow.
   */
  public static PassResult delicm(Scop scop, Option... options) {
    return Heartbeat.inCell("DeLICM", () -> ZonePipeline.run(scop, ZonePass.DELICM, options));
  }

  /**
   * Removes needless writes, dead code and idle statements. A variant or {@link ZoneOptions} may
   * follow.
   */
  public static PassResult simplify(Scop scop, Option... options) {
    return Heartbeat.inCell(
        "Simplifying", () -> ZonePipeline.run(scop, ZonePass.SIMPLIFY, options));
  }

  /** Runs a SCoP and its LLVM function on seeded data, and compares the results. */
  public static ScopVerdict verify(Scop scop) {
    return Heartbeat.inCell("Verifying", () -> ScopVerifier.verify(scop));
  }

  /** Proves a changed copy of a SCoP right at all sizes, or finds an instance that is wrong. */
  public static ScopVerdict verify(Scop before, Scop after) {
    return Heartbeat.inCell("Verifying", () -> ScopVerifier.verify(before, after));
  }

  /** Proves the result of a pass right at all sizes, or finds an instance that is wrong. */
  public static ScopVerdict verify(PassResult result) {
    return Heartbeat.inCell(
        "Verifying",
        () ->
            ScopVerifier.verify(
                result.before(), List.of(new Stage(result.name(), result.after()))));
  }

  // Loops: dependences and transformations.

  /**
   * The flow, anti and output dependences of a SCoP, and which loops are parallel or may be
   * permuted.
   */
  public static Dependences dependences(Scop scop) {
    return Heartbeat.inCell("Finding dependences", () -> Dependences.of(scop));
  }

  /**
   * Swaps two nested loops, as in {@code interchange(scop, "i", "j")}. Where loops share a name,
   * say {@code "j of line 7"}. Like the other transformations, it is refused if it breaks a
   * dependence.
   */
  public static Scop interchange(Scop scop, String loop, String other) {
    return transform(scop, loops -> loops.interchange(loop, other));
  }

  /** Cuts nested loops into tiles, as in {@code tile(scop, 32, "i", "j")}. */
  public static Scop tile(Scop scop, int size, String... loops) {
    return transform(scop, nest -> nest.tile(size, List.of(loops)));
  }

  /** The same with a size for each loop, as in {@code tile(scop, List.of(64, 512), "i", "j")}. */
  public static Scop tile(Scop scop, List<Integer> sizes, String... loops) {
    return transform(scop, nest -> nest.tile(sizes, List.of(loops)));
  }

  /** Makes an inner loop count {@code inner + outer}, as in {@code skew(scop, "j", "i")}. */
  public static Scop skew(Scop scop, String inner, String outer) {
    return skew(scop, inner, outer, 1);
  }

  /** Makes an inner loop count {@code inner + factor * outer}. */
  public static Scop skew(Scop scop, String inner, String outer, int factor) {
    return transform(scop, loops -> loops.skew(inner, outer, factor));
  }

  /** Runs a loop from its last iteration to its first. */
  public static Scop reverse(Scop scop, String loop) {
    return transform(scop, loops -> loops.reverse(loop));
  }

  /** Makes one loop of two that lie side by side, as in {@code fuse(scop, "i", "i")}. */
  public static Scop fuse(Scop scop, String loop, String other) {
    return transform(scop, loops -> loops.fuse(loop, other));
  }

  /**
   * Gives each statement and inner loop of a loop's body a loop of its own. If some are named, as
   * in {@code distribute(scop, "i", "line 7")}, the body is cut only before those.
   */
  public static Scop distribute(Scop scop, String loop, String... cuts) {
    return transform(scop, loops -> loops.distribute(loop, List.of(cuts)));
  }

  /** Gives a SCoP any schedule, such as <code>"{ line 5[i, j] -> [j, i] }"</code>. */
  public static Scop reorder(Scop scop, String schedule) {
    return transform(scop, loops -> loops.reorder(schedule));
  }

  private static Scop transform(Scop scop, Function<Transformations, Scop> transformation) {
    return Heartbeat.inCell("Transforming", () -> transformation.apply(new Transformations(scop)));
  }

  /** Does a transformation even if it is illegal, as in {@code force(() -> reverse(scop, "i"))}. */
  public static Scop force(Supplier<Scop> transformation) {
    return Transformations.force(transformation);
  }

  /**
   * The pair of instances that forbids a transformation, as in {@code whyNot(() -> reverse(scop,
   * "i"))}.
   */
  public static Violation whyNot(Supplier<Scop> transformation) {
    return Transformations.refusal(transformation)
        .orElseThrow(
            () -> new PassbookException("nothing forbids it: this transformation is legal"));
  }

  /**
   * Gives a scalar an array of its own, and says what that costs. {@code after()} is the new SCoP.
   */
  public static Expansion expand(Scop scop, String variable) {
    return Heartbeat.inCell("Expanding", () -> Expansion.of(scop, variable));
  }

  /**
   * Looks for a faster order: the zone passes, isl's scheduler, the innermost loop chosen for its
   * strides, and tiles. The result says what was done and why. A variant may follow.
   */
  public static Optimization optimize(Scop scop, Option... choices) {
    return Heartbeat.inCell("Optimising", () -> ZonePipeline.optimize(scop, choices));
  }

  /**
   * A SCoP as Java, with its guard in front and the original behind it. {@code call(...)} runs it,
   * and {@code parallel()} spreads its parallel loops over all cores.
   */
  public static JavaCode code(Scop scop) {
    return Heartbeat.inCell("Generating code", () -> JavaCode.of(scop));
  }

  /** The code of an optimised SCoP. */
  public static JavaCode code(Optimization result) {
    return code(result.after());
  }

  /** The graph of generated code, to schedule and allocate. */
  public static Graph graph(JavaCode code) {
    return code.graph();
  }

  /** Times the original method against its optimised code. Sizes may follow. */
  public static Race race(Optimization result, int... sizes) {
    return race(Races.original(result), code(result), sizes);
  }

  /** The same on your arguments, such as {@code n -> new Object[] {n, 10, new double[n][n]}}. */
  public static Race race(Optimization result, IntFunction<Object[]> arguments, int... sizes) {
    return race(Races.original(result), code(result), arguments, sizes);
  }

  /**
   * Times two versions on the JVM, side by side: each a method's graph, a SCoP or generated code.
   * Sizes may follow. The arguments are seeded, and each integer among them is the size.
   */
  public static Race race(Timeable first, Timeable second, int... sizes) {
    return racing(first, second, null, sizes);
  }

  /** The same on the arguments that a lambda gives for each size. */
  public static Race race(
      Timeable first, Timeable second, IntFunction<Object[]> arguments, int... sizes) {
    return racing(first, second, arguments, sizes);
  }

  private static Race racing(
      Timeable first, Timeable second, @Nullable IntFunction<Object[]> arguments, int[] sizes) {
    Consumer<String> line = Session.find().map(Session::liveText).orElse(text -> {});
    try {
      return Races.run(
          first, second, arguments, sizes, size -> line.accept("Racing at size " + size + "..."));
    } finally {
      line.accept("");
    }
  }

  /**
   * Draws the instances of one SCoP or several at small sizes, with their order, dependences and
   * tiles.
   */
  public static Picture iterations(Scop... scops) {
    return iterations(Map.of(), scops);
  }

  /** The same at sizes of your choice, as in {@code iterations(Map.of("n", 6), before, after)}. */
  public static Picture iterations(Map<String, ? extends Number> sizes, Scop... scops) {
    return new Picture(IterationFigure.of(List.of(scops), sizes));
  }

  // Experiments: sweeps over options and machines, and the search for counterexamples.

  /**
   * Counts the reads sunk and hoisted under each option, as in {@code sweep(g, Strategy.values())}.
   */
  public static Sweep sweep(Graph graph, Option... options) {
    return Sweeps.overOptions(graph, List.of(options));
  }

  /**
   * Counts spills, reloads and moves for each number of registers, as in {@code sweep(s, 3, 4, 8)}.
   */
  public static Sweep sweep(Schedule schedule, int... registers) {
    return Sweeps.overRegisters(schedule, IntStream.of(registers).boxed().toList());
  }

  /**
   * Sums the reads moved over many methods, as in {@code sweep(methods("java.util"),
   * MemoryMode.values())}.
   */
  public static Sweep sweep(MethodSet methods, Option... options) {
    try (Progress bar = new Progress(methods.name(), methods.methods().size())) {
      return Sweeps.overOptions(methods, List.of(options), bar::advance);
    }
  }

  /**
   * Sums spills, reloads and moves over many methods, as in {@code sweep(methods("java.util"), 4,
   * 8, 16)}.
   */
  public static Sweep sweep(MethodSet methods, int... registers) {
    try (Progress bar = new Progress(methods.name(), methods.methods().size())) {
      return Sweeps.overRegisters(methods, IntStream.of(registers).boxed().toList(), bar::advance);
    }
  }

  /** How a variant's loaded passes differ from the shipped source, as a unified diff. */
  public static Display diff(Variant variant) {
    return VariantDiff.of(variant);
  }

  /** Twenty programs with inputs and known results, to sweep over. */
  public static Benchmarks benchmarks() {
    return ShippedBenchmarks.ALL;
  }

  /**
   * The Bril programs in a folder, each with its {@code # ARGS:} comment and any {@code .out} file.
   */
  public static Benchmarks benchmarks(Path folder) {
    return Benchmarks.read(folder);
  }

  /** Your own method as a benchmark: {@code benchmarks(graph("product"), 20, a, b, c)}. */
  public static Benchmarks benchmarks(Graph method, @Nullable Object... arguments) {
    return Benchmarks.of(method, arguments);
  }

  /** The same with fresh objects for each run: {@code () -> new Object[] {new Box(), 1000}}. */
  public static Benchmarks benchmarks(Graph method, Supplier<@Nullable Object[]> arguments) {
    return Benchmarks.of(method, arguments);
  }

  /**
   * Runs and checks each benchmark under each variant, and compares what was executed: {@code
   * sweep(benchmarks(), Variant.DEFAULT, mine)}.
   */
  public static VariantSweep sweep(Benchmarks benchmarks, Option... variants) {
    try (Progress bar = new Progress("benchmarks", benchmarks.names().size())) {
      return withCellLines(VariantSweeps.over(benchmarks, List.of(variants), bar::advance));
    }
  }

  /**
   * Compiles and checks many methods under each variant, and compares counts weighted by loop
   * depth.
   */
  public static VariantSweep sweep(MethodSet methods, Variant... variants) {
    try (Progress bar = new Progress(methods.name(), methods.methods().size())) {
      return withCellLines(VariantSweeps.over(methods, List.of(variants), bar::advance));
    }
  }

  /** Runs and verifies the zone passes under each variant, and compares the scalars left. */
  public static VariantSweep sweep(List<Scop> scops, Option... variants) {
    try (Progress bar = new Progress("SCoPs", scops.size())) {
      return withCellLines(VariantSweeps.over(scops, List.of(variants), bar::advance));
    }
  }

  private static VariantSweep withCellLines(VariantSweep sweep) {
    return Session.find().map(session -> sweep.withPlaces(session::placeOf)).orElse(sweep);
  }

  /** The same for one SCoP. */
  public static VariantSweep sweep(Scop scop, Option... variants) {
    return sweep(List.of(scop), variants);
  }

  /**
   * The methods of a class or of a package of the JDK or an added library, to sweep over: {@code
   * methods("Demo")}, {@code methods("java.util")}.
   */
  public static MethodSet methods(String classOrPackage) {
    return MethodSet.named(classOrPackage, program());
  }

  /** The methods of a class, to sweep over, as in {@code methods(HashMap.class)}. */
  public static MethodSet methods(Class<?> type) {
    return methods(nameOf(type));
  }

  /** All the functions of a program, to sweep over. */
  public static MethodSet methods(Program program) {
    return MethodSet.of(program);
  }

  /**
   * Looks for a small method on which a pass goes wrong, as in {@code counterexample(g ->
   * schedule(g, myPlacer))}. The pass gives a graph, a schedule or an allocation.
   */
  public static Search counterexample(Function<Graph, ?> pass) {
    return counterexample(Counterexamples.of(pass));
  }

  /** The same, on your own methods first: {@code counterexample(pass, methods("Demo"))}. */
  public static Search counterexample(Function<Graph, ?> pass, MethodSet methods) {
    return counterexample(Counterexamples.of(pass).withMethods(methods));
  }

  /**
   * The same, with your methods named as for {@code graph}: {@code counterexample(pass, "gap")}.
   */
  public static Search counterexample(Function<Graph, ?> pass, String... methods) {
    return searchFirst(methods, Counterexamples.of(pass));
  }

  /** The same for a variant, on your own methods first: {@code counterexample(mine, "gap")}. */
  public static Search counterexample(Variant variant, String method, String... more) {
    String[] methods = Stream.concat(Stream.of(method), Stream.of(more)).toArray(String[]::new);
    return searchFirst(methods, Counterexamples.of(variant));
  }

  /** The same for a variant and many methods: {@code counterexample(mine, methods("Demo"))}. */
  public static Search counterexample(Variant variant, MethodSet methods) {
    return counterexample(Counterexamples.of(variant).withMethods(methods));
  }

  private static Search searchFirst(String[] methods, Counterexamples settings) {
    Program program = program();
    for (String name : methods) {
      settings = settings.withMethods(new MethodSet(name, program, program.find(name)));
    }
    return counterexample(settings);
  }

  /**
   * The same for a variant or some options, as in {@code counterexample(mine)} or {@code
   * counterexample(KILL_MAPS)}. If one is a CAS rule, a lost fence counts as a fault.
   */
  public static Search counterexample(Option... options) {
    return counterexample(Counterexamples.of(Variant.DEFAULT.with(options)));
  }

  /** The same with more effort: {@code Counterexamples.of(pass).withPrograms(1000).withSeed(7)}. */
  public static Search counterexample(Counterexamples settings) {
    Counterexamples search = settings.lettingThrough(Unanswered.class);
    try (Progress bar = new Progress("Trying programs", search.size())) {
      return search.search(
          new Counterexamples.Listener() {
            @Override
            public void advance() {
              bar.advance();
            }
          });
    }
  }

  // The course: its sample programs, and grading an answer to an exercise.

  /** The text of one of the sample programs, as in {@code dataset("Reads.java")}. */
  public static SourceText dataset(String name) {
    return Datasets.read(name);
  }

  /**
   * Judges an answer, as in {@code grade(Exercises.READ_PLACER, myPlacer)}. A right one gets its
   * quality printed. A wrong one fails the cell, under what shows that it is wrong.
   */
  public static <A> void grade(Exercise<A> exercise, A answer) {
    Grading.report(exercise.judge(answer));
  }

  /** Stands for an answer that is still to be written: {@code throw unanswered();}. */
  public static Unanswered unanswered() {
    return new Unanswered();
  }

  // Pictures: charts, comparisons and passes step by step.

  /**
   * The picture of a value that draws itself, to focus or save: {@code picture(s).blocks(2, 5)}.
   */
  public static Picture picture(Object value) {
    return Displays.pictureOf(value)
        .orElseThrow(
            () ->
                new PassbookException(
                    "this value has no picture; a graph, a schedule, an allocation, a failing verdict, a SCoP, a pass's result, a sweep and a counterexample have one"));
  }

  /**
   * A method's source, graph, schedule and allocated code as linked panes, with switches for the
   * strategy and the registers. Options, or a variant, change the compiler.
   */
  public static Explorer explore(Graph graph, Option... options) {
    return new Explorer(new MethodPanes(graph, Variant.DEFAULT.with(options)));
  }

  /**
   * A SCoP's source, generated code and zones as linked panes, before and after the zone passes.
   */
  public static Explorer explore(Scop scop, Option... options) {
    return new Explorer(new ScopPanes(scop, Variant.DEFAULT.with(options)));
  }

  /**
   * Charts where each read could go, what stops it and where it went, in schedules of one method.
   */
  public static Picture chart(Schedule... schedules) {
    return new Picture(PlacementStack.of(List.of(schedules), List.of()));
  }

  /** The same chart for floating nodes of any kind, by name: {@code chart(s, "b", "i * 2")}. */
  public static Picture chart(Schedule schedule, String node, String... more) {
    return chart(
        List.of(schedule), Stream.concat(Stream.of(node), Stream.of(more)).toArray(String[]::new));
  }

  /** Charts the named floating nodes in several schedules of one method. */
  public static Picture chart(List<Schedule> schedules, String... nodes) {
    return new Picture(PlacementStack.of(schedules, List.of(nodes)));
  }

  /**
   * Draws a graph, a schedule or LIR with your notes on it. A key is a block's number, a node, or a
   * value, phi or instruction of LIR.
   */
  public static Picture annotate(ControlFlow code, Map<?, ?> notes) {
    return new Picture(new NotesFigure(Notes.of(code, notes)));
  }

  /** Steps through the visits by which a data-flow problem reaches its fixed point, or fails to. */
  public static Stepper dataFlowSteps(DataFlow<?> problem) {
    return new Stepper(new DataFlowStory<>(problem));
  }

  /** Charts where each value lives, what each register holds, and the register pressure. */
  public static Picture chart(Allocation allocation) {
    return new Picture(new AllocationFigure(SymbolicVerifier.verify(allocation)));
  }

  /** Draws the schedule or allocation that ran, with how often each block and move did. */
  public static Picture chart(Outcome run) {
    return chart(run, run.method() + run.method().descriptor());
  }

  /** The same for a method that the run called, as in {@code chart(outcome, "multiply")}. */
  public static Picture chart(Outcome run, String method) {
    return new Picture(RunFigures.of(run, method));
  }

  /** Charts what each element and scalar holds over time, at small parameter values. */
  public static Picture chart(Zones zones) {
    return chart(zones, Map.of());
  }

  /** The zone timeline at chosen parameter values, as in {@code chart(z, Map.of("n", 4))}. */
  public static Picture chart(Zones zones, Map<String, ? extends Number> parameters) {
    return new Picture(new ZoneFigure(zones, parameters));
  }

  /**
   * The zone timeline with DeLICM's first conflict outlined; with none, that of the result. It uses
   * the analyses and options that made the result.
   */
  public static Picture chart(PassResult result) {
    return Refusal.conflicts(result).isEmpty()
        ? chart(Zones.of(result.after(), result.setup()))
        : chart(result, 1);
  }

  /** The zone timeline with one of DeLICM's conflicts outlined. They are counted from 1. */
  public static Picture chart(PassResult result, int conflict) {
    return new Picture(new ZoneFigure(Refusal.of(result, conflict)));
  }

  /** Draws the dominator tree, with the fixed reads and kills of each block. */
  public static Picture dominatorTree(Graph graph) {
    return new Picture(DominatorFigure.of(graph));
  }

  /** Draws the dominator tree, with the reads and kills scheduled in each block. */
  public static Picture dominatorTree(Schedule schedule) {
    return new Picture(new DominatorFigure(schedule.blocks(), schedule::nodes));
  }

  /** Floats the reads, and draws the kills, memory phis and reads of a location such as "Box.a". */
  public static Picture memoryGraph(Graph graph, String location) {
    return memoryGraph(graph, location, Variant.DEFAULT);
  }

  /** The same, after the graph passes of a variant. */
  public static Picture memoryGraph(Graph graph, String location, Variant variant) {
    Blocks blocks = Pipeline.prepare(graph, Options.of(variant)).blocks();
    return new Picture(new MemoryFigure(blocks, location, read -> Node.NONE));
  }

  /** Draws the kills, memory phis and reads of a location such as "Box.a", with their blocks. */
  public static Picture memoryGraph(Schedule schedule, String location) {
    return new Picture(new MemoryFigure(schedule.blocks(), location, schedule::blockOf));
  }

  /** Draws the source, with each line's reads and kills linked to their blocks. */
  public static Picture sourceView(Schedule schedule) {
    return new Picture(new SourceFigure(schedule));
  }

  /** Draws the source of a SCoP, with each line's statements and their accesses. */
  public static Picture sourceView(Scop scop) {
    return new Picture(new ScopSourceFigure(scop));
  }

  /** Puts graphs side by side, as before and after a pass, and marks the nodes that differ. */
  public static Picture compare(Graph... graphs) {
    return sideBySide(NodeComparison.ofGraphs(Comparison.sides(List.of(graphs), "graphs")));
  }

  /** Puts schedules side by side, block by block, and marks the nodes that moved, came or went. */
  public static Picture compare(Schedule... schedules) {
    return sideBySide(
        NodeComparison.ofSchedules(Comparison.sides(List.of(schedules), "schedules")));
  }

  /** Puts allocations side by side, and marks where their locations, spills and reloads differ. */
  public static Picture compare(Allocation... allocations) {
    return sideBySide(
        new AllocationComparison(Comparison.sides(List.of(allocations), "allocations")));
  }

  /**
   * Puts SCoPs side by side and marks what differs, as in {@code compare(scop,
   * delicm(scop).after())}.
   */
  public static Picture compare(Scop... scops) {
    return sideBySide(new ScopComparison(Comparison.sides(List.of(scops), "SCoPs")));
  }

  /** Puts side by side what the variants of a sweep made of one program, where they differ most. */
  public static Picture compare(VariantSweep sweep, String program) {
    List<?> results = sweep.results(program);
    if (results.get(0) instanceof Schedule) {
      return compare(results.toArray(Schedule[]::new));
    }
    return results.get(0) instanceof Scop
        ? compare(results.toArray(Scop[]::new))
        : compare(results.toArray(Allocation[]::new));
  }

  /**
   * Steps through the passes up to the schedule, marking the nodes that each adds, removes or
   * moves.
   */
  public static Stepper pipelineSteps(Graph graph, Option... options) {
    return new Stepper(new PipelineStory(graph, Options.of(options)));
  }

  /** Steps through the 2013 kill maps as they spread over the blocks. */
  public static Stepper killSteps(Schedule schedule) {
    return new Stepper(new KillStory(schedule));
  }

  /** Steps through the kill maps of a variant, on a schedule's graph. */
  public static Stepper killSteps(Schedule schedule, Variant variant) {
    return killSteps(Pipeline.placeAgain(schedule, variant));
  }

  /**
   * Steps through a floating node's climb up the dominator tree. Name it as "x", "box.a" or "n5".
   */
  public static Stepper climbSteps(Schedule schedule, String node) {
    return new Stepper(new ClimbStory(schedule, node));
  }

  /** Steps through the climb that a variant's scheduler gives a node of a schedule's graph. */
  public static Stepper climbSteps(Schedule schedule, String node, Variant variant) {
    return climbSteps(Pipeline.placeAgain(schedule, variant), node);
  }

  /** Steps through linear scan: the intervals, each register's state, and each choice's reason. */
  public static Stepper scanSteps(Lir lir) {
    return scanSteps(lir, Variant.DEFAULT);
  }

  /** Steps through linear scan with your own spill heuristic, showing the costs that it gives. */
  public static Stepper scanSteps(Lir lir, SpillHeuristic heuristic) {
    return scanSteps(lir, Variant.DEFAULT.with(heuristic));
  }

  /** Steps through a variant's linear scan, such as one from {@code %load LinearScan}. */
  public static Stepper scanSteps(Lir lir, Variant variant) {
    return new Stepper(new ScanStory(Allocations.trace(lir, variant)));
  }

  /** Steps through linear scan of a schedule, on a machine with so many registers. */
  public static Stepper scanSteps(Schedule schedule, int registers) {
    return scanSteps(schedule, registers, Variant.DEFAULT);
  }

  /** Steps through linear scan of a schedule, with so many registers and your spill heuristic. */
  public static Stepper scanSteps(Schedule schedule, int registers, SpillHeuristic heuristic) {
    return scanSteps(Lowering.lower(schedule, Machine.generic(registers)), heuristic);
  }

  /** Steps through a variant's linear scan of a schedule, with so many registers. */
  public static Stepper scanSteps(Schedule schedule, int registers, Variant variant) {
    return scanSteps(Lowering.lower(schedule, Machine.generic(registers)), variant);
  }

  /** Steps through a variant's linear scan of a schedule, on its machine or with 8 registers. */
  public static Stepper scanSteps(Schedule schedule, Variant variant) {
    return scanSteps(Lowering.lower(schedule, Allocations.machine(variant)), variant);
  }

  /** Steps through the work list of {@code verify(allocation)} to its fixed point and faults. */
  public static Stepper verifierSteps(Allocation allocation) {
    return verifierSteps(SymbolicVerifier.verify(allocation));
  }

  /** The same for a variant's symbolic verifier or, if it has only that, its interval verifier. */
  public static Stepper verifierSteps(Allocation allocation, Variant variant) {
    return variant.choice(IntervalAnalysis.class).isPresent()
            && variant.choice(SymbolicAnalysis.class).isEmpty()
        ? verifierSteps(Verifiers.verifyIntervals(allocation, variant))
        : verifierSteps(Verifiers.verify(allocation, variant));
  }

  /** Steps through the work list that led to the symbolic verifier's verdict. */
  public static Stepper verifierSteps(RegisterVerdict verdict) {
    return new Stepper(new VerifierStory(verdict));
  }

  /** Steps through the interval verifier, as in {@code verifierSteps(verifyIntervals(a))}. */
  public static Stepper verifierSteps(IntervalVerdict verdict) {
    return new Stepper(new VerifierStory(verdict));
  }

  /**
   * Steps through PHI normalisation: the value that each PHI equals, or why it is left. A variant
   * or {@code ZoneOptions} may follow.
   */
  public static Stepper normalisationSteps(Scop scop, Option... options) {
    return new Stepper(new NormalisationStory(ZonePipeline.zones(scop, options)));
  }

  /**
   * Steps through each operand tree that {@code forward(scop)} copies, reloads or refuses. A
   * variant or {@code ZoneOptions} may follow.
   */
  public static Stepper forwardingSteps(Scop scop, Option... options) {
    return new Stepper(new ForwardingStory(ZonePipeline.run(scop, ZonePass.OPTREE, options)));
  }

  private static Picture sideBySide(Comparison comparison) {
    return new Picture(new ComparisonFigure(comparison));
  }

  // Output.

  /**
   * Shows a value under the running cell, as if it had ended the cell, or in a MIME type: {@code
   * display("<b>x</b>", "text/html")}. It returns an id for {@code updateDisplay}.
   */
  public static String display(Object value, String... mimeTypes) {
    return Session.current().display(value, mimeTypes);
  }

  /** Puts another value where {@code display} showed one, also from a later cell. */
  public static void updateDisplay(String id, Object value, String... mimeTypes) {
    Session.current().updateDisplay(Objects.requireNonNull(id), value, mimeTypes);
  }

  /** Starts a bar for work of so many steps. Call {@code advance()} after each, and close it. */
  public static Progress progress(String label, int steps) {
    return new Progress(label, steps);
  }
}

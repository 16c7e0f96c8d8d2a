package passbook.view;

import java.util.List;
import java.util.Map;
import passbook.alloc.Lowering;
import passbook.alloc.SpillHeuristic;
import passbook.experiment.Allocations;
import passbook.experiment.Options;
import passbook.experiment.Pipeline;
import passbook.experiment.Variant;
import passbook.experiment.VariantSweep;
import passbook.experiment.Verifiers;
import passbook.experiment.ZonePipeline;
import passbook.graph.Blocks;
import passbook.graph.Graph;
import passbook.graph.Node;
import passbook.graph.Schedule;
import passbook.lir.Allocation;
import passbook.lir.Lir;
import passbook.lir.Machine;
import passbook.option.Option;
import passbook.run.Outcome;
import passbook.scop.Scop;
import passbook.source.Internal;
import passbook.source.PassbookException;
import passbook.verify.IntervalVerdict;
import passbook.verify.RegisterVerdict;
import passbook.verify.SymbolicVerifier;
import passbook.verify.registers.IntervalAnalysis;
import passbook.verify.registers.SymbolicAnalysis;
import passbook.view.alloc.AllocationFigure;
import passbook.view.alloc.ScanStory;
import passbook.view.alloc.VerifierStory;
import passbook.view.compare.AllocationComparison;
import passbook.view.compare.Comparison;
import passbook.view.compare.ComparisonFigure;
import passbook.view.compare.ScheduleComparison;
import passbook.view.compare.ScopComparison;
import passbook.view.graph.DominatorFigure;
import passbook.view.graph.MemoryFigure;
import passbook.view.schedule.ClimbStory;
import passbook.view.schedule.KillStory;
import passbook.view.schedule.PipelineStory;
import passbook.view.schedule.PlacementStack;
import passbook.view.schedule.SourceFigure;
import passbook.view.zone.ForwardingStory;
import passbook.view.zone.NormalisationStory;
import passbook.view.zone.Refusal;
import passbook.view.zone.ZoneFigure;
import passbook.zone.PassResult;
import passbook.zone.ZonePass;
import passbook.zone.Zones;

/**
 * Pictures: charts, comparisons and passes step by step.
 *
 * <p>{@code Passbook} inherits these calls, so a public method here is a call in every notebook.
 * Programs should call it through {@code Passbook} too.
 */
@Internal
public abstract class Views {
  /** For the classes that add the other notebook calls. */
  protected Views() {}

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
   * Charts where each read could go, what stops it and where it went, in schedules of one method.
   */
  public static Picture chart(Schedule... schedules) {
    return new Picture(PlacementStack.of(List.of(schedules)));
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

  /** Puts schedules side by side, block by block, and marks the nodes that moved, came or went. */
  public static Picture compare(Schedule... schedules) {
    return sideBySide(new ScheduleComparison(Comparison.sides(List.of(schedules), "schedules")));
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

  /** Steps through a read's climb up the dominator tree. Name it as "x", "box.a" or "n5". */
  public static Stepper climbSteps(Schedule schedule, String read) {
    return new Stepper(new ClimbStory(schedule, read));
  }

  /** Steps through the climb that a variant's scheduler gives a read of a schedule's graph. */
  public static Stepper climbSteps(Schedule schedule, String read, Variant variant) {
    return climbSteps(Pipeline.placeAgain(schedule, variant), read);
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
}

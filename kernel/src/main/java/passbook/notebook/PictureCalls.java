package passbook.notebook;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import passbook.alloc.Lowering;
import passbook.alloc.SpillHeuristic;
import passbook.experiment.MethodSet;
import passbook.experiment.Sweep;
import passbook.experiment.Sweeps;
import passbook.graph.Graph;
import passbook.graph.Program;
import passbook.graph.Schedule;
import passbook.lir.Allocation;
import passbook.lir.Lir;
import passbook.lir.Machine;
import passbook.opt.Option;
import passbook.scop.Scop;
import passbook.shell.Session;
import passbook.source.PassbookException;
import passbook.verify.IntervalVerdict;
import passbook.verify.RegisterVerdict;
import passbook.verify.SymbolicVerifier;
import passbook.view.Picture;
import passbook.view.Stepper;
import passbook.view.Views;
import passbook.zone.PassResult;
import passbook.zone.ZoneOptions;
import passbook.zone.Zones;

/** Pictures: charts, comparisons and passes step by step. */
abstract class PictureCalls extends ZoneCalls {
  /**
   * Charts where each read could go, what stops it and where it went, in schedules of one method.
   */
  public static Picture chart(Schedule... schedules) {
    return Views.chart(schedules);
  }

  /**
   * Steps through the passes up to the schedule, marking the nodes that each adds, removes or
   * moves.
   */
  public static Stepper pipelineSteps(Graph graph, Option... options) {
    return Views.pipelineSteps(graph, options);
  }

  /** Steps through the 2013 kill maps as they spread over the blocks. */
  public static Stepper killSteps(Schedule schedule) {
    return Views.killSteps(schedule);
  }

  /** Steps through a read's climb up the dominator tree. Name it as "x", "box.a" or "n5". */
  public static Stepper climbSteps(Schedule schedule, String read) {
    return Views.climbSteps(schedule, read);
  }

  /** Draws the dominator tree, with the fixed reads and kills of each block. */
  public static Picture dominatorTree(Graph graph) {
    return Views.dominatorTree(graph);
  }

  /** Draws the dominator tree, with the reads and kills scheduled in each block. */
  public static Picture dominatorTree(Schedule schedule) {
    return Views.dominatorTree(schedule);
  }

  /** Floats the reads, and draws the kills, memory phis and reads of a location such as "Box.a". */
  public static Picture memoryGraph(Graph graph, String location) {
    return Views.memoryGraph(graph, location);
  }

  /** Draws the kills, memory phis and reads of a location such as "Box.a", with their blocks. */
  public static Picture memoryGraph(Schedule schedule, String location) {
    return Views.memoryGraph(schedule, location);
  }

  /** Draws the source, with each line's reads and kills linked to their blocks. */
  public static Picture sourceView(Schedule schedule) {
    return Views.sourceView(schedule);
  }

  /** Puts schedules side by side, block by block, and marks the nodes that moved, came or went. */
  public static Picture compare(Schedule... schedules) {
    return Views.compare(schedules);
  }

  /** Puts allocations side by side, and marks where their locations, spills and reloads differ. */
  public static Picture compare(Allocation... allocations) {
    return Views.compare(allocations);
  }

  /**
   * Puts SCoPs side by side and marks what differs, as in {@code compare(scop,
   * delicm(scop).after())}.
   */
  public static Picture compare(Scop... scops) {
    return Views.compare(scops);
  }

  /**
   * The picture of a value that draws itself, to focus or save: {@code picture(s).blocks(2, 5)}.
   */
  public static Picture picture(Object value) {
    return Views.of(value)
        .orElseThrow(
            () ->
                new PassbookException(
                    "this value has no picture; a graph, a schedule, an allocation, a failing verdict, a SCoP, a pass's result and a sweep have one"));
  }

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
    return withProgress(
        methods, progress -> Sweeps.overOptions(methods, List.of(options), progress));
  }

  /**
   * Sums spills, reloads and moves over many methods, as in {@code sweep(methods("java.util"), 4,
   * 8, 16)}.
   */
  public static Sweep sweep(MethodSet methods, int... registers) {
    return withProgress(
        methods,
        progress ->
            Sweeps.overRegisters(methods, IntStream.of(registers).boxed().toList(), progress));
  }

  /**
   * The methods of a class or of a JDK package, to sweep over: {@code methods("Demo")}, {@code
   * methods("java.util")}.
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

  private static Sweep withProgress(MethodSet methods, Function<Runnable, Sweep> sweep) {
    Optional<Session> session = Session.find();
    if (session.isEmpty()) {
      return sweep.apply(() -> {});
    }
    try (Session.Progress progress =
        session.get().progress(methods.name(), methods.methods().size())) {
      return sweep.apply(progress::advance);
    }
  }

  /** Charts where each value lives, what each register holds, and the register pressure. */
  public static Picture chart(Allocation allocation) {
    return Views.chart(allocation);
  }

  /** Steps through linear scan: the intervals, each register's state, and each choice's reason. */
  public static Stepper scanSteps(Lir lir) {
    return scanSteps(lir, SpillHeuristic.FURTHEST_USE);
  }

  /** Steps through linear scan with your own spill heuristic, showing the costs that it gives. */
  public static Stepper scanSteps(Lir lir, SpillHeuristic heuristic) {
    return Views.scanSteps(lir, heuristic);
  }

  /** Steps through linear scan of a schedule, on a machine with so many registers. */
  public static Stepper scanSteps(Schedule schedule, int registers) {
    return scanSteps(schedule, registers, SpillHeuristic.FURTHEST_USE);
  }

  /** Steps through linear scan of a schedule, with so many registers and your spill heuristic. */
  public static Stepper scanSteps(Schedule schedule, int registers, SpillHeuristic heuristic) {
    return scanSteps(Lowering.lower(schedule, Machine.generic(registers)), heuristic);
  }

  /** Steps through the work list of {@code verify(allocation)} to its fixed point and faults. */
  public static Stepper verifierSteps(Allocation allocation) {
    return verifierSteps(SymbolicVerifier.verify(allocation));
  }

  /** Steps through the work list that led to the symbolic verifier's verdict. */
  public static Stepper verifierSteps(RegisterVerdict verdict) {
    return Views.verifierSteps(verdict);
  }

  /** Steps through the interval verifier, as in {@code verifierSteps(verifyIntervals(a))}. */
  public static Stepper verifierSteps(IntervalVerdict verdict) {
    return Views.verifierSteps(verdict);
  }

  /** Steps through PHI normalisation: the value that each PHI equals, or why it is left. */
  public static Stepper normalisationSteps(Scop scop) {
    return normalisationSteps(scop, ZoneOptions.DEFAULT);
  }

  /** Steps through PHI normalisation under chosen options. */
  public static Stepper normalisationSteps(Scop scop, ZoneOptions options) {
    return Views.normalisationSteps(scop, options);
  }

  /** Steps through each operand tree that {@code forward(scop)} copies, reloads or refuses. */
  public static Stepper forwardingSteps(Scop scop) {
    return forwardingSteps(scop, ZoneOptions.DEFAULT);
  }

  /** Steps through forwarding under chosen options, such as {@code ZoneOptions.LIKE_POLLY}. */
  public static Stepper forwardingSteps(Scop scop, ZoneOptions options) {
    return Views.forwardingSteps(scop, options);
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
}

package passbook.view;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jfree.chart.ui.RectangleInsets;
import org.jspecify.annotations.Nullable;
import passbook.alloc.SpillHeuristic;
import passbook.experiment.Counterexample;
import passbook.experiment.Options;
import passbook.experiment.Pipeline;
import passbook.experiment.Search;
import passbook.experiment.Sweep;
import passbook.graph.Blocks;
import passbook.graph.Graph;
import passbook.graph.Node;
import passbook.graph.Schedule;
import passbook.lir.Allocation;
import passbook.lir.Lir;
import passbook.opt.Option;
import passbook.scop.Scop;
import passbook.verify.IntervalVerdict;
import passbook.verify.RegisterVerdict;
import passbook.verify.SymbolicVerifier;
import passbook.zone.PassResult;
import passbook.zone.ZoneOptions;
import passbook.zone.Zones;

/** Makes pictures of the compiler's values. */
public final class Views {
  private Views() {}

  /**
   * The picture of a graph, a schedule, an allocation, a failing register verdict, a SCoP, a zone
   * pass's result, a sweep, a counterexample or a picture; empty for any other value.
   */
  public static Optional<Picture> of(@Nullable Object value) {
    if (value instanceof Graph graph) {
      return Optional.of(new Picture(new GraphFigure(graph)));
    } else if (value instanceof Schedule schedule) {
      return Optional.of(new Picture(new ScheduleFigure(schedule)));
    } else if (value instanceof Allocation allocation) {
      return Optional.of(chart(allocation));
    } else if (value instanceof RegisterVerdict verdict && !verdict.isValid()) {
      return Optional.of(new Picture(new AllocationFigure(verdict)));
    } else if (value instanceof Scop scop) {
      return Optional.of(new Picture(new ScopFigure(scop)));
    } else if (value instanceof PassResult result) {
      return Optional.of(new Picture(new PassFigure(result)));
    } else if (value instanceof Sweep sweep) {
      return Optional.of(new Picture(new SweepFigure(sweep)));
    } else if (value instanceof Counterexample counterexample) {
      return CounterexampleView.picture(counterexample);
    } else if (value instanceof Search search) {
      return search.counterexample().flatMap(CounterexampleView::picture);
    }
    return value instanceof Picture picture ? Optional.of(picture) : Optional.empty();
  }

  /** What a notebook shows for a value: a stepper, or a picture. Empty if text is all there is. */
  public static Optional<Display> display(@Nullable Object value) {
    if (value instanceof Search search) {
      return search.counterexample().map(CounterexampleView::new);
    } else if (value instanceof Counterexample counterexample) {
      return Optional.of(new CounterexampleView(counterexample));
    }
    return value instanceof Display display
        ? Optional.of(display)
        : of(value).map(Display.class::cast);
  }

  /** Where each read could go, what kills it and where it went, under schedules of one method. */
  public static Picture chart(Schedule... schedules) {
    return new Picture(PlacementStack.of(List.of(schedules)));
  }

  /** Schedules side by side, block by block, with what differs marked. */
  public static Picture compare(Schedule... schedules) {
    return compare(new ScheduleComparison(Comparison.sides(List.of(schedules), "schedules")));
  }

  /** Allocations side by side, instruction by instruction, with what differs marked. */
  public static Picture compare(Allocation... allocations) {
    return compare(new AllocationComparison(Comparison.sides(List.of(allocations), "allocations")));
  }

  /** SCoPs side by side, statement by statement, with what differs marked. */
  public static Picture compare(Scop... scops) {
    return compare(new ScopComparison(Comparison.sides(List.of(scops), "SCoPs")));
  }

  private static Picture compare(Comparison comparison) {
    return new Picture(new ComparisonFigure(comparison));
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

  /** Steps through a read's climb up the dominator tree. Name it as "x", "box.a" or "n5". */
  public static Stepper climbSteps(Schedule schedule, String read) {
    return new Stepper(new ClimbStory(schedule, read));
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
    return new Picture(
        new MemoryFigure(
            Blocks.of(Pipeline.prepare(graph, Options.DEFAULT)), location, read -> Node.NONE));
  }

  /** Draws the kills, memory phis and reads of a location such as "Box.a", with their blocks. */
  public static Picture memoryGraph(Schedule schedule, String location) {
    return new Picture(new MemoryFigure(schedule.blocks(), location, schedule::blockOf));
  }

  /** Draws the source, with each line's reads and kills linked to their blocks. */
  public static Picture sourceView(Schedule schedule) {
    return new Picture(new SourceFigure(schedule));
  }

  /** The intervals, what the verifier knows each register to hold, any faults, and the pressure. */
  public static Picture chart(Allocation allocation) {
    return new Picture(new AllocationFigure(SymbolicVerifier.verify(allocation)));
  }

  /**
   * What each element and scalar holds over time. Parameters that are not given get small values.
   */
  public static Picture chart(Zones zones, Map<String, ? extends Number> parameters) {
    return new Picture(new ZoneFigure(zones, parameters));
  }

  /** The timeline of DeLICM's first conflict; if there is none, that of the SCoP after the pass. */
  public static Picture chart(PassResult result) {
    return Refusal.conflicts(result).isEmpty()
        ? chart(Zones.of(result.after(), ZoneOptions.DEFAULT), Map.of())
        : chart(result, 1);
  }

  /** Linear scan, one interval at a time. */
  public static Stepper scanSteps(Lir lir, SpillHeuristic heuristic) {
    return new Stepper(new ScanStory(lir, heuristic));
  }

  /** The symbolic verifier's work list up to its fixed point, and then each fault. */
  public static Stepper verifierSteps(RegisterVerdict verdict) {
    return new Stepper(new VerifierStory(verdict));
  }

  /** The interval verifier's work list, up to its fixed point or its first fault. */
  public static Stepper verifierSteps(IntervalVerdict verdict) {
    return new Stepper(new VerifierStory(verdict));
  }

  /** PHI normalisation, one PHI at a time. */
  public static Stepper normalisationSteps(Scop scop, ZoneOptions options) {
    return new Stepper(new NormalisationStory(scop, options));
  }

  /** Operand-tree forwarding, one node at a time. */
  public static Stepper forwardingSteps(Scop scop, ZoneOptions options) {
    return new Stepper(new ForwardingStory(scop, options));
  }

  /** The timeline of one of DeLICM's conflicts, which are counted from 1. */
  public static Picture chart(PassResult result, int conflict) {
    return new Picture(new ZoneFigure(Refusal.of(result, conflict)));
  }

  /**
   * Loads fonts and libraries, so that the first real picture is quick. It blocks, so call it on a
   * background thread.
   */
  public static void warmUp() {

    GlyphPlot plot = new GlyphPlot(40);
    plot.put(Glyph.label(Typeface.SMALL, "v0"), plot.addRow("r0"), 0, 1);
    plot.plot().setDomainAxis(new LabelAxis(0, 1));
    Drawing chart = GlyphPlot.chart(plot.plot(), 40, 20, new RectangleInsets(0, 40, 0, 0));
    Diagram diagram = new Diagram();
    diagram.arrow(diagram.add(chart).bottom(0.5), diagram.add(chart).top(0.5), EdgeStyle.JUMP);
    SvgGraphics.render(new Sheet("Passbook").around(List.of(diagram.layOut())), "");
  }
}

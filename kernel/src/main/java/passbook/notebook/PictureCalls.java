package passbook.notebook;

import java.util.Map;
import passbook.graph.Graph;
import passbook.graph.Schedule;
import passbook.lir.Allocation;
import passbook.opt.Option;
import passbook.view.Picture;
import passbook.view.Stepper;
import passbook.view.Views;
import passbook.zone.PassResult;
import passbook.zone.Zones;

/** Pictures: charts, comparisons and passes step by step. */
abstract class PictureCalls extends ZoneCalls {
  /**
   * Charts where each read could go, what stops it and where it went, in schedules of one graph.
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

  /** Charts where each value lives, what each register holds, and the register pressure. */
  public static Picture chart(Allocation allocation) {
    return Views.chart(allocation);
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

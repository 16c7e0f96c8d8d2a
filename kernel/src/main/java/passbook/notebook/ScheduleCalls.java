package passbook.notebook;

import org.jspecify.annotations.Nullable;
import passbook.experiment.Options;
import passbook.experiment.Pipeline;
import passbook.experiment.Runs;
import passbook.experiment.Variant;
import passbook.graph.Graph;
import passbook.graph.Node;
import passbook.graph.ReadExplanation;
import passbook.graph.Schedule;
import passbook.opt.CasMode;
import passbook.option.Option;
import passbook.run.Interpreter;
import passbook.run.Outcome;
import passbook.schedule.HandPlacement;
import passbook.schedule.MemoryMode;
import passbook.schedule.Placer;
import passbook.schedule.Strategy;
import passbook.verify.ScheduleChecker;
import passbook.verify.ScheduleVerdict;

/** Schedules: making, explaining, checking and running them. */
abstract class ScheduleCalls extends GraphCalls {
  /**
   * Canonicalises a graph, floats its reads and schedules it. The options are a {@link Strategy}
   * and a {@link MemoryMode}, as in {@code schedule(g, LATEST)}; the defaults are {@code
   * OUT_OF_LOOPS} and {@code OPTIMAL}. A {@link CasMode}, {@code INLINE} and {@code FRAME_STATES}
   * may be given too, and so may a {@link Variant}.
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

  /** A read's earliest, latest and chosen block and its kill. Name it as "x" or "box.a". */
  public static ReadExplanation why(Schedule schedule, String read) {
    return schedule.why(read);
  }

  /** Explains the read with this id: 7 for n7. */
  public static ReadExplanation why(Schedule schedule, int readId) {
    return schedule.why("n" + readId);
  }

  /** Explains a read that is given as its node. */
  public static ReadExplanation why(Schedule schedule, Node read) {
    return schedule.why(read);
  }

  /** The schedule with a read in another block, legal or not: {@code verify} tells. */
  public static Schedule move(Schedule schedule, String read, int block) {
    return move(schedule, why(schedule, read).decision().read(), block);
  }

  /** Moves the read with this id to another block. */
  public static Schedule move(Schedule schedule, int readId, int block) {
    return move(schedule, "n" + readId, block);
  }

  /** Moves a read that is given as its node to another block. */
  public static Schedule move(Schedule schedule, Node read, int block) {
    return HandPlacement.move(schedule, read, block);
  }

  /** Checks a schedule on every path: its inputs, guards, uses and kills. */
  public static ScheduleVerdict verify(Schedule schedule) {
    return ScheduleChecker.check(schedule);
  }
}

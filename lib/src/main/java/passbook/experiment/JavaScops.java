package passbook.experiment;

import java.util.List;
import org.jspecify.annotations.Nullable;
import passbook.graph.Graph;
import passbook.graph.Program;
import passbook.graph.Schedule;
import passbook.opt.Inliner;
import passbook.option.Option;
import passbook.run.scop.JavaRun;
import passbook.run.scop.ScopOutcome;
import passbook.scop.Granularity;
import passbook.scop.Scop;
import passbook.scop.bridge.Bridge;
import passbook.scop.bridge.JavaMethod;
import passbook.scop.bridge.PureCalls;
import passbook.scop.detect.Detection;
import passbook.source.PassbookException;

/** Finds the SCoP of a Java method. A method is one SCoP as a whole, or none. */
public final class JavaScops {
  private JavaScops() {}

  /** The SCoP of a graph, with its small helpers inlined. Fails with the reason if it has none. */
  public static Scop of(Graph graph) {
    return of(schedule(graph));
  }

  /** The SCoP of a schedule, with each read where the scheduler put it. */
  public static Scop of(Schedule schedule) {
    Detection detection =
        Bridge.detect(schedule, schedule.graph().method().toString(), Granularity.SCALAR_INDEP);
    if (detection.scops().isEmpty()) {
      throw new PassbookException(
          schedule.graph().method().name()
              + " is no SCoP: "
              + detection.rejections().get(0).cause());
    }
    return detection.scops().get(0);
  }

  /** Runs a Java method's SCoP: its statements if its guard holds, and otherwise the original. */
  public static ScopOutcome run(Scop scop, @Nullable Object... arguments) {
    JavaMethod method =
        scop.guard()
            .javaMethod()
            .orElseThrow(
                () ->
                    new PassbookException(
                        "only the SCoP of a Java method runs on arguments; verify runs any SCoP on seeded data"));
    return JavaRun.run(scop, method, Runs.interpreter(method.schedule()), arguments);
  }

  /**
   * For each method of a program that has a loop, its SCoP or the reason why it has none.
   *
   * @param file what the reasons call the source
   */
  public static Detection detect(Program program, String file, Granularity granularity) {
    List<Detection> each =
        program.methods().stream()
            .flatMap(method -> program.graph(method).stream())
            .filter(graph -> !graph.blocks().loops().isEmpty())
            .map(graph -> Bridge.detect(schedule(graph), file, granularity))
            .toList();
    return new Detection(
        each.stream().flatMap(found -> found.scops().stream()).toList(),
        each.stream().flatMap(found -> found.rejections().stream()).toList());
  }

  /** A schedule in which helpers are inlined, and {@code Math.min} is still a minimum. */
  public static Schedule schedule(Graph graph) {
    Option inline =
        new Pipeline.Pass("inline", each -> Inliner.run(each, callee -> !PureCalls.isPure(callee)));
    return graph.readsFloat() ? Pipeline.schedule(graph) : Pipeline.schedule(graph, inline);
  }
}

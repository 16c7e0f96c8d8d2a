package passbook.experiment;

import java.util.List;
import java.util.function.Function;
import passbook.experiment.measure.EveryCore;
import passbook.graph.Method;
import passbook.graph.Program;
import passbook.graph.RefusedException;
import passbook.graph.Schedule;
import passbook.lir.Allocation;
import passbook.source.Internal;
import passbook.source.Interruption;
import passbook.source.PassbookException;
import passbook.verify.IntervalVerdict;
import passbook.verify.IntervalVerifier;
import passbook.verify.RegisterVerdict;
import passbook.verify.ScheduleChecker;
import passbook.verify.ScheduleVerdict;
import passbook.verify.SymbolicVerifier;

/** Schedules, allocates and checks many methods, on every core. */
@Internal
public final class Survey {
  /** How one method fared. */
  public enum Status {
    VERIFIED,
    /** The front end could not make its graph. */
    REFUSED,
    /** A checker objected, or a pass failed. */
    FAILED
  }

  /** One method's status, and unless it is verified, why. */
  public record Finding(Method method, Status status, String detail) {}

  private Survey() {}

  /**
   * The findings, in the order of the methods.
   *
   * @param progress is told of each method that is done, from any thread
   */
  public static List<Finding> run(
      Program program,
      List<Method> methods,
      Options options,
      Function<Schedule, Allocation> allocator,
      Runnable progress) {
    return EveryCore.map(methods, method -> check(program, method, options, allocator), progress);
  }

  private static Finding check(
      Program program, Method method, Options options, Function<Schedule, Allocation> allocator) {
    try {
      Schedule schedule = Pipeline.schedule(program.graph(method).orElseThrow(), options);
      ScheduleVerdict placement = ScheduleChecker.check(schedule);
      if (!placement.isLegal()) {
        return new Finding(method, Status.FAILED, placement.toString());
      }
      Allocation allocation = allocator.apply(schedule);
      RegisterVerdict registers = SymbolicVerifier.verify(allocation);
      if (!registers.isValid()) {
        return new Finding(method, Status.FAILED, registers.toString());
      }
      IntervalVerdict intervals = IntervalVerifier.verify(allocation);
      return intervals.isValid()
          ? new Finding(method, Status.VERIFIED, "")
          : new Finding(method, Status.FAILED, intervals.toString());
    } catch (RefusedException refusal) {
      return new Finding(method, Status.REFUSED, refusal.reason());
    } catch (Interruption stopped) {
      throw stopped;
    } catch (PassbookException broken) {
      return new Finding(method, Status.FAILED, String.valueOf(broken.getMessage()));
    }
  }
}

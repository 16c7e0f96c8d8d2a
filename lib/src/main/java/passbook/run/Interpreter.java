package passbook.run;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import passbook.graph.Method;
import passbook.graph.Schedule;
import passbook.source.PassbookException;

/**
 * Executes a schedule in scheduled order, on real JVM objects and on the calling thread. It does
 * not ask whether the schedule is legal: an illegal one runs, and gives the wrong answer.
 *
 * <p>Calls to the program's own methods are interpreted too. Constructors, class initialisers and
 * libraries run on the JVM, as does whatever they call.
 */
public final class Interpreter {
  public static final long DEFAULT_MAX_STEPS = 2_000_000_000L;

  private final Function<Method, Schedule> compiler;
  private final long maxSteps;

  /**
   * Makes an interpreter.
   *
   * @param compiler schedules a method that is called; a run asks once for each
   */
  public Interpreter(Function<Method, Schedule> compiler) {
    this(compiler, DEFAULT_MAX_STEPS);
  }

  private Interpreter(Function<Method, Schedule> compiler, long maxSteps) {
    this.compiler = compiler;
    this.maxSteps = maxSteps;
  }

  /** The same interpreter with another limit, past which it throws {@link StepLimitException}. */
  public Interpreter withMaxSteps(long limit) {
    if (limit < 1) {
      throw new PassbookException("the step limit must be at least 1, not " + limit);
    }
    return new Interpreter(compiler, limit);
  }

  /**
   * Runs a schedule. What the program throws is part of the outcome, and is not thrown here.
   *
   * @param arguments the receiver, if the method has one, then the rest
   */
  public Outcome run(Schedule schedule, @Nullable Object... arguments) {
    Method entry = schedule.graph().method();
    Linker linker = new Linker(schedule.graph().program());
    Methods methods =
        new Methods(
            linker,
            entry,
            method -> ScheduleCode.of(method.equals(entry) ? schedule : compiler.apply(method)));
    return new Engine(linker, methods, maxSteps)
        .run(entry, Arguments.convert(linker, entry, arguments));
  }
}

package passbook.run;

import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import passbook.graph.Graph;
import passbook.graph.Method;
import passbook.graph.Program;
import passbook.graph.Schedule;
import passbook.lir.Allocation;
import passbook.lir.Lir;
import passbook.lir.Machine;
import passbook.source.Internal;
import passbook.source.PassbookException;

/**
 * Executes a schedule in scheduled order, on real JVM objects and on the calling thread. It does
 * not ask whether the schedule is legal: an illegal one runs, and gives the wrong answer. The same
 * goes for an allocation, which runs on registers and stack slots.
 *
 * <p>Calls to the program's own methods are interpreted too. Constructors, class initialisers and
 * libraries run on the JVM, as does whatever they call.
 */
public final class Interpreter {
  @Internal public static final long DEFAULT_MAX_STEPS = 2_000_000_000L;

  private final Function<Method, Schedule> compiler;
  private final @Nullable BiFunction<Schedule, Machine, Allocation> allocator;
  private final long maxSteps;
  private final Consumer<String> output;

  /**
   * Makes an interpreter.
   *
   * @param compiler schedules a method that is called; a run asks once for each
   */
  public Interpreter(Function<Method, Schedule> compiler) {
    this(compiler, null, DEFAULT_MAX_STEPS, text -> System.out.print(text));
  }

  private Interpreter(
      Function<Method, Schedule> compiler,
      @Nullable BiFunction<Schedule, Machine, Allocation> allocator,
      long maxSteps,
      Consumer<String> output) {
    this.output = output;
    this.allocator = allocator;
    this.compiler = compiler;
    this.maxSteps = maxSteps;
  }

  /** The same interpreter with another limit, past which it throws {@link StepLimitException}. */
  public Interpreter withMaxSteps(long limit) {
    if (limit < 1) {
      throw new PassbookException("the step limit must be at least 1, not " + limit);
    }
    return new Interpreter(compiler, allocator, limit, output);
  }

  /**
   * The same interpreter with an allocator for the methods that allocated code calls. Without one,
   * they run as schedules.
   */
  public Interpreter withAllocator(BiFunction<Schedule, Machine, Allocation> given) {
    return new Interpreter(compiler, given, maxSteps, output);
  }

  /** The same interpreter with another place for what Bril prints. */
  public Interpreter withOutput(Consumer<String> other) {
    return new Interpreter(compiler, allocator, maxSteps, other);
  }

  /**
   * Runs a schedule. What the program throws is part of the outcome, and is not thrown here.
   *
   * @param arguments the receiver, if the method has one, then the rest
   */
  public Outcome run(Schedule schedule, @Nullable Object... arguments) {
    Graph graph = schedule.graph();
    return execute(
        graph.program(),
        graph.method(),
        method ->
            ScheduleCode.of(method.equals(graph.method()) ? schedule : compiler.apply(method)),
        new Traffic(),
        arguments);
  }

  /**
   * Runs an allocation, right or wrong, on registers and stack slots.
   *
   * @throws BrokenAllocationException if it uses poison, or takes a number for a reference or the
   *     reverse
   */
  public Outcome run(Allocation allocation, @Nullable Object... arguments) {
    Lir lir = allocation.lir();
    Traffic traffic = new Traffic();
    return execute(
        lir.program(),
        lir.method(),
        method ->
            method.equals(lir.method())
                ? AllocatedCode.of(allocation, traffic)
                : callee(method, lir.machine(), traffic),
        traffic,
        arguments);
  }

  private Code callee(Method method, Machine machine, Traffic traffic) {
    Schedule schedule = compiler.apply(method);
    return allocator == null
        ? ScheduleCode.of(schedule)
        : AllocatedCode.of(allocator.apply(schedule, machine), traffic);
  }

  private Outcome execute(
      Program program,
      Method entry,
      Function<Method, Code> codes,
      Traffic traffic,
      @Nullable Object[] arguments) {
    Linker linker = new Linker(program, new BrilPrint(output));
    return new Engine(linker, new Methods(linker, entry, codes), maxSteps, traffic)
        .run(entry, Arguments.convert(linker, entry, arguments));
  }
}

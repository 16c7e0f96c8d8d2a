package passbook.course.alloc;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import passbook.alloc.LinearScan;
import passbook.alloc.Lowering;
import passbook.alloc.SpillHeuristic;
import passbook.experiment.Options;
import passbook.experiment.Pipeline;
import passbook.experiment.Runs;
import passbook.experiment.programs.RandomProgram;
import passbook.experiment.programs.RandomPrograms;
import passbook.frontend.jvm.JavaProgram;
import passbook.graph.Graph;
import passbook.graph.Method;
import passbook.graph.Schedule;
import passbook.lir.Allocation;
import passbook.lir.Lir;
import passbook.lir.Machine;
import passbook.run.BrokenAllocationException;
import passbook.run.Interpreter;
import passbook.run.Outcome;
import passbook.run.StepLimitException;
import passbook.source.SourceText;

/** A scheduled method with arguments, on which allocations are tried. */
final class Workload {
  private static final int ARGUMENT_SETS = 3;
  private static final int MAX_STEPS = 50_000;

  /** Loops with more live values than a small machine has registers. */
  private static final String LOOPS =
      """
      class Loops {
        static int polynomial(int a, int b, int c, int n) {
          int sum = 0;
          for (int x = 0; x < n; x++) sum += (a * x + b) * x + c;
          return sum;
        }
        static int rotate(int a, int b, int c, int n) {
          for (int i = 0; i < n; i++) { int first = a; a = b; b = c; c = first + i; }
          return a * 10000 + b * 100 + c;
        }
        static int bystanders(int a, int b, int c, int n) {
          int sum = 1;
          for (int i = 0; i < n; i++) sum = sum * 3 + i;
          return ((sum + a) * b) ^ c;
        }
        static int nest(int a, int b, int c, int n) {
          int sum = 0;
          for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) sum += j ^ a;
            sum = sum * b + c;
          }
          return sum;
        }
      }
      """;

  private final Schedule schedule;
  private final Interpreter interpreter;
  private final IntFunction<Object[]> arguments;
  private final Function<Object[], String> heap;

  private Workload(Graph graph, IntFunction<Object[]> arguments, Function<Object[], String> heap) {
    schedule = Pipeline.schedule(graph);
    Map<Method, Schedule> callees = new HashMap<>();
    interpreter =
        new Interpreter(
                callee ->
                    callees.computeIfAbsent(
                        callee, unseen -> Runs.schedule(graph.program(), callee, Options.DEFAULT)))
            .withMaxSteps(MAX_STEPS);
    this.arguments = arguments;
    this.heap = heap;
  }

  /** Four small loops, each of which must spill on a machine of four registers. */
  static List<Workload> loops() {
    JavaProgram program = JavaProgram.compile(new SourceText("Loops.java", LOOPS));
    return Stream.of("polynomial", "rotate", "bystanders", "nest")
        .map(
            name ->
                new Workload(
                    program.graph("Loops." + name),
                    set -> new Object[] {3 + set, 17, 40 - set, 4 + 3 * set},
                    unused -> ""))
        .toList();
  }

  /** The random programs of consecutive seeds. */
  static List<Workload> random(long first, int count) {
    List<RandomProgram> programs =
        LongStream.range(first, first + count).mapToObj(RandomPrograms::generate).toList();
    JavaProgram compiled = RandomPrograms.compile(programs);
    return programs.stream()
        .map(
            program ->
                new Workload(
                    compiled.graph(program.className() + ".run"),
                    set -> (Object[]) callCell(compiled, "arguments", int.class, set),
                    used -> ", leaving " + callCell(compiled, "heap", Object[].class, used)))
        .toList();
  }

  private static Object callCell(
      JavaProgram program, String name, Class<?> parameter, Object argument) {
    try {
      var method = program.running().load("Cell").getDeclaredMethod(name, parameter);
      method.setAccessible(true);
      return method.invoke(null, argument);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  Lir lower(Machine machine) {
    return Lowering.lower(schedule, machine);
  }

  Allocation allocate(Machine machine) {
    return LinearScan.allocate(schedule, machine);
  }

  Allocation allocate(Machine machine, SpillHeuristic heuristic) {
    return new LinearScan().run(lower(machine), heuristic);
  }

  /** The spills and reloads that an allocation of this method executes on all the arguments. */
  long traffic(Allocation allocation) {
    return runs(allocation).mapToLong(outcome -> outcome.spills() + outcome.reloads()).sum();
  }

  long reloads(Allocation allocation) {
    return runs(allocation).mapToLong(Outcome::reloads).sum();
  }

  private Stream<Outcome> runs(Allocation allocation) {
    return IntStream.range(0, ARGUMENT_SETS)
        .mapToObj(set -> interpreter.run(allocation, arguments.apply(set)));
  }

  /** How a run of a changed allocation differs from that of the right one, if any does. */
  Optional<String> harm(Allocation right, Allocation changed) {
    return IntStream.range(0, ARGUMENT_SETS)
        .mapToObj(set -> difference(ending(right, set), ending(changed, set)))
        .flatMap(Optional::stream)
        .findFirst();
  }

  private String ending(Allocation allocation, int set) {
    Object[] fresh = arguments.apply(set);
    return ending(interpreter, allocation, fresh) + heap.apply(fresh);
  }

  static String ending(Interpreter interpreter, Allocation allocation, Object... arguments) {
    try {
      Outcome outcome = interpreter.run(allocation, arguments);
      Throwable thrown = outcome.thrown();
      return thrown == null ? outcome.ending() : "threw " + thrown.getClass().getName();
    } catch (BrokenAllocationException | StepLimitException stopped) {
      return "was stopped (" + stopped.getMessage() + ")";
    }
  }

  static Optional<String> difference(String right, String changed) {
    return right.equals(changed)
        ? Optional.empty()
        : Optional.of("It " + changed + ", where the right allocation " + right + ".");
  }
}

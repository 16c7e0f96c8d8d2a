package passbook.experiment;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntFunction;
import passbook.alloc.GraphColouring;
import passbook.alloc.LinearScan;
import passbook.alloc.Lowering;
import passbook.alloc.RegisterAllocator;
import passbook.graph.Graph;
import passbook.graph.Method;
import passbook.graph.Program;
import passbook.graph.Schedule;
import passbook.lir.Allocation;
import passbook.lir.Machine;
import passbook.run.Interpreter;
import passbook.run.Outcome;
import passbook.schedule.MemoryMode;
import passbook.schedule.Strategy;
import passbook.verify.ScheduleChecker;
import passbook.verify.ScheduleVerdict;

/**
 * Holds each schedule of some methods, and allocations of the optimal ones, against the JVM, and
 * counts what it sees.
 */
final class Differential {
  static final Set<MemoryMode> SOUND = Set.of(MemoryMode.CONSERVATIVE, MemoryMode.OPTIMAL);
  private static final int ARGUMENT_SETS = 5;
  private static final List<Machine> MACHINES =
      List.of(Machine.generic(4), Machine.generic(16), Machine.x86(), Machine.riscV());

  /** A static method to try: how to make a fresh heap for it, and to print that heap afterwards. */
  record CompiledSpecimen(
      Graph graph,
      Class<?> owner,
      IntFunction<Object[]> arguments,
      Function<Object[], String> heap) {}

  /** Numbers of schedules. */
  static final class Counts {
    int all;
    int illegal;
    int wrong;
  }

  private final Map<MemoryMode, Counts> counts = new EnumMap<>(MemoryMode.class);
  private final Map<Method, Schedule> callees = new HashMap<>();
  private final Map<Machine, Map<Method, Allocation>> allocatedCallees = new HashMap<>();
  private final Map<String, Integer> allocations = new TreeMap<>();
  private long reloads;
  private int runs;
  private int runsThatThrew;

  Counts counts(MemoryMode memory) {
    return counts.computeIfAbsent(memory, unseen -> new Counts());
  }

  long reloads() {
    return reloads;
  }

  double shareThatThrew() {
    return (double) runsThatThrew / runs;
  }

  /** Fails if a sound mode is illegal, or if a schedule that the checker passed goes wrong. */
  void compare(CompiledSpecimen subject, Options options) {
    callees.clear();
    allocatedCallees.clear();
    List<String> expected = new ArrayList<>();
    for (int set = 0; set < ARGUMENT_SETS; set++) {
      expected.add(onJvm(subject, set));
    }
    Graph prepared = Pipeline.prepare(subject.graph(), options);
    for (MemoryMode memory : MemoryMode.values()) {
      for (Strategy strategy : Strategy.values()) {
        Schedule schedule = Pipeline.place(prepared, Options.of(strategy, memory));
        judge(subject, schedule, memory, expected);
        if (memory == MemoryMode.OPTIMAL) {
          judgeAllocated(subject, schedule, expected, new LinearScan());
          if (strategy == Strategy.OUT_OF_LOOPS) {
            judgeAllocated(subject, schedule, expected, new GraphColouring());
          }
        }
      }
    }
  }

  private void judge(
      CompiledSpecimen subject, Schedule schedule, MemoryMode memory, List<String> expected) {
    ScheduleVerdict legality = ScheduleChecker.check(schedule);
    List<String> actual = new ArrayList<>();
    for (int set = 0; set < ARGUMENT_SETS; set++) {
      actual.add(
          interpreted(
              subject, set, (interpreter, arguments) -> interpreter.run(schedule, arguments)));
    }
    if (SOUND.contains(memory)) {
      assertThat(legality.messages()).as(schedule::toString).isEmpty();
    }
    if (legality.isLegal()) {
      assertThat(actual).as(schedule::toString).isEqualTo(expected);
    }
    Counts seen = counts(memory);
    seen.all++;
    seen.illegal += legality.isLegal() ? 0 : 1;
    seen.wrong += actual.equals(expected) ? 0 : 1;
  }

  /** The machines take turns. Colouring gets one schedule of each method, and linear scan all. */
  private void judgeAllocated(
      CompiledSpecimen subject,
      Schedule schedule,
      List<String> expected,
      RegisterAllocator allocator) {
    int turn = allocations.merge(allocator.getClass().getSimpleName(), 1, Integer::sum);
    // Every fourth program is crowded, so each round of the machines starts one further on.
    Machine machine = MACHINES.get((turn + turn / MACHINES.size()) % MACHINES.size());
    Allocation allocation = allocator.run(Lowering.lower(schedule, machine));
    for (int set = 0; set < ARGUMENT_SETS; set++) {
      assertThat(
              interpreted(
                  subject, set, (interpreter, arguments) -> interpreter.run(allocation, arguments)))
          .as(allocation::toString)
          .isEqualTo(expected.get(set));
    }
  }

  private Allocation allocateCallee(Schedule schedule, Machine machine) {
    return allocatedCallees
        .computeIfAbsent(machine, unseen -> new HashMap<>())
        .computeIfAbsent(
            schedule.graph().method(), unseen -> LinearScan.allocate(schedule, machine));
  }

  private String onJvm(CompiledSpecimen subject, int set) {
    Object[] arguments = subject.arguments().apply(set);
    runs++;
    String result;
    try {
      result = "returns " + method(subject.owner(), "run").invoke(null, arguments);
    } catch (InvocationTargetException e) {
      runsThatThrew++;
      result = "throws " + e.getCause().getClass().getName();
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
    return result + ", leaving " + subject.heap().apply(arguments);
  }

  private String interpreted(
      CompiledSpecimen subject, int set, BiFunction<Interpreter, Object[], Outcome> run) {
    Object[] arguments = subject.arguments().apply(set);
    // Callees are scheduled soundly, so that a wrong value is the fault of the schedule judged.
    Program program = subject.graph().program();
    Interpreter interpreter =
        new Interpreter(
            callee ->
                callees.computeIfAbsent(
                    callee, unseen -> Pipeline.schedule(program.graph(callee).orElseThrow())));
    Outcome outcome = run.apply(interpreter.withAllocator(this::allocateCallee), arguments);
    reloads += outcome.reloads();
    String result =
        outcome.thrown() == null
            ? "returns " + outcome.value()
            : "throws " + outcome.thrown().getClass().getName();
    return result + ", leaving " + subject.heap().apply(arguments);
  }

  static java.lang.reflect.Method method(Class<?> owner, String name) {
    java.lang.reflect.Method method =
        Arrays.stream(owner.getDeclaredMethods())
            .filter(declared -> declared.getName().equals(name))
            .findAny()
            .orElseThrow();
    method.setAccessible(true);
    return method;
  }

  @Override
  public String toString() {
    StringBuilder text =
        new StringBuilder(runs + " runs on the JVM, of which " + runsThatThrew + " threw\n");
    counts.forEach(
        (memory, seen) ->
            text.append(
                String.format(
                    Locale.ROOT,
                    "%-12s %d schedules, %d illegal, %d wrong%n",
                    memory,
                    seen.all,
                    seen.illegal,
                    seen.wrong)));
    return text + ("allocations " + allocations + ", which executed " + reloads + " reloads\n");
  }
}

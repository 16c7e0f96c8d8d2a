package passbook.experiment;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import passbook.alloc.LinearScan;
import passbook.experiment.programs.RandomProgram;
import passbook.experiment.programs.RandomPrograms;
import passbook.fault.Fault;
import passbook.fault.Injection;
import passbook.frontend.jvm.JavaProgram;
import passbook.graph.Method;
import passbook.graph.Schedule;
import passbook.lir.Allocation;
import passbook.lir.Machine;
import passbook.run.BrokenAllocationException;
import passbook.run.Interpreter;
import passbook.run.Outcome;
import passbook.run.StepLimitException;
import passbook.verify.IntervalVerifier;
import passbook.verify.SymbolicVerifier;

/**
 * Injects faults into the allocations of random programs. {@code -Dpassbook.faults=N} makes more.
 */
class CatchRateTest {
  private static final int FAULTS = Integer.getInteger("passbook.faults", 600);
  private static final int PLACES_PER_KIND = 3;
  private static final int ARGUMENT_SETS = 3;
  private static final int BATCH = 20;
  private static final int MAX_STEPS = 50_000;
  private static final List<Machine> MACHINES =
      List.of(Machine.generic(4), Machine.generic(6), Machine.x86(), Machine.riscV());

  /** Numbers of faults. The harmful ones changed a result. */
  private static final class Counts {
    int injected;
    int symbolic;
    int interval;
    int harmful;
    int harmfulSymbolic;
    int harmfulInterval;
  }

  private final Map<Fault, Counts> counts = new EnumMap<>(Fault.class);
  private int injected;

  @Test
  void theSymbolicVerifierCatchesEveryFaultThatChangesAResult()
      throws ReflectiveOperationException {
    for (int first = 0; injected < FAULTS; first += BATCH) {
      List<RandomProgram> programs =
          LongStream.range(first, first + BATCH).mapToObj(RandomPrograms::generate).toList();
      JavaProgram compiled = RandomPrograms.compile(programs);
      for (int index = 0; index < BATCH && injected < FAULTS; index++) {
        breakProgram(compiled, programs.get(index));
      }
    }
    counts.forEach(CatchRateTest::print);
    assertThat(counts.values().stream().mapToInt(seen -> seen.harmful).sum())
        .isGreaterThan(FAULTS / 4);
    assertThat(counts.values()).anyMatch(seen -> seen.harmfulInterval < seen.harmful);
  }

  private void breakProgram(JavaProgram compiled, RandomProgram program)
      throws ReflectiveOperationException {
    Schedule schedule = Pipeline.schedule(compiled.graph(program.className() + ".run"));
    Map<Method, Schedule> callees = new HashMap<>();
    Interpreter interpreter =
        new Interpreter(
                callee ->
                    callees.computeIfAbsent(
                        callee, unseen -> Pipeline.schedule(compiled.graph(callee).orElseThrow())))
            .withMaxSteps(MAX_STEPS);
    Class<?> cell = compiled.running().load("Cell");
    for (Machine machine : MACHINES) {
      Allocation sound = LinearScan.allocate(schedule, machine);
      assertThat(IntervalVerifier.verify(sound).error()).isEmpty();
      List<String> expected = results(interpreter, cell, sound);
      for (Fault fault : Fault.values()) {
        for (Injection injection :
            fault.inject(sound, injected, Math.min(PLACES_PER_KIND, FAULTS - injected))) {
          judge(injection, changes(expected, interpreter, cell, injection.allocation()));
        }
      }
    }
  }

  private void judge(Injection injection, boolean harmful) {
    boolean symbolic = !SymbolicVerifier.verify(injection.allocation()).isValid();
    boolean interval = !IntervalVerifier.verify(injection.allocation()).isValid();
    assertThat(symbolic || !harmful).as(() -> injection + "\n" + injection.allocation()).isTrue();
    Counts seen = counts.computeIfAbsent(injection.fault(), unseen -> new Counts());
    injected++;
    seen.injected++;
    seen.symbolic += symbolic ? 1 : 0;
    seen.interval += interval ? 1 : 0;
    seen.harmful += harmful ? 1 : 0;
    seen.harmfulSymbolic += harmful && symbolic ? 1 : 0;
    seen.harmfulInterval += harmful && interval ? 1 : 0;
  }

  private static boolean changes(
      List<String> expected, Interpreter interpreter, Class<?> cell, Allocation broken)
      throws ReflectiveOperationException {
    try {
      return !results(interpreter, cell, broken).equals(expected);
    } catch (BrokenAllocationException | StepLimitException stopped) {
      return true;
    }
  }

  private static List<String> results(Interpreter interpreter, Class<?> cell, Allocation allocation)
      throws ReflectiveOperationException {
    List<String> results = new ArrayList<>();
    for (int set = 0; set < ARGUMENT_SETS; set++) {
      Object[] arguments = (Object[]) Differential.method(cell, "arguments").invoke(null, set);
      Outcome outcome = interpreter.run(allocation, arguments);
      Object heap = Differential.method(cell, "heap").invoke(null, (Object) arguments);
      results.add(
          (outcome.thrown() == null ? outcome.value() : outcome.thrown().getClass()) + ", " + heap);
    }
    return results;
  }

  private static void print(Fault fault, Counts seen) {
    System.out.printf(
        Locale.ROOT,
        "%s: %d injected, symbolic %d, interval %d; %d changed a result, symbolic %d, interval %d%n",
        fault,
        seen.injected,
        seen.symbolic,
        seen.interval,
        seen.harmful,
        seen.harmfulSymbolic,
        seen.harmfulInterval);
  }
}

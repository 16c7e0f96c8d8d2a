package passbook.experiment.code;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import passbook.loop.Optimization;
import passbook.source.Internal;
import passbook.source.Interruption;
import passbook.source.PassbookException;
import passbook.source.Timeable;

/** Runs a {@link Race}: at each size a comparison of results, a warm-up, and rounds in turns. */
@Internal
public final class Races {
  private static final int ROUNDS = 5;
  private static final long ROUND_NANOS = 10_000_000;
  private static final long FIRST_WARM_UP_NANOS = 300_000_000;
  private static final long WARM_UP_NANOS = 30_000_000;

  // With no sizes given, they double until a call is long or the arguments are large.
  private static final int SMALLEST = 32;
  private static final int LARGEST = 1 << 20;
  private static final double LONG_SECONDS = 0.05;
  private static final long MANY_ELEMENTS = 1 << 21;

  private final List<Runner> sides;
  private final List<String> names;
  private final List<Race.Heat> heats = new ArrayList<>();
  private final List<String> faults = new ArrayList<>();

  private Races(Runner first, Runner second) {
    sides = List.of(first, second);
    names =
        first.name().equals(second.name())
            ? List.of("first " + first.name(), "second " + second.name())
            : List.of(first.name(), second.name());
    if (!first.method().declaredTypes().equals(second.method().declaredTypes())) {
      throw new PassbookException(
          "%s and %s must have the same types of parameters".formatted(names.get(0), names.get(1)));
    } else if (!first
        .method()
        .descriptor()
        .matches(
            "\\((\\[*([ZBCSIJFD]|Ljava/lang/String;))*\\)\\[*([VZBCSIJFD]|Ljava/lang/String;)")) {
      throw new PassbookException(
          "race copies and compares only primitives, strings and arrays of them, and "
              + first.name()
              + " takes or returns something else");
    }
  }

  /** What was optimised: the Java method, or else the SCoP as it was. */
  public static Timeable original(Optimization result) {
    return result
        .before()
        .guard()
        .javaMethod()
        .<Timeable>map(java -> java.schedule().graph())
        .orElse(result.before());
  }

  /**
   * Times two versions.
   *
   * @param arguments those for a size, or null to have them made up
   * @param progress is told each size as it starts
   */
  public static Race run(
      Timeable first,
      Timeable second,
      @Nullable IntFunction<@Nullable Object[]> arguments,
      int[] sizes,
      IntConsumer progress) {
    if (IntStream.of(sizes).anyMatch(size -> size < 1)) {
      throw new PassbookException(
          "each size must be at least 1, but they are " + Arrays.toString(sizes));
    }
    Races race = new Races(Runner.of(first), Runner.of(second));
    IntFunction<@Nullable Object[]> source = arguments == null ? race.madeUp() : arguments;
    IntStream all =
        sizes.length > 0
            ? IntStream.of(sizes).sorted().distinct()
            : IntStream.iterate(SMALLEST, size -> size <= LARGEST, size -> 2 * size);
    for (int size : all.toArray()) {
      progress.accept(size);
      @Nullable Object[] given = race.sides.get(0).convert(source.apply(size));
      interruptibly(() -> race.runAt(size, given));
      if (sizes.length == 0
          && (race.hasGoneFarEnough() || RaceArguments.count(given) >= MANY_ELEMENTS)) {
        break;
      }
    }
    return new Race(race.names.get(0), race.names.get(1), race.heats, race.faults);
  }

  private IntFunction<@Nullable Object[]> madeUp() {
    Predicate<@Nullable Object[]> fit = sides.get(0).needs().and(sides.get(1).needs());
    return size -> RaceArguments.make(sides.get(0).parameterTypes(), size, fit);
  }

  private boolean hasGoneFarEnough() {
    return !faults.isEmpty()
        || heats.stream()
            .anyMatch(heat -> Math.max(heat.firstSeconds(), heat.secondSeconds()) > LONG_SECONDS);
  }

  private void runAt(int size, @Nullable Object[] arguments) {
    fault(arguments)
        .ifPresentOrElse(
            fault -> faults.add("No ratio at size " + size + ": " + fault + "."),
            () -> heats.add(time(size, arguments)));
  }

  /** Why the times on some arguments would mean nothing. */
  private Optional<String> fault(@Nullable Object[] arguments) {
    List<Runner.Call> calls = new ArrayList<>();
    for (int side = 0; side < 2; side++) {
      if (!sides.get(side).passesGuard(arguments)) {
        return Optional.of("the guard of " + names.get(side) + " fails, so the original would run");
      }
    }
    for (int side = 0; side < 2; side++) {
      Interruption.poll();
      try {
        calls.add(sides.get(side).call(arguments));
      } catch (RuntimeException | StackOverflowError | AssertionError thrown) {
        return Optional.of(names.get(side) + " throws " + thrown);
      }
    }
    if (!Objects.deepEquals(calls.get(0).result(), calls.get(1).result())) {
      return Optional.of("the two return different results");
    }
    return IntStream.range(0, arguments.length)
        .filter(
            index ->
                !Objects.deepEquals(
                    calls.get(0).arguments().get(index), calls.get(1).arguments().get(index)))
        .mapToObj(index -> "the two leave different values in argument " + (index + 1))
        .findFirst();
  }

  private Race.Heat time(int size, @Nullable Object[] arguments) {
    sides.forEach(
        side -> seconds(side, arguments, heats.isEmpty() ? FIRST_WARM_UP_NANOS : WARM_UP_NANOS));
    List<List<Double>> times = List.of(new ArrayList<>(), new ArrayList<>());
    for (int round = 0; round < ROUNDS; round++) {
      for (int side : new int[] {round % 2, 1 - round % 2}) {
        times.get(side).add(seconds(sides.get(side), arguments, ROUND_NANOS));
      }
    }
    return new Race.Heat(size, times.get(0), times.get(1));
  }

  /** The median of as many calls as fill some time, so that a collection in one does not count. */
  private static double seconds(Runner side, @Nullable Object[] arguments, long nanos) {
    long start = System.nanoTime();
    List<Long> calls = new ArrayList<>();
    do {
      Interruption.poll();
      calls.add(side.call(arguments).nanos());
    } while (System.nanoTime() - start < nanos);
    calls.sort(null);
    return Math.max(calls.get((calls.size() - 1) / 2), 1) / 1e9;
  }

  /** Timed code never looks for an interrupt, so it gets a thread that can be left behind. */
  private static void interruptibly(Runnable work) {
    FutureTask<Boolean> task = new FutureTask<>(work, true);
    Thread thread = new Thread(task, "race");
    thread.setDaemon(true);
    thread.start();
    try {
      task.get();
    } catch (InterruptedException interrupted) {
      task.cancel(true);
      Thread.currentThread().interrupt();
      throw new Interruption();
    } catch (ExecutionException failed) {
      throw new PassbookException("the race failed: " + failed.getCause(), failed);
    }
  }
}

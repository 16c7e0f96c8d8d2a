package passbook.course;

import java.time.Duration;
import java.util.OptionalLong;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import passbook.source.PassbookException;

/**
 * A question, with the means to judge any answer to it.
 *
 * @param <A> the type of an answer, usually a lambda
 */
public final class Exercise<A> {
  private static final Duration TIME_LIMIT = Duration.ofSeconds(10);
  private static final String SEED_VARIABLE = "PASSBOOK_SEED";

  private final String title;
  private final Duration timeLimit;
  private final OptionalLong seed;
  private final BiConsumer<A, Marking> judge;

  private Exercise(
      String title, Duration timeLimit, OptionalLong seed, BiConsumer<A, Marking> judge) {
    this.timeLimit = timeLimit;
    this.title = title;
    this.seed = seed;
    this.judge = judge;
  }

  /**
   * An exercise of your own. The judge tries the answer, and reports to the {@link Marking}. If it
   * returns with no part wrong, the answer is right.
   */
  public static <A> Exercise<A> of(String title, BiConsumer<A, Marking> judge) {
    return new Exercise<>(title, TIME_LIMIT, OptionalLong.empty(), judge);
  }

  /** The same exercise, with another limit than 10 s of processor time for each input. */
  public Exercise<A> withTimeLimit(Duration limit) {
    return new Exercise<>(title, limit, seed, judge);
  }

  /**
   * The same exercise on other random inputs. Without this call the seed is that in the environment
   * variable {@code PASSBOOK_SEED}, or else 0.
   */
  public Exercise<A> withSeed(long seed) {
    return new Exercise<>(title, timeLimit, OptionalLong.of(seed), judge);
  }

  /**
   * Judges an answer. One that throws is wrong, and one that never ends is stopped.
   *
   * @throws Unanswered if the answer is still the stub of the students' copy
   */
  public Grade judge(@Nullable A answer) {
    if (answer == null) {
      throw new Unanswered();
    }
    long chosenSeed = seed.orElseGet(Exercise::seedOfEnvironment);
    try (TimeLimit watchdog = new TimeLimit(timeLimit)) {
      Marking marking = new Marking(title, watchdog, chosenSeed);
      return marking.gradeBy(() -> judge.accept(answer, marking));
    }
  }

  private static long seedOfEnvironment() {
    String text = System.getenv().getOrDefault(SEED_VARIABLE, "").strip();
    try {
      return text.isEmpty() ? 0 : Long.parseLong(text);
    } catch (NumberFormatException notANumber) {
      throw new PassbookException(SEED_VARIABLE + " must be a whole number, but is '" + text + "'");
    }
  }

  @Override
  public String toString() {
    return title;
  }
}

package passbook.course;

import java.time.Duration;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import passbook.source.Interruption;

/**
 * A question, with the means to judge any answer to it.
 *
 * @param <A> the type of an answer, usually a lambda
 */
public final class Exercise<A> {
  private static final Duration TIME_LIMIT = Duration.ofSeconds(10);

  private final String title;
  private final Duration timeLimit;
  private final BiConsumer<A, Marking> judge;

  private Exercise(String title, Duration timeLimit, BiConsumer<A, Marking> judge) {
    this.timeLimit = timeLimit;
    this.title = title;
    this.judge = judge;
  }

  /**
   * An exercise of your own. The judge tries the answer, and reports to the {@link Marking}. If it
   * returns, the answer is right.
   */
  public static <A> Exercise<A> of(String title, BiConsumer<A, Marking> judge) {
    return new Exercise<>(title, TIME_LIMIT, judge);
  }

  /** The same exercise, with another limit than 10 s of processor time for each input. */
  public Exercise<A> withTimeLimit(Duration limit) {
    return new Exercise<>(title, limit, judge);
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
    try (Watchdog watchdog = new Watchdog(timeLimit)) {
      Marking marking = new Marking(title, watchdog);
      try {
        judge.accept(answer, marking);
        return marking.right();
      } catch (Marking.Wrong wrong) {
        return wrong.grade();
      } catch (RuntimeException | AssertionError | StackOverflowError thrown) {
        if (watchdog.complaint().isPresent()) {
          return marking.wrong(watchdog.complaint().get()).grade();
        } else if (thrown instanceof Unanswered || thrown instanceof Interruption) {
          throw thrown;
        }
        return marking.threw(thrown);
      }
    }
  }

  @Override
  public String toString() {
    return title;
  }
}

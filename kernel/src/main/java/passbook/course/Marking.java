package passbook.course;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import passbook.source.Interruption;
import passbook.source.PassbookException;

/** What the judge of an {@link Exercise} reports to while it tries an answer. */
public final class Marking {
  /** Keeps apart the runs of consecutive seeds that a search for a counterexample uses. */
  private static final long SEED_STRIDE = 1_000_003;

  private final String title;
  private final TimeLimit watchdog;
  private final long seed;
  private final List<Grade.Part> parts = new ArrayList<>();
  private final List<String> remarks = new ArrayList<>();
  private final Map<String, Grade.Quality> qualities = new LinkedHashMap<>();
  private String input = "";
  private boolean inPart;
  private @Nullable Grade firstFault;

  Marking(String title, TimeLimit watchdog, long seed) {
    this.title = title;
    this.watchdog = watchdog;
    this.seed = seed;
  }

  /**
   * Tries one part of the exercise. If the answer is wrong here or throws, it loses this part's
   * weight and the marking goes on. One that is wrong outside any part, or never ends, earns
   * nothing.
   */
  public void part(String name, int weight, Runnable trial) {
    if (weight < 1) {
      throw new PassbookException("the weight of the part '" + name + "' must be at least 1");
    } else if (inPart) {
      throw new PassbookException("the part '" + name + "' is inside another part");
    }
    inPart = true;
    Optional<Grade> fault = faultIn(trial);
    inPart = false;
    if (watchdog.complaint().isPresent()) {
      throw wrong(watchdog.complaint().get());
    }
    parts.add(new Grade.Part(name, weight, fault.isEmpty()));
    if (firstFault == null) {
      firstFault = fault.orElse(null);
    }
    input = "";
    watchdog.feed(input);
  }

  /**
   * A part that asks for all that the earlier ones do, and more, such as "any method". An answer
   * that has lost one of them loses this one untried.
   */
  public void lastPart(String name, int weight, Runnable trial) {
    part(
        name,
        weight,
        firstFault == null ? trial : () -> require(false, "An earlier part is wrong."));
  }

  /** A judge's own seed, moved by the instructor's: see {@link Exercise#withSeed}. */
  public long seed(long own) {
    return own + seed * SEED_STRIDE;
  }

  /** Where a judge gets its random inputs, so that an instructor can change them. */
  public Random random(long ownSeed) {
    return new Random(seed(ownSeed));
  }

  /**
   * Names the input that the answer is about to get, for the message if it throws or never ends.
   * The answer's time limit starts again.
   */
  public void trying(Object input) {
    this.input = " on " + String.valueOf(input).stripTrailing();
    watchdog.feed(this.input);
  }

  /** Ends the marking, or its part, as wrong unless something holds. The evidence is shown. */
  public void require(boolean holds, String otherwise, Object... evidence) {
    if (!holds) {
      throw wrong(otherwise, evidence);
    }
  }

  /** What to throw to end the marking, or its part, as wrong. The evidence is shown. */
  public Wrong wrong(String why, Object... evidence) {
    return new Wrong(
        new Grade(title, false, List.of(why), List.of(), List.of(evidence), List.of()));
  }

  /** Says what a right answer was tried on. */
  public void remark(String remark) {
    remarks.add(remark);
  }

  /** Adds to a count, such as that of spills, for the answer and for the built-in pass. */
  public void count(String measure, long yours, long builtIn) {
    qualities.merge(
        measure,
        new Grade.Quality(measure, yours, builtIn),
        (sum, more) ->
            new Grade.Quality(measure, sum.yours() + more.yours(), sum.builtIn() + more.builtIn()));
  }

  /** Runs the whole of a judge. */
  Grade gradeBy(Runnable judge) {
    return faultIn(judge).orElseGet(this::gradeOfParts);
  }

  private Grade gradeOfParts() {
    return firstFault == null
        ? new Grade(title, true, remarks, List.copyOf(qualities.values()), List.of(), parts)
        : new Grade(title, false, firstFault.remarks(), List.of(), firstFault.evidence(), parts);
  }

  private Optional<Grade> faultIn(Runnable trial) {
    try {
      trial.run();
      return Optional.empty();
    } catch (Wrong wrong) {
      return Optional.of(wrong.grade());
    } catch (RuntimeException | AssertionError | StackOverflowError thrown) {
      if (watchdog.complaint().isPresent()) {
        return Optional.of(wrong(watchdog.complaint().get()).grade());
      } else if (thrown instanceof Unanswered || thrown instanceof Interruption) {
        throw thrown;
      }
      return Optional.of(threw(thrown));
    }
  }

  private Grade threw(Throwable thrown) {
    // An input of several lines is a listing, and what follows it starts a new line.
    String onInput = input + (input.contains("\n") ? "\n" : ": ");
    String why;
    if (thrown instanceof StackOverflowError) {
      why = "It threw" + onInput + "StackOverflowError. Look for a recursion that never ends.";
    } else if (thrown instanceof PassbookException) {
      why = "It failed" + onInput + thrown.getMessage();
    } else if (thrown instanceof NullPointerException && isFromPassbook(thrown)) {
      why = "It failed" + onInput + "it returned or passed null, where a value is wanted.";
    } else {
      why = "It threw" + onInput + thrown;
    }
    return wrong(why, thrown).grade();
  }

  private static boolean isFromPassbook(Throwable thrown) {
    return Stream.of(thrown.getStackTrace())
        .map(StackTraceElement::getClassName)
        .filter(name -> !name.startsWith("java."))
        .limit(1)
        .anyMatch(name -> name.startsWith("passbook."));
  }

  /** Carries a grade out of the judge. */
  public static final class Wrong extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Grade grade;

    private Wrong(Grade grade) {
      super(grade.toString(), null, false, false);
      this.grade = grade;
    }

    Grade grade() {
      return grade;
    }
  }
}

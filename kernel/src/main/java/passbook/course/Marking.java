package passbook.course;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import passbook.source.PassbookException;

/** What the judge of an {@link Exercise} reports to while it tries an answer. */
public final class Marking {
  private final String title;
  private final Watchdog watchdog;
  private final List<String> remarks = new ArrayList<>();
  private final Map<String, Grade.Quality> qualities = new LinkedHashMap<>();
  private String input = "";

  Marking(String title, Watchdog watchdog) {
    this.title = title;
    this.watchdog = watchdog;
  }

  /**
   * Names the input that the answer is about to get, for the message if it throws or never ends.
   * The answer's time limit starts again.
   */
  public void trying(Object input) {
    this.input = " on " + String.valueOf(input).stripTrailing();
    watchdog.feed(this.input);
  }

  /** Ends the marking as wrong, unless something holds. The evidence is shown under the cell. */
  public void require(boolean holds, String otherwise, Object... evidence) {
    if (!holds) {
      throw wrong(otherwise, evidence);
    }
  }

  /** What to throw to end the marking as wrong. The evidence is shown under the cell. */
  public Wrong wrong(String why, Object... evidence) {
    return new Wrong(new Grade(title, false, List.of(why), List.of(), List.of(evidence)));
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

  Grade right() {
    return new Grade(title, true, remarks, List.copyOf(qualities.values()), List.of());
  }

  Grade threw(Throwable thrown) {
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

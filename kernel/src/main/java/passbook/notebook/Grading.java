package passbook.notebook;

import java.util.Collections;
import java.util.List;
import passbook.course.Grade;
import passbook.shell.Session;
import passbook.source.PassbookException;

/** Shows a grade in a cell. */
final class Grading {
  private Grading() {}

  /**
   * Prints a right answer's quality. A wrong one says so, shows its evidence and fails the cell.
   */
  static void report(Grade grade) {
    if (grade.isRight()) {
      System.out.println(grade);
      return;
    }
    if (!grade.evidence().stream().allMatch(Throwable.class::isInstance)) {
      String verdict = grade.credit().isPartial() ? "partly right" : "wrong";
      System.out.println(
          grade.title() + ": " + verdict + ". Here is the evidence, and under it the reason.");
    }
    Throwable thrown = null;
    for (Object evidence : grade.evidence()) {
      if (evidence instanceof Throwable failure) {
        thrown = failure;
      } else {
        Session.find().ifPresent(session -> session.display(evidence));
      }
    }
    if (grade.credit().isPartial()) {
      Session.find().ifPresent(session -> session.display(grade.credit()));
    }
    if (thrown instanceof StackOverflowError) {
      thrown.setStackTrace(oneRound(List.of(thrown.getStackTrace())));
    }
    throw thrown == null
        ? new PassbookException(grade.toString())
        : new PassbookException(grade.toString(), thrown);
  }

  /** The frames of a recursion, each once: they say all that a thousand do. */
  private static StackTraceElement[] oneRound(List<StackTraceElement> frames) {
    return frames.stream()
        .distinct()
        .filter(frame -> Collections.frequency(frames, frame) > 1)
        .toArray(StackTraceElement[]::new);
  }
}

package passbook.notebook;

import java.util.Collections;
import java.util.List;
import passbook.course.Exercise;
import passbook.course.Grade;
import passbook.course.Unanswered;
import passbook.shell.Session;
import passbook.source.PassbookException;
import passbook.source.SourceText;

/** The course: its sample programs, and grading an answer to an exercise. */
abstract class CourseCalls extends ExperimentCalls {
  /** The text of one of the sample programs, as in {@code dataset("Reads.java")}. */
  public static SourceText dataset(String name) {
    return Datasets.read(name);
  }

  /**
   * Judges an answer, as in {@code grade(Exercises.READ_PLACER, myPlacer)}. A right one gets its
   * quality printed. A wrong one fails the cell, under what shows that it is wrong.
   */
  public static <A> void grade(Exercise<A> exercise, A answer) {
    Grade grade = exercise.judge(answer);
    if (grade.isRight()) {
      System.out.println(grade);
      return;
    }
    Throwable thrown = null;
    for (Object evidence : grade.evidence()) {
      if (evidence instanceof Throwable failure) {
        thrown = failure;
      } else {
        Session.find().ifPresent(session -> session.display(evidence));
      }
    }
    if (thrown instanceof StackOverflowError) {
      thrown.setStackTrace(oneRound(List.of(thrown.getStackTrace())));
    }
    throw thrown == null
        ? new PassbookException(grade.toString())
        : new PassbookException(grade.toString(), thrown);
  }

  /** Stands for an answer that is still to be written: {@code throw unanswered();}. */
  public static Unanswered unanswered() {
    return new Unanswered();
  }

  /** The frames of a recursion, each once: they say all that a thousand do. */
  private static StackTraceElement[] oneRound(List<StackTraceElement> frames) {
    return frames.stream()
        .distinct()
        .filter(frame -> Collections.frequency(frames, frame) > 1)
        .toArray(StackTraceElement[]::new);
  }
}

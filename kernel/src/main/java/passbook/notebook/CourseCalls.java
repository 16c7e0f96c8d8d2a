package passbook.notebook;

import passbook.course.Exercise;
import passbook.course.Grade;
import passbook.course.Unanswered;
import passbook.shell.Session;
import passbook.source.PassbookException;

/** The course: grading an answer to an exercise. */
abstract class CourseCalls extends PictureCalls {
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
    throw thrown == null
        ? new PassbookException(grade.toString())
        : new PassbookException(grade.toString(), thrown);
  }

  /** Stands for an answer that is still to be written: {@code throw unanswered();}. */
  public static Unanswered unanswered() {
    return new Unanswered();
  }
}

package passbook.course;

import passbook.source.PassbookException;

/**
 * Thrown by an answer that is still to be written. It does not stop "Run all": the kernel only
 * writes its message to standard error, which nbgrader counts as no marks.
 */
public final class Unanswered extends PassbookException {
  private static final long serialVersionUID = 1;

  public Unanswered() {
    super("Not answered yet: replace 'throw unanswered();' with your own code.");
  }
}

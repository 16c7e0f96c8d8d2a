package passbook.source;

/** A failure whose message says all that a user needs, so it is shown without a stack trace. */
public class PassbookException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public PassbookException(String message) {
    super(message);
  }

  public PassbookException(String message, Throwable cause) {
    super(message, cause);
  }
}

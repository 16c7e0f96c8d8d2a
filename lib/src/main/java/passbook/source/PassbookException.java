package passbook.source;

import java.util.Optional;

/** A failure whose message says all that a user needs, so it is shown without a stack trace. */
public class PassbookException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** A failure with no other behind it. */
  public PassbookException(String message) {
    super(message);
  }

  /** A failure whose cause may be in a cell, where a notebook then shows its frames. */
  public PassbookException(String message, Throwable cause) {
    super(message, cause);
  }

  /** A value whose picture shows what went wrong. A notebook displays it above the message. */
  @Internal
  public Optional<Object> exhibit() {
    return Optional.empty();
  }
}

package passbook.graph;

import passbook.source.Internal;
import passbook.source.PassbookException;

/** One method cannot be compiled. The other methods of its file are not affected. */
@Internal
public final class RefusedException extends PassbookException {
  private static final long serialVersionUID = 1;

  private final String reason;

  public RefusedException(Method method, String reason) {
    super(method + " is refused: " + reason);
    this.reason = reason;
  }

  /** The message without the method's name. */
  public String reason() {
    return reason;
  }
}

package passbook.loop.code;

import passbook.source.PassbookException;

/** Says why a SCoP cannot be written as Java. */
public final class Unwritable extends PassbookException {
  private static final long serialVersionUID = 1;

  public Unwritable(String reason) {
    super("no code can be generated: " + reason);
  }
}

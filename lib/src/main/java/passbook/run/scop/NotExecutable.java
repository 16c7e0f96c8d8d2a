package passbook.run.scop;

import passbook.source.Internal;

/** Says why a run cannot go on. */
@Internal
public final class NotExecutable extends RuntimeException {
  private static final long serialVersionUID = 1;

  NotExecutable(String reason) {
    super(reason, null, false, false);
  }
}

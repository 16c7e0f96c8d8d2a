package passbook.run.scop;

/** Says why a run cannot go on. */
final class NotExecutable extends RuntimeException {
  private static final long serialVersionUID = 1;

  NotExecutable(String reason) {
    super(reason, null, false, false);
  }
}

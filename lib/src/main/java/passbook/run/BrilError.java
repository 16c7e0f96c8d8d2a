package passbook.run;

/** A run-time error of a Bril program. */
final class BrilError extends RuntimeException {
  private static final long serialVersionUID = 1;

  BrilError(String message) {
    super(message, null, false, false);
  }

  static void unless(boolean holds, String message) {
    if (!holds) {
      throw new BrilError(message);
    }
  }
}

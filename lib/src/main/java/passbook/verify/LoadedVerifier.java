package passbook.verify;

/** How a verdict tells that it is not the shipped verifier's. */
final class LoadedVerifier {
  private LoadedVerifier() {}

  /** Its class's name, as the cell has it. */
  static String name(Object verifier) {
    Class<?> type = verifier.getClass();
    return type.isAnonymousClass() || type.isHidden() ? "your verifier" : type.getSimpleName();
  }

  /** A loaded verifier's verdict in words, and the shipped one's if that says anything else. */
  static String beside(String name, String verdict, String shipped) {
    return verdict.equals(shipped)
        ? verdict
        : ("By " + name + ", " + verdict)
            + ("\nThe shipped verifier differs: " + shipped.lines().findFirst().orElse(""));
  }
}

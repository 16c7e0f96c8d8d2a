package passbook.frontend.jvm;

import passbook.source.Internal;

/** Bytecode that cannot become a graph. {@link JavaProgram} adds the method's name. */
@Internal
public final class UnreadableCode extends RuntimeException {
  private static final long serialVersionUID = 1;

  private UnreadableCode(String reason) {
    super(reason);
  }

  /** The JVM's verifier would reject it. */
  public static UnreadableCode invalid(String reason) {
    return new UnreadableCode("its bytecode is not valid: " + reason);
  }

  /** The JVM would fail to link it. */
  public static UnreadableCode stale(String reason) {
    return new UnreadableCode("it was compiled against other classes than these: " + reason);
  }

  /** No compiler writes such code, in which a few bytes ask for much memory. */
  public static UnreadableCode pastLimit(int limit, String what) {
    return new UnreadableCode("it passes the limit of " + limit + " " + what);
  }
}

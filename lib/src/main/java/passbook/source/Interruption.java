package passbook.source;

/** Thrown out of a pass when its thread is interrupted. Long loops call {@link #poll}. */
public final class Interruption extends PassbookException {
  private static final long serialVersionUID = 1;

  @Internal
  public Interruption() {
    super("interrupted");
  }

  /** Throws if this thread has been interrupted. The flag stays set, so outer loops stop too. */
  public static void poll() {
    if (Thread.currentThread().isInterrupted()) {
      throw new Interruption();
    }
  }
}

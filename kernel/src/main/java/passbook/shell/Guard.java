package passbook.shell;

import java.lang.invoke.MethodHandles;

/** What instrumented cells call. It is public only because they are in another package. */
public final class Guard {
  private Guard() {}

  /** Resolves the constant through which a cell's class reaches its own shell's checkpoint. */
  public static Runnable checkpoint(MethodHandles.Lookup caller, String name, Class<?> type) {
    return ((CellLoader) caller.lookupClass().getClassLoader()).checkpoint();
  }

  /** Stands in for {@link System#exit}. */
  @SuppressWarnings("DoNotCallSuggester")
  public static void exit(int status) {
    throw new Stop("exit(" + status + ") ended the cell; the kernel is still running");
  }

  /** Stands in for {@link Runtime#exit} and {@link Runtime#halt}. */
  public static void exit(Runtime runtime, int status) {
    exit(status);
  }

  /** Ends a cell. It is an error so that {@code catch (Exception e)} lets it through. */
  static final class Stop extends Error {
    private static final long serialVersionUID = 1;

    /** Whether it only answers the brake, so that the cell is to say why that was applied. */
    final boolean braked;

    Stop(String reason) {
      this(reason, false);
    }

    private Stop(String message, boolean braked) {
      super(message);
      this.braked = braked;
    }

    static Stop byBrake() {
      return new Stop("interrupted", true);
    }
  }
}

package passbook.cli;

import org.jspecify.annotations.Nullable;
import passbook.run.Outcome;

/**
 * Ends the process. After {@code run}, it ends the main thread as the program's {@code main} ended,
 * and leaves the rest to the JVM: the handler of an uncaught exception, the wait for other threads,
 * the shutdown hooks and the exit code.
 */
final class ProcessEnd {
  private @Nullable Outcome program;

  void follow(Outcome outcome) {
    program = outcome;
  }

  /** Whether the program has set a handler for an exception that leaves this thread. */
  static boolean hasHandler() {
    return Thread.getDefaultUncaughtExceptionHandler() != null
        || !(Thread.currentThread().getUncaughtExceptionHandler() instanceof ThreadGroup);
  }

  /** Must be the last thing that the main thread does. */
  void end(int status) throws Throwable {
    if (program != null && program.halted()) {
      Runtime.getRuntime().halt(status);
    } else if (program == null || program.exitStatus().isPresent() || status == Main.BAD_INPUT) {
      System.exit(status);
    } else if (program.thrown() != null) {
      if (!hasHandler()) {
        Thread.currentThread().setUncaughtExceptionHandler((thread, alreadyReported) -> {});
      }
      throw program.thrown();
    }
  }
}

package passbook.isl;

import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Aborts the running operation when its thread is interrupted. It sleeps while isl is idle. */
final class Watchdog implements Runnable {
  private static final long PERIOD_NANOS = 20_000_000;

  private final long context;
  private @Nullable Thread caller;
  private boolean aborted;
  private boolean asleep;

  private Watchdog(long context) {
    this.context = context;
  }

  static Watchdog start(long context) {
    Watchdog watchdog = new Watchdog(context);
    // Not in the group of whichever cell first used isl, since it outlives that cell.
    ThreadGroup group = Thread.currentThread().getThreadGroup();
    while (group.getParent() != null) {
      group = group.getParent();
    }
    Thread thread = new Thread(group, watchdog, "isl-watchdog", 0, false);
    thread.setDaemon(true);
    thread.setContextClassLoader(null);
    thread.start();
    return watchdog;
  }

  /** Starts to watch the current thread, and returns false if it was watched already. */
  synchronized boolean watch() {
    boolean first = caller == null;
    caller = Thread.currentThread();
    if (asleep) {
      asleep = false;
      notifyAll();
    }
    return first;
  }

  synchronized boolean hasAborted() {
    return aborted;
  }

  synchronized void release() {
    caller = null;
    if (aborted) {
      aborted = false;
      LibIsl.isl_ctx_resume(context);
      LibIsl.isl_ctx_reset_error(context);
    }
  }

  @Override
  public void run() {
    while (true) {
      LockSupport.parkNanos(PERIOD_NANOS);
      try {
        inspect();
      } catch (InterruptedException ignored) {
        // Nobody may stop the watch: later operations rely on it.
      }
    }
  }

  private synchronized void inspect() throws InterruptedException {
    if (caller != null && caller.isInterrupted()) {
      aborted = true;
      LibIsl.isl_ctx_abort(context);
    }
    asleep = caller == null;
    while (asleep) {
      wait();
    }
  }
}

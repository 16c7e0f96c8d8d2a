package passbook.isl;

import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Aborts the running operation when its thread is interrupted, or when it takes too much memory. It
 * sleeps while isl is idle.
 */
final class Watchdog implements Runnable {
  /** Why an operation was aborted. */
  enum Alarm {
    INTERRUPT,
    MEMORY
  }

  private static final long PERIOD_NANOS = 20_000_000;

  /** To measure is slow, so only an operation that has lasted this many periods is measured. */
  private static final int PERIODS_PER_MEASUREMENT = 4;

  private final long context;
  private @Nullable Thread caller;

  private int periods;
  private @Nullable Consumption atFirst;
  private @Nullable Alarm alarm;
  private boolean suspended;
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
    if (caller != null) {
      return false;
    }
    caller = Thread.currentThread();

    if (asleep) {
      asleep = false;
      notifyAll();
    }
    return true;
  }

  synchronized @Nullable Alarm alarm() {
    return alarm;
  }

  /** Aborts nothing until {@link #resume}. Returns false if it is too late for that. */
  synchronized boolean suspend() {
    suspended = alarm == null;
    return suspended;
  }

  synchronized void resume() {
    suspended = false;
  }

  synchronized void release() {
    caller = null;
    periods = 0;
    atFirst = null;
    if (alarm != null) {
      alarm = null;
      LibIsl.isl_ctx_resume(context);
      LibIsl.isl_ctx_reset_error(context);
      Consumption.returnFreeMemory();
    }
  }

  @Override
  public void run() {
    while (true) {
      LockSupport.parkNanos(PERIOD_NANOS);
      try {
        inspect();
      } catch (InterruptedException | OutOfMemoryError ignored) {
        // Nothing may stop the watch: later operations rely on it.
      }
    }
  }

  private synchronized void inspect() throws InterruptedException {
    if (caller != null && alarm == null && !suspended) {
      alarm = caller.isInterrupted() ? Alarm.INTERRUPT : excess();
      if (alarm != null) {
        LibIsl.isl_ctx_abort(context);
      }
    }
    asleep = caller == null;
    while (asleep) {
      wait();
    }
  }

  private @Nullable Alarm excess() {
    if (++periods % PERIODS_PER_MEASUREMENT != 0) {
      return null;
    }
    Consumption now = Consumption.now();
    if (atFirst == null) {
      atFirst = now;
    }
    return now.megabytesSince(atFirst) > IslBudget.MEGABYTES ? Alarm.MEMORY : null;
  }
}

package passbook.course;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import passbook.shell.Session;

/**
 * Stops the thread that made it, if that spends too long on one input. The limit is on processor
 * time, so that a busy server does not fail a right answer; a sleeping one gets ten times as long.
 */
final class TimeLimit implements AutoCloseable {
  private static final Duration CHECK = Duration.ofMillis(100);
  private static final int SLEEP_ALLOWANCE = 10;

  private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
  private final Thread watched = Thread.currentThread();
  private final Optional<Session> session = Session.find();
  private final Duration limit;

  private Meal lastMeal = new Meal("");
  private @Nullable String complaint;
  private boolean closed;

  /** Told apart by identity: the same input twice is two meals. */
  private static final class Meal {
    final String input;

    Meal(String input) {
      this.input = input;
    }
  }

  TimeLimit(Duration limit) {
    this.limit = limit;
    Thread watcher = new Thread(this::watch, "exercise watchdog");
    watcher.setDaemon(true);
    watcher.start();
  }

  /** Starts the limit again. */
  synchronized void feed(String input) {
    lastMeal = new Meal(input);
  }

  /** Why the thread was stopped, if it was. */
  synchronized Optional<String> complaint() {
    return Optional.ofNullable(complaint);
  }

  @Override
  public synchronized void close() {
    closed = true;
    if (complaint != null && session.isEmpty()) {
      Thread.interrupted(); // The interrupt was ours, and has done its work.
    }
  }

  private void watch() {
    Meal seen = null;
    long worked = 0;
    long waited = 0;
    while (true) {
      synchronized (this) {
        if (closed) {
          return;
        } else if (!lastMeal.equals(seen)) {
          seen = lastMeal;
          worked = processorTime();
          waited = System.nanoTime();
        } else if (processorTime() - worked > limit.toNanos()
            || System.nanoTime() - waited > SLEEP_ALLOWANCE * limit.toNanos()) {
          bite();
          return;
        }
      }
      LockSupport.parkNanos(CHECK.toNanos());
    }
  }

  private void bite() {
    String why =
        "The answer was stopped: it had not ended after "
            + limit.toSeconds()
            + " s"
            + lastMeal.input
            + (lastMeal.input.contains("\n") ? "" : ".");
    complaint = why;
    session.ifPresentOrElse(notebook -> notebook.interrupt(why), watched::interrupt);
  }

  @SuppressWarnings("deprecation") // Its replacement needs Java 19.
  private long processorTime() {
    return threads.getThreadCpuTime(watched.getId());
  }
}

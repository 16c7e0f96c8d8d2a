package passbook.bench.growth;

import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;

/** The time by which a row must be measured. JMH interrupts a call that runs past it. */
final class Deadline {
  private static final Duration LIMIT = Duration.ofSeconds(90);

  /** How long an interrupted call may take to stop. */
  private static final Duration GRACE = Duration.ofSeconds(20);

  private final long endNanos = System.nanoTime() + LIMIT.toNanos();

  /** The row ran out of time and still runs, so that nothing more can be measured. */
  static final class Ignored extends RuntimeException {
    private static final long serialVersionUID = 1;

    private Ignored() {
      super("passed the limit of " + LIMIT.toSeconds() + " s and would not stop, so the run ends");
    }
  }

  long millisLeft() {
    return Math.max(1, Duration.ofNanos(endNanos - System.nanoTime()).toMillis() + 1);
  }

  /** Measures on another thread, which can be left behind if it ignores the interrupt. */
  Cost await(int scale, Supplier<Cost> measurement) throws InterruptedException {
    FutureTask<Cost> task = new FutureTask<>(measurement::get);
    Thread thread = new Thread(task, "growth");
    thread.setDaemon(true);
    thread.start();
    try {
      Cost cost = task.get(millisLeft() + GRACE.toMillis(), TimeUnit.MILLISECONDS);
      check(scale);
      return cost;
    } catch (ExecutionException failure) {
      check(scale);
      throw new IllegalStateException("at " + scale + "x: " + failure.getCause(), failure);
    } catch (TimeoutException stuck) {
      throw new Ignored();
    }
  }

  private void check(int scale) {
    if (System.nanoTime() - endNanos >= 0) {
      throw new IllegalStateException(
          "passed the limit of " + LIMIT.toSeconds() + " s, at " + scale + "x");
    }
  }
}

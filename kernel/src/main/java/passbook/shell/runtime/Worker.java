package passbook.shell.runtime;

import java.lang.reflect.InvocationTargetException;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * The thread on which the user's code runs. The thread that compiles is never interrupted: that
 * would close the files that javac has open.
 */
public final class Worker implements AutoCloseable {
  private static final long STACK_BYTES = 8 << 20;
  private static final long CHECK_MILLIS = 20;
  private static final long PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(2);

  private final CellLoader loader;
  private final Brake brake;
  private final Reserve reserve;
  private ExecutorService executor;

  /** How a piece of work ended. */
  public record Outcome(@Nullable Object value, @Nullable Throwable thrown) {
    static final Outcome NOTHING = new Outcome(null, null);
  }

  public Worker(CellLoader loader) {
    this.loader = loader;
    this.brake = loader.checkpoint().brake();
    this.reserve = loader.checkpoint().reserve();
    this.executor = newExecutor();
  }

  /** Runs the work and waits until it ends, or until it has ignored the brake for too long. */
  public Outcome run(Callable<? extends @Nullable Object> work) {
    if (brake.isApplied()) {
      return new Outcome(null, Hooks.Stop.byBrake());
    }
    reserve.take();
    Task task = new Task(work);
    executor.execute(task);
    try {
      if (task.await()) {
        return new Outcome(task.value, task.thrown);
      }
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
    }
    executor.shutdownNow();
    executor = newExecutor();
    return new Outcome(
        null,
        new Hooks.Stop(
            "interrupted, but a library call that cannot be stopped is still running in the"
                + " background; restart the kernel to end it"));
  }

  @Override
  public void close() {
    executor.shutdownNow();
  }

  private ExecutorService newExecutor() {
    return Executors.newSingleThreadExecutor(
        work -> {
          Thread thread = new Thread(null, work, "cell", STACK_BYTES);
          thread.setDaemon(true);
          thread.setContextClassLoader(loader);
          return thread;
        });
  }

  /** Unlike a future, it allocates nothing while it waits, since the heap may be full by then. */
  private final class Task implements Runnable {
    private final Callable<? extends @Nullable Object> work;
    private volatile @Nullable Thread runner;
    private @Nullable Object value;
    private @Nullable Throwable thrown;
    private boolean done;

    Task(Callable<? extends @Nullable Object> work) {
      this.work = work;
    }

    @Override
    public void run() {
      runner = Thread.currentThread();
      try {
        value = work.call();
      } catch (Throwable failure) {
        thrown = failure instanceof InvocationTargetException ? failure.getCause() : failure;
      }
      reserve.releaseIfNeeded();
      synchronized (this) {
        done = true;
        notifyAll();
      }
    }

    /** Only time under the brake counts: on a busy server one short wait can take seconds. */
    synchronized boolean await() throws InterruptedException {
      long ignoredNanos = 0;
      while (!done && ignoredNanos < PATIENCE_NANOS) {
        Thread thread = runner;
        if (thread != null && brake.isApplied()) {
          long start = System.nanoTime();
          thread.interrupt();
          wait(CHECK_MILLIS);
          ignoredNanos += System.nanoTime() - start;
        } else {
          wait(CHECK_MILLIS);
        }
      }
      return done;
    }
  }
}

package passbook.shell.runtime;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import passbook.shell.definitions.WrapperNames;

/**
 * Stops the cells' code, on whatever thread it runs. A thread that is deep in a library when the
 * next cell starts stays marked, and stops as soon as it comes back.
 */
public final class Brake {
  private static final long SETTLE_NANOS = TimeUnit.MILLISECONDS.toNanos(500);
  private static final long CHECK_NANOS = TimeUnit.MILLISECONDS.toNanos(10);

  private final Set<Thread> stragglers = ConcurrentHashMap.newKeySet();
  private volatile boolean applied;
  private volatile String reason = "";

  /** Whether any thread has to stop. It is all that a loop reads while none has. */
  private volatile boolean alert;

  /** It runs a cell's {@code getMessage()}, but an interrupt would close javac's files. */
  private volatile @Nullable Thread driver;

  public boolean isApplied() {
    return applied;
  }

  /** What the cell that was last stopped is to say. */
  public String reason() {
    return reason;
  }

  public boolean holdsThisThread() {
    return alert && (applied || stragglers.contains(Thread.currentThread()));
  }

  /** Stops all of the cells' code, and wakes that which sleeps or waits. */
  public synchronized void apply(String reason) {
    this.reason = reason;
    applied = true;
    alert = true;
    threadsInCells().forEach(Thread::interrupt);
  }

  /** Lets new code run, once the old has had a moment to stop. Only the driver calls this. */
  public synchronized void release() {
    driver = Thread.currentThread();
    if (applied) {
      stragglers.addAll(settle());
    }
    if (!stragglers.isEmpty()) {
      stragglers.retainAll(threadsInCells());
    }
    applied = false;
    alert = !stragglers.isEmpty();
  }

  /** Returns the threads that did not stop in time. */
  private Set<Thread> settle() {
    long start = System.nanoTime();
    Set<Thread> running = threadsInCells();
    while (!stragglers.containsAll(running) && System.nanoTime() - start < SETTLE_NANOS) {
      running.forEach(Thread::interrupt);
      LockSupport.parkNanos(CHECK_NANOS);
      running = threadsInCells();
    }
    return running;
  }

  private Set<Thread> threadsInCells() {
    Set<Thread> found = new HashSet<>();
    Thread.getAllStackTraces()
        .forEach(
            (thread, frames) -> {
              if (Arrays.stream(frames).anyMatch(Brake::isInCell)) {
                found.add(thread);
              }
            });
    found.remove(driver);
    return found;
  }

  private static boolean isInCell(StackTraceElement frame) {
    return WrapperNames.wrapperOf(frame.getClassName().replace('.', '/')).isPresent();
  }
}

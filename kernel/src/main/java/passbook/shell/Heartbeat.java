package passbook.shell;

import java.lang.management.ManagementFactory;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import passbook.source.Internal;

/** Says each second that work of unknown length goes on. Work that ends sooner shows nothing. */
@Internal
public final class Heartbeat implements Runnable {
  private static final long SECOND_MILLIS = 1000;
  private static final long SECOND_NANOS = 1_000_000_000;

  private final Consumer<String> line;
  private final String label;
  private final long worker = Thread.currentThread().getId();
  private final long processorAtFirst = processorTime();
  private boolean isShown;
  private boolean isOver;

  private Heartbeat(Consumer<String> line, String label) {
    this.line = line;
    this.label = label;
  }

  /**
   * Returns what the work returns.
   *
   * @param line takes each text in place of the last, and at the end an empty one
   */
  public static <T> T during(Consumer<String> line, String label, Supplier<T> work) {
    Heartbeat heartbeat = new Heartbeat(line, label);
    Thread thread = new Thread(heartbeat, "heartbeat");
    thread.setDaemon(true);
    thread.start();
    try {
      return work.get();
    } finally {
      heartbeat.stop();
    }
  }

  /** The same under the running cell, if there is one. */
  public static <T> T inCell(String label, Supplier<T> work) {
    Optional<Session> session = Session.find();
    return session.isEmpty() ? work.get() : during(session.get().liveText(), label, work);
  }

  @Override
  public synchronized void run() {
    try {
      for (int seconds = 1; !isOver; seconds++) {
        wait(SECOND_MILLIS);
        // A wait for the processor is not work, or a busy machine would show this for everything.
        if (!isOver && processorTime() - processorAtFirst >= SECOND_NANOS * 9 / 10) {
          isShown = true;
          line.accept(label + "... " + seconds + " s");
        }
      }
    } catch (InterruptedException stopped) {
      Thread.currentThread().interrupt();
    }
  }

  private synchronized void stop() {
    isOver = true;
    notifyAll();
    if (isShown) {
      line.accept("");
    }
  }

  private long processorTime() {
    return ManagementFactory.getThreadMXBean().getThreadCpuTime(worker);
  }
}

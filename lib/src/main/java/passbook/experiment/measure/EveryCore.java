package passbook.experiment.measure;

import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import passbook.source.Interruption;

/** Works through a list on every core, and stops when the calling thread is interrupted. */
public final class EveryCore {
  private EveryCore() {}

  /**
   * The results, in the order of the items.
   *
   * @param progress is told of each item that is done, from any thread
   */
  public static <T, R> List<R> map(List<T> items, Function<T, R> work, Runnable progress) {
    Thread caller = Thread.currentThread();
    // A failed stream does not stop its other threads, and the caller's flag may soon be cleared.
    AtomicBoolean isOver = new AtomicBoolean();
    try {
      return items.parallelStream()
          .map(
              item -> {
                if (caller.isInterrupted() || isOver.get()) {
                  throw new Interruption();
                }
                R result = work.apply(item);
                progress.run();
                return result;
              })
          .toList();
    } finally {
      isOver.set(true);
    }
  }
}

package passbook.isl;

import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;
import passbook.source.Interruption;

/**
 * The one isl context. It is not thread-safe, so all of its state belongs to the holder of the
 * lock.
 */
final class Context {

  final String location = Loader.bind();
  final long address = LibIsl.isl_ctx_alloc();
  final ReentrantLock lock = new ReentrantLock();
  final Reclaimer reclaimer = new Reclaimer();
  final Watchdog watchdog = Watchdog.start(address);
  final Diagnostics diagnostics = new Diagnostics(address);

  /** The operation count at which isl stops, or 0 outside a budget. */
  long limit;

  /** Initialised on first use, so that everything else works without isl. */
  private record Loaded(@Nullable Context context, String failure) {
    static final Loaded ONCE = load();

    private static Loaded load() {
      try {
        return new Loaded(new Context(), "");
      } catch (IslException absent) {
        return new Loaded(null, String.valueOf(absent.getMessage()));
      }
    }
  }

  private Context() {}

  static Context get() {
    Context context = Loaded.ONCE.context();
    if (context == null) {
      throw new IslException(Loaded.ONCE.failure());
    }
    return context;
  }

  /** Takes the lock, which the caller must release. */
  @SuppressWarnings("LockNotBeforeTry")
  static Context acquire() {
    Context context = get();
    try {
      context.lock.lockInterruptibly();
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
      throw new Interruption();
    }
    return context;
  }

  void setLimit(long operations) {
    limit = operations;
    LibIsl.isl_ctx_set_max_operations(address, operations);
  }
}

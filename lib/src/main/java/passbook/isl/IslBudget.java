package passbook.isl;

import java.util.function.Supplier;
import passbook.source.Internal;

/** Runs work under a limit on isl's operations, which are its allocations and pivots. */
public final class IslBudget {
  /** The native memory that any one operation may take, under a budget or not. */
  static final int MEGABYTES = 512;

  /** A few seconds' worth of operations. Counting them gives one answer on every machine. */
  static final long PROMPT = 2_000_000;

  private static final long FOR_EACH_PART = 20_000;

  private static final int USUAL_DEPTH = 4;

  private IslBudget() {}

  /**
   * Returns what the work returns. Once the limit is reached, its isl calls throw {@link
   * IslOutOfBudget}. A budget inside another also draws on the outer one. Other threads wait for
   * isl until the work ends, so it must not wait for them.
   *
   * @param operations the limit, or 0 for none
   */
  public static <T> T run(long operations, Supplier<T> work) {
    if (operations < 0) {
      throw new IslException("a budget cannot be negative: " + operations);
    }
    if (operations == 0) {
      return work.get();
    }
    Context context = Context.acquire();
    long outer = context.limit;
    try {
      if (outer == 0) {
        LibIsl.isl_ctx_reset_operations(context.address);
        context.setLimit(operations);
      } else {
        long spent = spent(context);
        context.setLimit(spent + Math.min(operations, outer - spent));
      }
      return work.get();
    } finally {
      context.setLimit(outer);
      LibIsl.isl_ctx_reset_error(context.address);
      context.lock.unlock();
    }
  }

  /** For a reader, which must answer whatever it is given: {@link #run} under a modest limit. */
  @Internal
  public static <T> T promptly(Supplier<T> work) {
    return promptly(0, work);
  }

  /** The same for an input of many parts, each of which raises the limit. */
  @Internal
  public static <T> T promptly(long parts, Supplier<T> work) {
    return run(PROMPT + FOR_EACH_PART * parts, work);
  }

  /** An operation costs about the square of its dimensions, so a deep nest gets fewer of them. */
  @Internal
  public static long forDepth(long operations, int depth) {
    return depth <= USUAL_DEPTH || operations == 0
        ? operations
        : Math.max(1, operations / depth / depth * USUAL_DEPTH * USUAL_DEPTH);
  }

  /** Tries the smallest operation there is. */
  static boolean isExhausted(Context context) {
    long probe = LibIsl.isl_val_zero(context.address);
    LibIsl.isl_val_free(probe);
    return probe == 0;
  }

  /** isl does not tell its count, so this bisects for it. The probes add a few dozen operations. */
  private static long spent(Context context) {
    long low = 1;
    long high = context.limit;
    while (low < high) {
      long middle = low + (high - low) / 2;
      context.setLimit(middle);
      if (isExhausted(context)) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    LibIsl.isl_ctx_reset_error(context.address);
    return low;
  }
}

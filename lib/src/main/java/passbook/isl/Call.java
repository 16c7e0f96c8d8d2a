package passbook.isl;

import com.sun.jna.Native;
import com.sun.jna.Pointer;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.LongUnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import passbook.source.Interruption;
import passbook.source.PassbookException;

/**
 * One visit to isl. It holds the lock, is aborted by the {@link Watchdog}, and turns isl's failures
 * into exceptions.
 *
 * <p>An operation opens a call, passes each operand by {@link #give} where C says {@code
 * __isl_take} and by {@link #lend} where it says {@code __isl_keep}, and wraps the result. It is
 * written out and not passed as a lambda, because linking a lambda in a new JVM costs as much as a
 * hundred operations.
 */
final class Call implements AutoCloseable {
  private static final int ERROR_QUOTA = 6;

  private final Context context;
  private final boolean outermost;
  private final boolean widens;

  /** Whether it reads a text outside any budget, and so has set a limit of its own. */
  private final boolean limits;

  private final @Nullable String source;
  private long started;
  private int width;
  private @Nullable IslValue<?> first;
  private @Nullable IslValue<?> second;

  private Call(boolean widens, @Nullable String source, int width) {
    this.widens = widens;
    this.source = source;
    this.width = width;
    context = Context.acquire();
    limits = source != null && context.limit == 0;
    try {
      outermost = context.watchdog.watch();
      if (limits) {
        LibIsl.isl_ctx_reset_operations(context.address);
        context.setLimit(IslBudget.PROMPT);
      }
      if (source != null) {
        context.diagnostics.capture();
      }
      started = System.nanoTime();
    } catch (StackOverflowError overflow) {
      context.lock.unlock();
      throw overflow;
    }
  }

  static Call start() {
    return new Call(false, null, 0);
  }

  /** For an operation whose result can have more tuples or dimensions than its operands. */
  static Call widening() {
    return new Call(true, null, 0);
  }

  /** For an operation that adds dimensions. */
  static Call adding(int dimensions) {
    return new Call(true, null, Syntax.bounded(dimensions));
  }

  static Call parsing(String text) {
    return new Call(false, text, Screen.check(text));
  }

  long context() {
    return context.address;
  }

  long lend(IslValue<?> operand) {
    width = Math.max(width, operand.width());
    if (first == null) {
      first = operand;
    } else {
      second = operand;
    }
    return operand.address();
  }

  long give(IslValue<?> operand) {
    return operand.kind().copy(lend(operand));
  }

  IslSet set(long result) {
    return track(new IslSet(result, admit(ValueKind.SET, result)));
  }

  IslMap map(long result) {
    return track(new IslMap(result, admit(ValueKind.MAP, result)));
  }

  IslUnionSet unionSet(long result) {
    return track(new IslUnionSet(result, admit(ValueKind.UNION_SET, result)));
  }

  IslUnionMap unionMap(long result) {
    return track(new IslUnionMap(result, admit(ValueKind.UNION_MAP, result)));
  }

  boolean truth(int result) {
    return count(result) != 0;
  }

  int count(int result) {
    if (result < 0 || wasCutShort()) {
      throw failure();
    }
    return result;
  }

  long checked(long result) {
    if (result == 0) {
      throw failure();
    }
    return result;
  }

  /** A value in isl's notation. */
  String text(ValueKind kind, long value) {
    return print(kind::text, value);
  }

  /** The parameters and tuples of a value, without its constraints. */
  String outline(ValueKind kind, long value) {
    return print(kind::outline, value);
  }

  /** A piecewise affine function in isl's notation. It is freed. */
  String formulas(long function) {
    try {
      return print(LibMap::isl_pw_multi_aff_to_str, checked(function));
    } finally {
      LibMap.isl_pw_multi_aff_free(function);
    }
  }

  /**
   * isl's printer crashes if it is stopped, so neither the budget nor the watchdog applies to it.
   */
  private String print(LongUnaryOperator printer, long value) {
    if (!context.watchdog.suspend()) {
      throw failure();
    }
    long limit = context.limit;
    long string;
    try {
      context.setLimit(0);
      string = printer.applyAsLong(value);
    } finally {
      context.setLimit(limit);
      context.watchdog.resume();
    }
    if (string == 0) {
      throw new IslException("isl cannot print this value");
    }
    try {
      return new Pointer(string).getString(0);
    } finally {
      Native.free(string);
    }
  }

  @Override
  public void close() {
    try {
      if (source != null) {
        context.diagnostics.restore();
      }
      if (limits) {
        context.setLimit(0);
      }
      if (outermost) {
        context.watchdog.release();
        context.reclaimer.reclaim();
      }
    } finally {
      context.lock.unlock();
    }
  }

  /**
   * Checks a result, and returns a bound on its width. The true width is measured only when the
   * bound is too large.
   */
  private int admit(ValueKind kind, long result) {
    try {
      if (result == 0 || wasCutShort()) {
        throw failure();
      }
      int bound = widens ? 2 * width + 1 : width;
      if (bound > Syntax.MAX_WIDTH) {
        bound = Syntax.width(outline(kind, result));
      }
      if (bound > Syntax.MAX_WIDTH) {
        throw new IslOutOfBudget(
            "a space may have at most " + Syntax.MAX_WIDTH + " tuples and dimensions");
      }
      return bound;
    } catch (PassbookException refused) {
      kind.free(result);
      throw refused;
    }
  }

  private <T extends IslValue<T>> T track(T value) {
    long now = System.nanoTime();
    context.reclaimer.track(value, now - started);
    started = now;
    return value;
  }

  /** An answer that isl gives after it was stopped is not to be trusted. */
  private boolean wasCutShort() {
    return context.watchdog.alarm() != null
        || (context.limit != 0 && LibIsl.isl_ctx_last_error(context.address) == ERROR_QUOTA);
  }

  private PassbookException failure() {
    String cause =
        Objects.requireNonNullElse(
            LibIsl.isl_ctx_last_error_msg(context.address), "invalid operands");
    boolean exhausted = context.limit != 0 && IslBudget.isExhausted(context);
    LibIsl.isl_ctx_reset_error(context.address);
    Optional<String> complaint = source == null ? Optional.empty() : context.diagnostics.take();
    Watchdog.Alarm alarm = context.watchdog.alarm();
    if (alarm != null) {
      return aborted(alarm);
    }
    if (exhausted) {
      return limits
          ? needsMore(IslBudget.PROMPT + " operations")
          : new IslOutOfBudget("the budget of isl operations ran out");
    }
    if (source != null) {
      return Syntax.unreadable(
          source,
          Mistakes.onText(
              source, complaint.orElse(plain(cause, "it is not of the kind asked for"))));
    }
    String operation = operation();
    List<String> spaces =
        Stream.of(first, second)
            .filter(Objects::nonNull)
            .map(operand -> outline(operand.kind(), operand.address()))
            .toList();
    return new IslException(
        operation
            + ": "
            + Mistakes.onSpaces(operation, plain(cause, "spaces don't match"), spaces));
  }

  private PassbookException aborted(Watchdog.Alarm alarm) {
    return alarm == Watchdog.Alarm.INTERRUPT
        ? new Interruption()
        : needsMore(IslBudget.MEGABYTES + " MB");
  }

  private IslOutOfBudget needsMore(String limit) {
    String task =
        source == null ? "for one operation" : "to read '" + Syntax.abridged(source) + "'";
    return new IslOutOfBudget("isl needs more than " + limit + " " + task);
  }

  /** Some of isl's checks are assertions, whose text is C. */
  private static String plain(String cause, String meaning) {
    return cause.startsWith("Assertion") ? meaning : cause;
  }

  /** The public method that failed. {@code adopt} only wraps the result of one. */
  private static String operation() {
    for (StackTraceElement frame : new Throwable().getStackTrace()) {
      if (!frame.getClassName().equals(Call.class.getName())
          && !frame.getMethodName().equals("adopt")) {
        return frame.getMethodName();
      }
    }
    return "isl";
  }
}

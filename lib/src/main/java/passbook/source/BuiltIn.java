package passbook.source;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The passes whose work an exercise asks a student to do. A judge withholds one while the answer
 * runs, and the pass refuses that thread, by whatever name or helper it was reached.
 */
@Internal
public enum BuiltIn {
  FRONT_END("the front end that makes graphs from Java"),
  CAS_NARROWING("the built-in narrowing rule"),
  MOVE_RESOLVER("the built-in resolver"),
  FAULT_INJECTION("the built-in fault injector");

  private static final ThreadLocal<@Nullable BuiltIn> WITHHELD = new ThreadLocal<>();

  private final String inWords;

  BuiltIn(String inWords) {
    this.inWords = inWords;
  }

  /** Runs an answer that may not call this pass. */
  public <T extends @Nullable Object> T withheldFrom(Supplier<T> answer) {
    BuiltIn before = WITHHELD.get();
    WITHHELD.set(this);
    try {
      return answer.get();
    } finally {
      WITHHELD.set(before);
    }
  }

  /** The pass calls this as it starts. */
  public void requireAllowed() {
    if (WITHHELD.get() == this) {
      throw new PassbookException(
          "the answer calls " + inWords + ", whose work this exercise asks you to do yourself");
    }
  }
}

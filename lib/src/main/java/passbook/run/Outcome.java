package passbook.run;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import passbook.graph.Kind;
import passbook.graph.Method;
import passbook.source.Internal;

/**
 * How a run ended, and what it cost.
 *
 * @param value what the method returned, boxed; null if it returned nothing
 * @param thrown the exception that left the method, if one did
 * @param thrownAt the interpreted method and line that last threw it; empty if there is none
 * @param exitStatus the argument of {@code System.exit}, if that ended the run
 * @param halted whether that was {@code Runtime.halt}, which runs no shutdown hooks
 * @param reads the reads of fields, elements and array lengths that interpreted code executed
 * @param steps the operations, moves and jumps executed
 * @param spills the allocator's stores to the stack that were executed; 0 for a schedule
 * @param reloads its loads from the stack that were executed
 * @param moves its other moves that were executed
 * @param profiles how often each block ran, for each method that was interpreted
 */
public record Outcome(
    Method method,
    @Nullable Object value,
    @Nullable Throwable thrown,
    String thrownAt,
    OptionalInt exitStatus,
    boolean halted,
    long reads,
    long steps,
    long spills,
    long reloads,
    long moves,
    List<Profile> profiles) {
  @Internal
  public Outcome {
    profiles = List.copyOf(profiles);
  }

  /** As in {@code returned 2} or {@code threw java.lang.ArithmeticException: / by zero}. */
  public String ending() {
    if (thrown != null) {
      return (thrown instanceof BrilError ? "failed: " + thrown.getMessage() : "threw " + thrown)
          + (thrownAt.isEmpty() ? "" : " in " + thrownAt);
    } else if (exitStatus.isPresent()) {
      return "exited with status " + exitStatus.getAsInt();
    }
    return returned(method, value);
  }

  @Internal
  public static String returned(Method method, @Nullable Object value) {
    if (method.resultKind() == Kind.VOID) {
      return "returned";
    }
    String listed = Arrays.deepToString(new Object[] {value});
    return "returned " + listed.substring(1, listed.length() - 1);
  }

  /** As in {@code 1 read, 9 steps}, with the allocator's moves if any were executed. */
  public String cost() {
    String work = count(reads, "read") + ", " + count(steps, "step");
    return spills + reloads + moves == 0
        ? work
        : String.join(
            ", ", work, count(spills, "spill"), count(reloads, "reload"), count(moves, "move"));
  }

  @Override
  public String toString() {
    return method + " " + ending() + " (" + cost() + ")";
  }

  private static String count(long number, String noun) {
    return String.format(Locale.ROOT, "%,d %s%s", number, noun, number == 1 ? "" : "s");
  }
}

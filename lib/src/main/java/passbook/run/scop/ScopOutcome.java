package passbook.run.scop;

import org.jspecify.annotations.Nullable;
import passbook.source.Internal;

/**
 * How a run of a Java method's SCoP ended.
 *
 * @param guardHeld whether the SCoP's statements ran, and not the original code
 * @param value what the method returned, boxed; null if it returned nothing
 * @param thrown the exception that left the original code, if one did
 */
public record ScopOutcome(
    boolean guardHeld, @Nullable Object value, @Nullable Throwable thrown, @Internal String text) {
  @Internal
  public ScopOutcome {}

  @Override
  public String toString() {
    return text;
  }
}

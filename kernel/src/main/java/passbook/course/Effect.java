package passbook.course;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/** One thing that allocated code does to the {@link Holdings}. */
public sealed interface Effect {
  /** A move copies the bits of one place into another. */
  record Copy(String from, String to) implements Effect {}

  /** An instruction writes its result to a place, or a move writes a constant there. */
  record Define(String place, String name) implements Effect {}

  /** A place is overwritten with bits that mean nothing, as by a call. */
  record Destroy(String place) implements Effect {}

  /**
   * Control enters a block, whose phis all take their inputs at once. No bits move.
   *
   * @param inputs for the name of each phi, the name of its input on this edge
   */
  record Phis(Map<String, String> inputs) implements Effect {
    public Phis {
      inputs = Collections.unmodifiableMap(new LinkedHashMap<>(inputs));
    }
  }
}

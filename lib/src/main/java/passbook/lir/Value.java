package passbook.lir;

import passbook.graph.Kind;
import passbook.graph.Origin;

/**
 * A virtual value, defined exactly once.
 *
 * @param id its index in {@link Lir#values()}
 * @param written the name that hand-written text gave it, or the empty string
 */
public record Value(int id, Kind kind, Origin origin, String written) {
  /** Stands for "no value". */
  public static final int NONE = -1;

  /** Its name in the text form, as in {@code v3}. */
  public String name() {
    return written.isEmpty() ? "v" + id : written;
  }

  /** Its name and its source variable, as in {@code v3 (low)}. */
  @Override
  public String toString() {
    return origin.variable().isEmpty() ? name() : name() + " (" + origin.variable() + ")";
  }
}

package passbook.course;

import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The state of a {@link WorkListVerifier}: for each place, such as {@code "r0"} or {@code
 * "spill[8]:4"}, the names of the values and constants that it is known to hold, such as {@code
 * "v3"} or {@code "#1"}. Several names in one place are names for the same bits.
 */
public final class Holdings {
  private final SortedMap<String, SortedSet<String>> names = new TreeMap<>();

  /** A state in which nothing is known of any place. */
  public Holdings() {}

  /** The places that hold at least one name. Later changes to the state do not change this list. */
  public List<String> places() {
    return List.copyOf(names.keySet());
  }

  /** A copy of the names in a place, which is yours to change. Empty if nothing is known of it. */
  public Set<String> get(String place) {
    return new TreeSet<>(names.getOrDefault(place, Collections.emptySortedSet()));
  }

  /** Makes a place hold these names and no others. */
  public void put(String place, Collection<String> held) {
    if (held.isEmpty()) {
      names.remove(place);
    } else {
      names.put(place, new TreeSet<>(held));
    }
  }

  /** A state that says the same, and changes independently of this one. */
  public Holdings copy() {
    Holdings copy = new Holdings();
    // A stored set is replaced and never changed, so two states can share it.
    copy.names.putAll(names);
    return copy;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Holdings holdings && names.equals(holdings.names);
  }

  @Override
  public int hashCode() {
    return names.hashCode();
  }

  /** As in {@code {r0=[a, x], r1=[b]}}. */
  @Override
  public String toString() {
    return names.toString();
  }
}

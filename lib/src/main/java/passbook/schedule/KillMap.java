package passbook.schedule;

import java.util.AbstractMap;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import passbook.graph.Graph;
import passbook.graph.Location;
import passbook.graph.Node;
import passbook.graph.Opcode;
import passbook.source.PassbookException;

/** A map from the locations of one graph to their last killers, which is cheap to copy. */
public final class KillMap extends AbstractMap<Location, Node> {
  private final Map<Location, Integer> slots;
  private @Nullable Node[] killers;
  private boolean sharesKillers;

  private KillMap(Map<Location, Integer> slots, @Nullable Node[] killers) {
    this.slots = slots;
    this.killers = killers;
  }

  /** A map that names no killer yet. */
  public static KillMap empty(Graph graph) {
    Map<Location, Integer> slots = new LinkedHashMap<>();
    for (Node node : graph.nodes()) {
      for (Location location :
          node.is(Opcode.READ) ? List.of(node.location()) : graph.kills(node)) {
        if (location != Location.FINAL) {
          slots.putIfAbsent(location, slots.size());
        }
      }
    }
    return new KillMap(slots, new Node[slots.size()]);
  }

  /** Every location that the graph reads or kills, FINAL aside, with a killer here or not. */
  public Set<Location> locations() {
    return Collections.unmodifiableSet(slots.keySet());
  }

  /** A map with the same killers, which changes apart from this one. */
  public KillMap copy() {
    KillMap copy = new KillMap(slots, killers);
    copy.sharesKillers = true;
    sharesKillers = true;
    return copy;
  }

  /** A new map with the killers on which two agree, and a given one for every other location. */
  public KillMap merge(KillMap other, Node whereTheyDiffer) {
    @Nullable Node[] merged = new Node[killers.length];
    for (int slot = 0; slot < merged.length; slot++) {
      merged[slot] =
          Objects.equals(killers[slot], other.killers[slot]) ? killers[slot] : whereTheyDiffer;
    }
    return new KillMap(slots, merged);
  }

  @Override
  public @Nullable Node get(@Nullable Object location) {
    Integer slot = slots.get(location);
    return slot == null ? null : killers[slot];
  }

  @Override
  public @Nullable Node put(Location location, Node killer) {
    Integer slot = slots.get(location);
    if (slot == null) {
      throw new PassbookException(
          "a kill map has no entry for " + location + "; its locations are " + locations());
    }
    Node old = killers[slot];
    killers = sharesKillers ? killers.clone() : killers;
    sharesKillers = false;
    killers[slot] = killer;
    return old;
  }

  @Override
  public Set<Map.Entry<Location, Node>> entrySet() {
    Map<Location, Node> named = new LinkedHashMap<>();
    slots.forEach((location, slot) -> named.compute(location, (key, none) -> killers[slot]));
    return Collections.unmodifiableMap(named).entrySet();
  }
}

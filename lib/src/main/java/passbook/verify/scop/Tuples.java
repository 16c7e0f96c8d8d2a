package passbook.verify.scop;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Names nodes for isl. The SCoPs of one proof share it, so like nodes get the same tuple. */
final class Tuples {
  /**
   * How to speak of a node: {@code %x in S}, to which an instance's counters are appended.
   *
   * @param identity what else tells it from others
   */
  private record Key(String label, List<Object> identity) {}

  private final Map<Key, String> names = new HashMap<>();
  private final Map<String, String> labels = new HashMap<>();

  String name(String label, Object... identity) {
    String name =
        names.computeIfAbsent(new Key(label, List.of(identity)), unused -> "v" + names.size());
    labels.put(name, label);
    return name;
  }

  String label(String name) {
    return requireNonNull(labels.get(name));
  }
}

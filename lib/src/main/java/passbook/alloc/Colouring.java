package passbook.alloc;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import passbook.lir.Allocation;
import passbook.lir.Interval;
import passbook.lir.Lir;
import passbook.lir.Register;
import passbook.lir.RegisterClass;
import passbook.lir.Slot;
import passbook.lir.Storage;
import passbook.lir.Value;
import passbook.source.Internal;
import passbook.source.Interruption;
import passbook.source.PassbookException;

/** An interference graph with colours on some of its values, and where those clash. */
public final class Colouring {
  /** The colour of a spilled value. Any number of neighbours may have it. */
  public static final String STACK = "stack";

  private static final int MAX_RIVALS_LISTED = 40;

  /**
   * A colour that a value cannot have.
   *
   * @param other the neighbour that has it too; null if it is a register that is destroyed while
   *     the value lives
   */
  public record Clash(Value value, @Nullable Value other, Object colour) {
    @Override
    public String toString() {
      return other == null
          ? value + " is in " + colour + ", which is destroyed while it lives"
          : value + " and " + other + " are live together, and both have " + colour;
    }
  }

  private final Interference graph;
  private final Lir lir;
  private final Map<Value, Set<Object>> colours = new HashMap<>();
  private final Set<Clash> clashes = new LinkedHashSet<>();

  private Colouring(Interference graph) {
    this.graph = graph;
    lir = graph.lir();
  }

  static Colouring of(Interference graph, Map<?, ?> given) {
    Colouring colouring = new Colouring(graph);
    given.forEach(
        (key, colour) -> colouring.valuesOf(key).forEach(value -> colouring.give(value, colour)));
    graph.values().forEach(colouring::findClashes);
    return colouring;
  }

  static Colouring of(Interference graph, Allocation allocation) {
    if (!allocation.lir().toString().equals(graph.lir().toString())) {
      throw new PassbookException(
          "the allocation is of other code or another machine; use interference(allocation)");
    } else if (allocation.intervals().isEmpty() && !graph.values().isEmpty()) {
      throw new PassbookException(
          "this allocation has no intervals, so it does not say where its values live; colour the graph by a map");
    }
    Colouring colouring = new Colouring(graph);
    Map<Storage, List<Stay>> stays = new LinkedHashMap<>();
    for (Interval interval : allocation.intervals()) {
      Value value = graph.lir().value(interval.value());
      colouring.add(value, interval.storage());
      List<Stay> inPlace = stays.computeIfAbsent(interval.storage(), place -> new ArrayList<>());
      interval.ranges().forEach(range -> inPlace.add(new Stay(value, range.from(), range.to())));
    }
    stays.forEach(colouring::findClashes);
    return colouring;
  }

  private List<Value> valuesOf(@Nullable Object key) {
    if (key instanceof String name) {
      return lir.valuesNamed(name);
    } else if (key instanceof Integer id && id >= 0 && id < lir.values().size()) {
      return List.of(lir.value(id));
    } else if (key instanceof Value value
        && value.id() < lir.values().size()
        && lir.value(value.id()).equals(value)) {
      return List.of(value);
    }
    throw new PassbookException(
        key + " is no value of " + lir.method() + ": give a Value, its id or its name");
  }

  private void give(Value value, @Nullable Object given) {
    if (given == null) {
      return;
    }
    Object colour =
        lir.machine().registers().stream()
            .filter(register -> register.name().equals(given))
            .<Object>map(register -> register)
            .findFirst()
            .orElse(given);
    if (colour instanceof Register register
        && !lir.machine().registers(RegisterClass.of(value.kind())).contains(register)) {
      throw new PassbookException(
          "on "
              + lir.machine()
              + ", "
              + register
              + " cannot hold "
              + value
              + ", which is of kind "
              + value.kind());
    }
    add(value, colour);
    if (coloursOf(value).size() > 1) {
      throw new PassbookException(
          "two keys of the map name " + value + ", and their colours differ");
    }
  }

  private void add(Value value, Object colour) {
    colours.computeIfAbsent(value, first -> new LinkedHashSet<>()).add(colour);
  }

  /** A colour from a map is the value's for all its life. */
  private void findClashes(Value value) {
    Interruption.poll();
    for (Object colour : coloursOf(value)) {
      if (colour instanceof Register register && graph.isClobbered(value.id(), register)) {
        clashes.add(new Clash(value, null, colour));
      }
      List<Value> others =
          colour instanceof Slot
              ? graph.neighbours(value.id()).stream().mapToObj(lir::value).toList()
              : graph.rivals(value);
      for (Value other : others) {
        if (other.id() > value.id() && !colour.equals(STACK) && coloursOf(other).contains(colour)) {
          clashes.add(new Clash(value, other, colour));
        }
      }
    }
  }

  private record Stay(Value value, int from, int to) {}

  /** An allocator may split values, so neighbours clash only if they have a place at one time. */
  private void findClashes(Storage place, List<Stay> stays) {
    stays.sort(Comparator.comparingInt(Stay::from));
    List<Stay> present = new ArrayList<>();
    for (Stay stay : stays) {
      Interruption.poll();
      present.removeIf(earlier -> earlier.to() <= stay.from());
      for (Stay earlier : present) {
        if (graph.between(earlier.value().id(), stay.value().id())
            && !clashes.contains(new Clash(stay.value(), earlier.value(), place))) {
          clashes.add(new Clash(earlier.value(), stay.value(), place));
        }
      }
      present.add(stay);
      IntStream crossed = IntStream.range((stay.from() + 1) / 2, stay.to() / 2);
      if (place instanceof Register register
          && crossed.anyMatch(index -> lir.instruction(index).clobbers().contains(register))) {
        clashes.add(new Clash(stay.value(), null, place));
      }
    }
  }

  public Interference graph() {
    return graph;
  }

  /** A value's colour, if it has one. One that an allocator split may have several, in order. */
  public List<Object> coloursOf(Value value) {
    return List.copyOf(colours.getOrDefault(value, Set.of()));
  }

  public List<Clash> clashes() {
    return List.copyOf(clashes);
  }

  /** Whether any value has a colour. */
  @Internal
  public boolean hasColours() {
    return !colours.isEmpty();
  }

  /** As in {@code Interference in sum on generic 4: 6 values, 9 edges; no clash}. */
  public String summary() {
    List<Value> values = graph.values();
    long edges = values.stream().mapToLong(value -> graph.rivals(value).size()).sum() / 2;
    long plain = values.stream().filter(value -> !colours.containsKey(value)).count();
    String size =
        ("Interference in " + lir.method() + " on " + lir.machine() + ": ")
            + (count(values.size(), "value", "values") + ", " + count(edges, "edge", "edges"));
    return !hasColours()
        ? size
        : size
            + (clashes.isEmpty() ? "; no clash" : "; " + count(clashes.size(), "clash", "clashes"))
            + (plain == 0 ? "" : ", " + plain + " uncoloured");
  }

  private static String count(long number, String one, String many) {
    return number + " " + (number == 1 ? one : many);
  }

  /** The summary, the clashes, and a line with the colours and rivals of some of the values. */
  @Internal
  public String describe(Predicate<Value> isShown) {
    List<String> lines = new ArrayList<>(List.of(summary()));
    clashes.forEach(clash -> lines.add("Clash: " + clash));
    graph.values().stream().filter(isShown).forEach(value -> lines.add(line(value)));
    return String.join("\n", lines);
  }

  private String line(Value value) {
    List<Value> rivals = graph.rivals(value);
    String listed =
        rivals.stream().limit(MAX_RIVALS_LISTED).map(Value::toString).collect(joining(", "));
    int more = rivals.size() - MAX_RIVALS_LISTED;
    return ("  " + value + (colours.containsKey(value) ? " = " : ""))
        + coloursOf(value).stream().map(Object::toString).collect(joining(", "))
        + (rivals.isEmpty() ? "; no neighbours" : "; neighbours: " + listed)
        + (more > 0 ? " and " + more + " more" : "");
  }

  @Override
  public String toString() {
    return describe(value -> true);
  }
}

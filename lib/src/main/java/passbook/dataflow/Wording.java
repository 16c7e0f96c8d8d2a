package passbook.dataflow;

import static java.util.stream.Collectors.joining;

import java.lang.reflect.Array;
import java.util.*;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import passbook.cfg.ControlFlow;
import passbook.graph.*;
import passbook.lir.Lir;
import passbook.lir.Value;
import passbook.source.Internal;

/** Puts facts about some code into words: nodes as the source has them, and sets in one order. */
@Internal
public record Wording(ControlFlow code) {
  private static final int BRIEF = 120;

  /** The blocks of a graph or a schedule. */
  public Optional<Blocks> blocks() {
    if (code instanceof Graph graph) {
      return Optional.of(graph.blocks());
    }
    return code instanceof Schedule schedule ? Optional.of(schedule.blocks()) : Optional.empty();
  }

  /** As in {@code Liveness in Box.sum}. */
  public String title(String name) {
    return code instanceof Lir lir
        ? name + " in " + lir.method()
        : name + blocks().map(blocks -> " in " + blocks.graph().method()).orElse("");
  }

  public String of(@Nullable Object fact) {
    if (fact instanceof Node node) {
      return blocks()
          .map(Blocks::graph)
          .filter(graph -> node.inputs().stream().allMatch(graph::has))
          .map(graph -> node.name() + " (" + graph.describe(node) + ")")
          .orElse(node.toString());
    } else if (fact instanceof Map<?, ?> map) {
      return inOrder(map.keySet(), map instanceof SortedMap)
          .map(key -> of(key) + ": " + of(map.get(key)))
          .collect(joining(", ", "{", "}"));
    } else if (fact instanceof Set<?> set) {
      return inOrder(set, set instanceof SortedSet).map(this::of).collect(joining(", ", "{", "}"));
    } else if (fact instanceof List<?> list) {
      return list.stream().map(this::of).collect(joining(", ", "[", "]"));
    } else if (fact != null && fact.getClass().isArray()) {
      return of(
          IntStream.range(0, Array.getLength(fact)).mapToObj(at -> Array.get(fact, at)).toList());
    }
    return String.valueOf(fact);
  }

  /** The same, cut to fit in a sentence. */
  public String brief(Object fact) {
    String text = of(fact);
    return text.length() <= BRIEF ? text : text.substring(0, BRIEF) + "...";
  }

  /** The order of a hash set differs from run to run. */
  private Stream<?> inOrder(Set<?> elements, boolean isSorted) {
    return isSorted
        ? elements.stream()
        : elements.stream()
            .sorted(Comparator.comparingDouble(Wording::number).thenComparing(this::of));
  }

  private static double number(@Nullable Object element) {
    if (element instanceof Node node) {
      return node.id();
    } else if (element instanceof Value value) {
      return value.id();
    }
    return element instanceof Number number ? number.doubleValue() : 0;
  }
}

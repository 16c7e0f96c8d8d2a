package passbook.course.zone;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import passbook.course.Marking;
import passbook.isl.IslMap;
import passbook.isl.IslSet;

/** The pairs that a run showed at one value of {@code n}, to hold an answer's map against. */
final class ObservedPairs {
  /** Two tuples, such as an instance and the element that it reads. */
  record Pair(List<Long> from, List<Long> to) {
    private String coordinates() {
      return Stream.concat(from.stream(), to.stream()).toList().toString();
    }
  }

  private final int inputs;
  private final IslSet observed;
  private final IslSet claimed;

  /** The map has no parameter but {@code n}, and its tuples are as long as those of the pairs. */
  ObservedPairs(List<Pair> pairs, IslMap map, int size) {
    inputs = map.inputDimensions();
    IslMap fixed = map.parameters().isEmpty() ? map : map.fixParameters(Map.of("n", size));
    claimed = coordinates(fixed);
    observed =
        pairs.isEmpty()
            ? claimed.empty()
            : IslSet.parse(pairs.stream().map(Pair::coordinates).collect(joining("; ", "{", "}")));
  }

  /** A pair of the run that the map lacks. */
  Optional<Pair> missing() {
    return first(observed.subtract(claimed));
  }

  /** A pair of the map that the run lacks. */
  Optional<Pair> extra() {
    return first(claimed.subtract(observed));
  }

  private Optional<Pair> first(IslSet pairs) {
    return (pairs.isBounded() ? pairs.lexmin() : pairs)
        .sample()
        .map(point -> new Pair(point.subList(0, inputs), point.subList(inputs, point.size())));
  }

  /**
   * Runs reach only small sizes. This holds a map against the exact one for every {@code n}, and
   * names a pair at the least size where they differ.
   */
  static void requireAtAllSizes(IslMap map, IslMap exact, String loop, Marking marking) {
    IslSet claimed = coordinates(map);
    IslSet expected = coordinates(exact);
    IslSet sizes =
        IslSet.parse("[n] -> { [size, n] : size >= n and size >= -n }")
            .intersectParams(claimed.subtract(expected).union(expected.subtract(claimed)).params())
            .projectOutParameter("n");
    if (sizes.isEmpty()) {
      return;
    }
    Map<String, Long> at = Map.of("n", sizes.lexmin().sample().orElseThrow().get(1));
    Optional<List<Long>> extra = claimed.subtract(expected).fixParameters(at).sample();
    List<Long> point =
        extra.or(() -> expected.subtract(claimed).fixParameters(at).sample()).orElseThrow();
    int inputs = map.inputDimensions();
    throw marking.wrong(
        ("At n = " + at.get("n") + ", your map " + (extra.isPresent() ? "has " : "lacks "))
            + (point.subList(0, inputs) + " -> " + point.subList(inputs, point.size()))
            + (extra.isPresent() ? ", which never happens in " : ", which happens in ")
            + loop);
  }

  private static IslSet coordinates(IslMap map) {
    return map.wrap().flatten().withoutName();
  }

  static void requireShape(IslMap map, int inputs, int outputs, String form, Marking marking) {
    marking.require(
        map.inputDimensions() == inputs
            && map.outputDimensions() == outputs
            && map.parameters().stream().allMatch("n"::equals),
        "The map should have the form " + form + ", but it is " + map + ".");
  }
}

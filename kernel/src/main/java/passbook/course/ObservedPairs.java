package passbook.course;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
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
    claimed = fixed.wrap().flatten().withoutName();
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

  static void requireShape(IslMap map, int inputs, int outputs, String form, Marking marking) {
    marking.require(
        map.inputDimensions() == inputs
            && map.outputDimensions() == outputs
            && map.parameters().stream().allMatch("n"::equals),
        "The map should have the form " + form + ", but it is " + map + ".");
  }
}

package passbook.loop;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import passbook.isl.IslMap;
import passbook.isl.IslSet;
import passbook.source.Internal;

/**
 * By how much a loop's counter changes from the source of a dependence to its target.
 *
 * @param constant present if it is one number, at all sizes
 */
public record Distance(
    ScopLoop loop, OptionalLong constant, boolean mayFall, boolean mayStay, boolean mayRise) {
  private static final int MOST_LISTED = 8;

  @Internal
  public Distance {}

  /** Describes the differences between the times of two instances in some loops. */
  static List<List<Distance>> vectors(List<ScopLoop> loops, IslSet steps) {
    List<List<Distance>> vectors = new ArrayList<>();
    IslSet rest = steps;
    for (int depth = 0; depth <= loops.size(); depth++) {
      IslSet inner =
          depth == loops.size()
              ? rest.empty()
              : rest.intersect(axis(steps, depth).intersectRange(IslSet.parse("{ [0] }")).domain());
      vectors.addAll(
          0, oneByOne(rest.subtract(inner)).stream().map(part -> vector(loops, part)).toList());
      rest = inner;
    }
    return List.copyOf(vectors);
  }

  /** Each element as a set of its own if they are few, and otherwise the whole set. */
  private static List<IslSet> oneByOne(IslSet steps) {
    List<IslSet> each = new ArrayList<>();
    for (IslSet rest = steps; !rest.isEmpty(); ) {
      if (each.size() == MOST_LISTED) {
        return List.of(steps);
      }
      IslSet step =
          IslSet.parse(
              "{ " + (rest.isBounded() ? rest.lexmin() : rest).sample().orElseThrow() + " }");
      each.add(step);
      rest = rest.subtract(step);
    }
    return each;
  }

  private static IslMap axis(IslSet steps, int depth) {
    return Times.dimension(steps.universe().identity(), depth);
  }

  private static List<Distance> vector(List<ScopLoop> loops, IslSet steps) {
    return IntStream.range(0, loops.size())
        .mapToObj(depth -> of(loops.get(depth), steps, axis(steps, depth)))
        .toList();
  }

  private static Distance of(ScopLoop loop, IslSet steps, IslMap axis) {
    IslSet changes = steps.apply(Times.apply(axis, loop.isDownward() ? "-t" : "t"));
    return new Distance(
        loop,
        Times.onlyValue(changes),
        has(changes, "< 0"),
        has(changes, "= 0"),
        has(changes, "> 0"));
  }

  private static boolean has(IslSet changes, String test) {
    return !changes.intersect(IslSet.parse("{ [change] : change " + test + " }")).isEmpty();
  }

  /**
   * The constant, or else the direction: {@code +}, {@code 0+}, {@code -}, {@code 0-} or {@code *}.
   */
  @Override
  public String toString() {
    if (constant.isPresent()) {
      return String.valueOf(constant.getAsLong());
    }
    return mayFall && mayRise ? "*" : (mayStay ? "0" : "") + (mayRise ? "+" : "-");
  }
}

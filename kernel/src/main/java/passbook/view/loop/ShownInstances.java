package passbook.view.loop;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import passbook.isl.IslMap;
import passbook.isl.IslSet;
import passbook.scop.Scop;
import passbook.scop.Statement;
import passbook.scop.order.Dependence;

/**
 * The instances of a SCoP at some sizes; or a few iterations of each loop, if they are too many.
 */
final class ShownInstances {

  private static final int LONGEST_LOOP = 16;

  /** One execution of a statement, by the numbers of its iterations. */
  record Instance(String statement, List<Long> iteration) {}

  private final Scop scop;
  private final Map<String, Long> sizes;
  private final Map<String, IslSet> shown = new HashMap<>();
  private boolean isWhole;

  /**
   * @param wanted instances that must be among those shown
   */
  ShownInstances(Scop scop, Map<String, Long> sizes, int mostPoints, List<Instance> wanted) {
    this.scop = scop;
    this.sizes = sizes;
    int width = LONGEST_LOOP;
    while (width > 1
        && scop.statements().size() * Math.pow(width, scop.depth()) > 50.0 * mostPoints) {
      width--;
    }
    while (select(width, wanted) > mostPoints && width > 1) {
      width--;
    }
  }

  /** Returns the number of points. */
  private int select(int width, List<Instance> wanted) {
    int count = 0;
    isWhole = true;
    for (Statement statement : scop.statements()) {
      IslSet all = statement.domain().fixParameters(sizes);
      IslSet part = all.isEmpty() ? all : all.intersect(window(statement, all, width, wanted));
      isWhole &= all.isSubset(part);
      shown.put(statement.name(), part);
      count += part.points(Integer.MAX_VALUE).size();
    }
    return count;
  }

  /** A loop that is cut shows its first iterations, or else those round the wanted ones. */
  private IslSet window(Statement statement, IslSet all, int width, List<Instance> wanted) {
    List<Long> first = all.lexmin().sample().orElseThrow();
    List<String> counters =
        IntStream.range(0, first.size()).mapToObj(depth -> "i" + depth).toList();
    StringBuilder bounds = new StringBuilder("true");
    for (int depth = 0; depth < first.size(); depth++) {
      long start = first.get(depth) < width ? 0 : first.get(depth);
      List<String> ranges = new ArrayList<>();
      boolean isFar = false;
      for (Instance instance : wanted) {
        if (depth < instance.iteration().size()) {
          long number = instance.iteration().get(depth);
          isFar |= number < start || number >= start + width;
          ranges.add(range(counters.get(depth), number - width / 6, number + width / 6 + 1));
        }
      }
      String usual = range(counters.get(depth), start, start + width);
      bounds.append(" and (").append(isFar ? String.join(" or ", ranges) : usual).append(')');
    }
    return IslSet.parse("{ " + statement.name() + counters + " : " + bounds + " }");
  }

  private static String range(String counter, long from, long to) {
    return from + " <= " + counter + " < " + to;
  }

  boolean isWhole() {
    return isWhole;
  }

  Map<String, Long> sizes() {
    return sizes;
  }

  /** What a map from a statement's instances gives for each that is shown. */
  Map<Instance, List<Long>> image(IslMap map) {
    Map<Instance, List<Long>> image = new LinkedHashMap<>();
    pairs(map).forEach(pair -> image.put(new Instance(map.domainName(), pair.get(0)), pair.get(1)));
    return image;
  }

  /** The instances in the order in which they run. */
  List<Instance> inOrder() {
    Map<Instance, List<Long>> times = new LinkedHashMap<>();
    scop.statements().forEach(statement -> times.putAll(image(statement.schedule())));
    return times.entrySet().stream()
        .sorted(Map.Entry.comparingByValue(PointGrid.IN_ORDER))
        .map(Map.Entry::getKey)
        .toList();
  }

  /** The pairs of a dependence of which both are shown. */
  List<List<Instance>> pairs(Dependence dependence) {
    String target = dependence.target().name();
    return pairs(dependence.relation().intersectRange(shown(target))).stream()
        .map(
            pair ->
                List.of(
                    new Instance(dependence.source().name(), pair.get(0)),
                    new Instance(target, pair.get(1))))
        .toList();
  }

  private List<List<List<Long>>> pairs(IslMap map) {
    int inputs = map.inputDimensions();
    return map
        .fixParameters(sizes)
        .intersectDomain(shown(map.domainName()))
        .wrap()
        .flatten()
        .points(Integer.MAX_VALUE)
        .stream()
        .map(point -> List.of(point.subList(0, inputs), point.subList(inputs, point.size())))
        .toList();
  }

  private IslSet shown(String statement) {
    return Objects.requireNonNull(shown.get(statement));
  }
}

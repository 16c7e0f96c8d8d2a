package passbook.view.zone;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import passbook.isl.IslMap;
import passbook.isl.IslSet;
import passbook.scop.Scop;
import passbook.scop.ScopContext;
import passbook.scop.Statement;

/**
 * The first statement instances of a SCoP at fixed parameter values, in the order in which they
 * run.
 *
 * @param next the timepoint after the last instance shown, whether or not anything runs at it
 * @param isCut whether more instances follow
 */
public record SmallRun(
    Map<String, Long> parameters,
    List<SmallRun.Instance> instances,
    List<Long> next,
    boolean isCut) {
  static final int MAX_INSTANCES = 40;
  private static final int COMFORTABLE_INSTANCES = 12;

  public record Instance(Statement statement, List<Long> iteration, List<Long> time) {}

  /**
   * Parameters that are not given get values at which loops run three times, or fewer if that is
   * too long.
   */
  public static SmallRun of(Scop scop, Map<String, Long> given) {
    SmallRun thrice = at(scop, choose(scop, given, 3));
    if (thrice.instances.size() <= COMFORTABLE_INSTANCES) {
      return thrice;
    }
    SmallRun twice = at(scop, choose(scop, given, 2));
    if (twice.instances.size() <= COMFORTABLE_INSTANCES) {
      return twice;
    }
    // One trip will do only if a loop with a constant bound is left to show repetition.
    SmallRun once = at(scop, choose(scop, given, 1));
    return once.repeatsWork() ? once : twice;
  }

  /** The head of a loop that tests first runs twice for one trip, but touches no array. */
  private boolean repeatsWork() {
    List<String> working =
        instances.stream()
            .map(Instance::statement)
            .filter(
                statement ->
                    statement.accesses().stream().anyMatch(access -> !access.array().isScalar()))
            .map(Statement::name)
            .toList();
    return working.size() > Set.copyOf(working).size();
  }

  /** Values for the parameters at which loops run about so many times. */
  static Map<String, Long> choose(Scop scop, Map<String, Long> given, int trips) {
    IslSet allowed = scop.context().definedBehaviour().fixParameters(given);
    for (Statement statement : scop.statements()) {
      IslSet alsoRuns = allowed.intersect(statement.domain().fixParameters(given).params());
      allowed = alsoRuns.isEmpty() ? allowed : alsoRuns;
    }
    Map<String, Long> values = new LinkedHashMap<>();
    for (ScopContext.Parameter parameter : scop.context().parameters()) {
      Long value = given.get(parameter.name());
      values.put(
          parameter.name(), value != null ? value : smallValue(allowed, parameter.name(), trips));
      allowed = allowed.fixParameters(values);
    }
    return values;
  }

  /** The least positive value that is allowed runs a loop once; each further one adds a trip. */
  private static long smallValue(IslSet allowed, String parameter, int trips) {
    IslSet values =
        IslSet.parse("[" + parameter + "] -> { [" + parameter + "] }").intersectParams(allowed);
    for (String name : values.parameters()) {
      values = values.projectOutParameter(name);
    }
    IslSet positive = values.intersect(IslSet.parse("{ [value] : value > 0 }"));
    long least = positive.lexmin().sample().map(point -> point.get(0)).orElse(1L);
    IslSet small =
        values.intersect(IslSet.parse("{ [value] : value < " + least + " + " + trips + " }"));
    return small.lexmax().sample().map(point -> point.get(0)).orElse((long) trips);
  }

  /** Merges the first instances of each statement, so the cost does not depend on the bounds. */
  private static SmallRun at(Scop scop, Map<String, Long> parameters) {
    List<Instance> all = new ArrayList<>();
    for (Statement statement : scop.statements()) {
      IslMap schedule =
          statement.schedule().intersectDomain(statement.domain()).fixParameters(parameters);
      int levels = schedule.outputDimensions();
      for (List<Long> point : first(schedule.reverse().wrap().flatten(), MAX_INSTANCES + 1)) {
        all.add(
            new Instance(statement, point.subList(levels, point.size()), point.subList(0, levels)));
      }
    }
    all.sort(Comparator.comparing(Instance::time, SmallRun::compare));
    if (all.size() > MAX_INSTANCES) {
      return new SmallRun(
          parameters,
          List.copyOf(all.subList(0, MAX_INSTANCES)),
          all.get(MAX_INSTANCES).time(),
          true);
    }
    List<Long> next = new ArrayList<>(all.isEmpty() ? List.of() : all.get(all.size() - 1).time());
    if (!next.isEmpty()) {
      next.set(next.size() - 1, next.get(next.size() - 1) + 1);
    }
    return new SmallRun(parameters, all, next, false);
  }

  /** The lexicographically first points of a set that has a least one. */
  static List<List<Long>> first(IslSet set, int count) {
    List<List<Long>> points = new ArrayList<>();
    IslMap later = set.universe().lexLess().intersectRange(set);
    for (IslSet least = set.lexmin();
        points.size() < count && !least.isEmpty();
        least = least.apply(later).lexmin()) {
      points.add(least.sample().orElseThrow());
    }
    return points;
  }

  /** The set of some points of one tuple. There must be at least one. */
  static IslSet setOf(String tuple, Collection<List<Long>> points) {
    return IslSet.parse(
            points.stream().map(point -> tuple + point).collect(joining("; ", "{ ", " }")))
        .coalesce();
  }

  static int compare(List<Long> left, List<Long> right) {
    return Arrays.compare(left.toArray(Long[]::new), right.toArray(Long[]::new));
  }

  /**
   * The name of each zone: zone {@code k} lies just before instance {@code k}, and one lies last.
   */
  List<List<Long>> zones() {
    return Stream.concat(instances.stream().map(Instance::time), Stream.of(next)).toList();
  }
}

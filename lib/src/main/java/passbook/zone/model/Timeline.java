package passbook.zone.model;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import passbook.isl.IslMap;
import passbook.isl.IslSet;
import passbook.scop.Scop;
import passbook.scop.Statement;

/** The order in which a SCoP's statement instances run. Each answer is computed once. */
public final class Timeline {
  private final Scop scop;
  private final Map<String, IslMap> schedules = new HashMap<>();
  private final Map<String, TimedSet> instances = new HashMap<>();
  private final Map<List<TimedSet>, IslMap> orders = new HashMap<>();
  private final Map<TimedSet, IslMap> laterTimes = new HashMap<>();
  private final Map<TimedSet, IslMap> earlierTimes = new HashMap<>();
  private final Map<TimedSet, IslMap> ownAndLaterTimes = new HashMap<>();
  private @Nullable TimedSet start;
  private List<IslMap> steps = List.of();
  private @Nullable IslMap timeOrder;

  Timeline(Scop scop) {
    this.scop = scop;
  }

  /** {@code instance -> timepoint}, for the instances that run. */
  public IslMap schedule(Statement statement) {
    return schedules.computeIfAbsent(
        statement.name(), unused -> statement.schedule().intersectDomain(statement.domain()));
  }

  /** Every timepoint, whether or not something runs at it. It is also the set of all zones. */
  public IslSet allTimes() {
    return scop.statements().get(0).schedule().universe().range();
  }

  /** The instances of a statement. */
  public TimedSet instances(Statement statement) {
    return instances.computeIfAbsent(
        statement.name(), unused -> new TimedSet(statement.schedule()));
  }

  /** One point that is before every timepoint, and at none. */
  public TimedSet start() {
    if (start == null) {
      IslMap always = IslMap.fromDomainAndRange(IslSet.parse("{ [] }"), allTimes());
      start = new TimedSet(always.empty());
      laterTimes.put(start, always);
    }
    return start;
  }

  /** Relates each point of one set to the points of another that come later. */
  public IslMap before(TimedSet first, TimedSet second) {
    return orders.computeIfAbsent(
        List.of(first, second),
        unused -> timesAfter(first).applyRange(second.schedule().reverse()));
  }

  /** From each point to the timepoints before it. */
  public IslMap timesBefore(TimedSet points) {
    return earlierTimes.computeIfAbsent(
        points, unused -> points.schedule().applyRange(timeOrder().reverse()));
  }

  /** From each point to the timepoints after it. */
  public IslMap timesAfter(TimedSet points) {
    return laterTimes.computeIfAbsent(points, unused -> points.schedule().applyRange(timeOrder()));
  }

  /** From each point to its own timepoint and those after it. */
  public IslMap timesFrom(TimedSet points) {
    return ownAndLaterTimes.computeIfAbsent(
        points, unused -> timesAfter(points).union(points.schedule()).coalesce());
  }

  /**
   * For each of some instances, the last instance of any source statement that runs before it: one
   * map {@code instance -> source instance} for each source.
   *
   * <p>The nearest earlier timepoint shares the longest prefix. So this tries one level at a time
   * from the innermost, and each lexmax is over one simple piece instead of a union of them all.
   */
  public List<IslMap> latestBefore(Statement user, IslSet instances, List<Statement> sources) {
    if (sources.isEmpty()) {
      return List.of();
    }
    IslSet sourceTimes =
        sources.stream()
            .map(source -> schedule(source).range())
            .reduce(IslSet::union)
            .orElseThrow();
    IslSet open = instances;
    IslMap latest = user.schedule().empty();
    for (int level = latest.outputDimensions() - 1; level >= 0; level--) {
      IslMap candidates =
          user.schedule()
              .applyRange(earlierAt(level))
              .intersectRange(sourceTimes)
              .intersectDomain(open);
      if (!candidates.isEmpty()) {
        IslMap found = candidates.lexmax();
        latest = latest.union(found);
        open = open.subtract(found.domain()).coalesce();
        if (open.isEmpty()) {
          break;
        }
      }
    }
    IslMap times = latest;
    return sources.stream()
        .map(source -> times.applyRange(schedule(source).reverse()).coalesce())
        .toList();
  }

  /** From each timepoint to the earlier ones that first differ from it at a level. */
  private IslMap earlierAt(int level) {
    if (steps.isEmpty()) {
      List<IslMap> all = new ArrayList<>();
      IslSet times = allTimes();
      IslMap samePrefix = IslMap.fromDomainAndRange(times, times);
      for (int next = 0; next < times.dimensions(); next++) {
        all.add(samePrefix.orderGreater(next, next));
        samePrefix = samePrefix.equate(next, next);
      }
      steps = all;
    }
    return steps.get(level);
  }

  /** For each key, the first of its candidate timepoints that is not before its origin. */
  public IslMap firstAtOrAfter(IslMap origin, IslMap candidates) {
    IslMap same = origin.intersect(candidates).coalesce();
    return same.union(nearest(origin.subtractDomain(same.domain()), candidates, true)).coalesce();
  }

  /** For each key, the last of its candidate timepoints that is not after its origin. */
  public IslMap lastAtOrBefore(IslMap origin, IslMap candidates) {
    IslMap same = origin.intersect(candidates).coalesce();
    return same.union(nearest(origin.subtractDomain(same.domain()), candidates, false)).coalesce();
  }

  /** The nearest timepoint shares the longest prefix, so the innermost level is tried first. */
  private IslMap nearest(IslMap origin, IslMap candidates, boolean later) {
    IslSet times = allTimes();
    IslMap open = origin.coalesce();
    IslMap nearest = origin.empty();
    IslMap pairs = IslMap.fromDomainAndRange(times, times);
    for (int level = times.dimensions() - 1; level >= 0 && !open.isEmpty(); level--) {
      IslMap step = later ? pairs.orderLess(level, level) : pairs.orderGreater(level, level);
      for (int shared = 0; shared < level; shared++) {
        step = step.equate(shared, shared);
      }
      IslMap reached = open.applyRange(step).intersect(candidates).coalesce();
      if (!reached.isEmpty()) {
        nearest = nearest.union(later ? reached.lexmin() : reached.lexmax());
        open = open.subtractDomain(reached.domain().coalesce()).coalesce();
      }
    }
    return nearest.coalesce();
  }

  /** The zones {@code start < t <= end}. A key that lacks one bound is open on that side. */
  public IslMap between(IslMap start, IslMap end) {
    IslSet times = allTimes();
    IslMap sinceStart = start.applyRange(times.lexLess());
    IslMap untilEnd = end.applyRange(times.lexGreaterOrEqual());
    return sinceStart
        .intersect(untilEnd)
        .union(start.subtractDomain(end.domain()).coalesce().applyRange(times.lexLess()))
        .union(end.subtractDomain(start.domain()).coalesce().applyRange(times.lexGreaterOrEqual()))
        .coalesce();
  }

  /** From each timepoint to the zone that follows it. */
  public IslMap zoneAfter() {
    String vector =
        IntStream.range(0, allTimes().dimensions())
            .mapToObj(level -> "t" + level)
            .collect(joining(", "));
    return IslMap.parse("{ [" + vector + "] -> [" + vector + " + 1] }");
  }

  private IslMap timeOrder() {
    if (timeOrder == null) {
      timeOrder = allTimes().lexLess();
    }
    return timeOrder;
  }
}

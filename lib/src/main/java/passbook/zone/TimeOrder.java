package passbook.zone;

import static java.util.stream.Collectors.joining;

import java.util.stream.IntStream;
import passbook.isl.IslMap;
import passbook.isl.IslSet;

/** Searches and intervals on the time axis. Every map here leads from some key to timepoints. */
final class TimeOrder {
  private final IslSet times;

  TimeOrder(Timeline timeline) {
    times = timeline.allTimes();
  }

  /** For each key, the first of its candidates that is later than its origin. */
  IslMap firstAfter(IslMap origin, IslMap candidates) {
    return nearest(origin, candidates, true);
  }

  IslMap firstAtOrAfter(IslMap origin, IslMap candidates) {
    IslMap same = origin.intersect(candidates).coalesce();
    return same.union(nearest(origin.subtractDomain(same.domain()), candidates, true)).coalesce();
  }

  IslMap lastAtOrBefore(IslMap origin, IslMap candidates) {
    IslMap same = origin.intersect(candidates).coalesce();
    return same.union(nearest(origin.subtractDomain(same.domain()), candidates, false)).coalesce();
  }

  /** The nearest timepoint shares the longest prefix, so the innermost level is tried first. */
  private IslMap nearest(IslMap origin, IslMap candidates, boolean later) {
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
  IslMap between(IslMap start, IslMap end) {
    IslMap sinceStart = start.applyRange(times.lexLess());
    IslMap untilEnd = end.applyRange(times.lexGreaterOrEqual());
    return sinceStart
        .intersect(untilEnd)
        .union(start.subtractDomain(end.domain()).coalesce().applyRange(times.lexLess()))
        .union(end.subtractDomain(start.domain()).coalesce().applyRange(times.lexGreaterOrEqual()))
        .coalesce();
  }

  /** From each timepoint to the zone that follows it. */
  IslMap zoneAfter() {
    String vector =
        IntStream.range(0, times.dimensions())
            .mapToObj(level -> "t" + level)
            .collect(joining(", "));
    return IslMap.parse("{ [" + vector + "] -> [" + vector + " + 1] }");
  }
}

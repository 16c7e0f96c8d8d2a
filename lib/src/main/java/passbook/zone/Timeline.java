package passbook.zone;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import passbook.isl.IslMap;
import passbook.isl.IslSet;
import passbook.scop.Scop;
import passbook.scop.Statement;

/** The order in which a SCoP's statement instances run. Each answer is computed once. */
final class Timeline {
  private final Scop scop;
  private final Map<String, IslMap> schedules = new HashMap<>();
  private final Map<List<String>, IslMap> orders = new HashMap<>();
  private final Map<String, IslMap> laterTimes = new HashMap<>();
  private List<IslMap> steps = List.of();
  private @Nullable IslMap timeOrder;

  Timeline(Scop scop) {
    this.scop = scop;
  }

  /** {@code instance -> timepoint}, for the instances that run. */
  IslMap schedule(Statement statement) {
    return schedules.computeIfAbsent(
        statement.name(), unused -> statement.schedule().intersectDomain(statement.domain()));
  }

  /** Every timepoint, whether or not something runs at it. It is also the set of all zones. */
  IslSet allTimes() {
    return scop.statements().get(0).schedule().universe().range();
  }

  /** Relates each instance of one statement to the instances of another that run later. */
  IslMap before(Statement first, Statement second) {
    return orders.computeIfAbsent(
        List.of(first.name(), second.name()),
        unused -> laterTimes(first).applyRange(second.schedule().reverse()));
  }

  /**
   * For each of some instances, the last instance of any source statement that runs before it: one
   * map {@code instance -> source instance} for each source.
   *
   * <p>The nearest earlier timepoint shares the longest prefix. So this tries one level at a time
   * from the innermost, and each lexmax is over one simple piece instead of a union of them all.
   */
  List<IslMap> latestBefore(Statement user, IslSet instances, List<Statement> sources) {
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

  /** From each instance of a statement to the timepoints after it. */
  private IslMap laterTimes(Statement statement) {
    return laterTimes.computeIfAbsent(
        statement.name(), unused -> statement.schedule().applyRange(timeOrder()));
  }

  private IslMap timeOrder() {
    if (timeOrder == null) {
      timeOrder = allTimes().lexLess();
    }
    return timeOrder;
  }
}

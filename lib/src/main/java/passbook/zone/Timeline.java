package passbook.zone;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import passbook.isl.IslMap;
import passbook.isl.IslSet;
import passbook.scop.Scop;
import passbook.scop.Statement;

/** The order in which a SCoP's statement instances run. Each answer is computed once. */
final class Timeline {
  private final Scop scop;
  private final Map<String, IslMap> schedules = new HashMap<>();
  private final Map<List<String>, IslMap> orders = new HashMap<>();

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
    return scop.statements().get(0).schedule().range().universe();
  }

  /** Relates each instance of one statement to the instances of another that run later. */
  IslMap before(Statement first, Statement second) {
    return orders.computeIfAbsent(
        List.of(first.name(), second.name()),
        unused -> first.schedule().lexLess(second.schedule()));
  }

  /**
   * For each of some instances, the last instance of any source statement that runs before it: one
   * map {@code instance -> source instance} for each source.
   *
   * <p>The nearest earlier timepoint shares the longest prefix. So this tries one level at a time
   * from the innermost, and each lexmax is over one simple piece instead of a union of them all.
   */
  List<IslMap> latestBefore(Statement user, IslSet instances, List<Statement> sources) {
    IslMap sourceTimes = null;
    for (Statement source : sources) {
      IslMap pairs = IslMap.fromDomainAndRange(allTimes(), schedule(source).range());
      sourceTimes = sourceTimes == null ? pairs : sourceTimes.union(pairs);
    }
    if (sourceTimes == null) {
      return List.of();
    }
    IslMap open = user.schedule().intersectDomain(instances);
    IslMap latest = open.empty();
    for (int level = open.outputDimensions() - 1; level >= 0 && !open.isEmpty(); level--) {
      IslMap earlier = sourceTimes.orderGreater(level, level);
      for (int shared = 0; shared < level; shared++) {
        earlier = earlier.equate(shared, shared);
      }
      IslMap candidates = open.applyRange(earlier);
      if (!candidates.isEmpty()) {
        IslMap found = candidates.lexmax();
        latest = latest.union(found);
        open = open.subtractDomain(found.domain()).coalesce();
      }
    }
    IslMap times = latest;
    return sources.stream()
        .map(source -> times.applyRange(schedule(source).reverse()).coalesce())
        .toList();
  }
}

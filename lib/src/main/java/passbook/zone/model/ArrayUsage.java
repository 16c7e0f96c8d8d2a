package passbook.zone.model;

import java.util.List;
import java.util.function.Predicate;
import passbook.isl.IslMap;
import passbook.isl.IslSet;
import passbook.scop.Access;

/**
 * When the SCoP as it stands touches one array. A <em>moment</em> is a pair {@code [element ->
 * timepoint]}. Each answer is computed when it is asked for.
 */
public final class ArrayUsage {
  private final Timeline timeline;
  private final List<Site> accesses;
  private final IslSet allMoments;
  private final TimedSet zones;

  ArrayUsage(Timeline timeline, List<Site> accesses) {
    this.timeline = timeline;
    this.accesses = accesses;
    allMoments =
        accesses.get(0).access().relation().universe().range().product(timeline.allTimes());
    zones = new TimedSet(allMoments.unwrap().rangeMap());
  }

  /** Every {@code [element -> zone]}. */
  public TimedSet zones() {
    return zones;
  }

  /** {@code [element -> time] -> element}. */
  public IslMap elementOf() {
    return allMoments.unwrap().domainMap();
  }

  /** The moments of the accesses that pass a test. */
  public IslSet moments(Predicate<Access> test) {
    return accesses.stream()
        .filter(site -> test.test(site.access()))
        .map(site -> site.relation().rangeProduct(timeline.schedule(site.statement())))
        .map(IslMap::range)
        .reduce(allMoments.empty(), IslSet::union)
        .coalesce();
  }

  /**
   * The {@code [element -> zone]} whose content nobody will read: from each must-write back to the
   * last read. A load counts as running before its statement's stores even if it follows one, which
   * can only make fewer zones unused.
   */
  public IslSet unused() {
    IslMap overwrites = moments(access -> access.kind() == Access.Kind.MUST_WRITE).unwrap();
    IslMap time = overwrites.rangeMap();
    IslMap reads = elementOf().applyRange(moments(Access::isRead).unwrap());
    IslMap idle = timeline.between(timeline.lastAtOrBefore(time, reads), time);
    return idle.applyDomain(overwrites.domainMap()).wrap().coalesce();
  }

  /** {@code [element -> zone] -> timepoint} of the latest earlier write, may-writes included. */
  public IslMap lastWrite() {
    return moments(Access::isWrite)
        .unwrap()
        .domainProduct(timeline.allTimes().lexGreater())
        .lexmax()
        .coalesce();
  }

  /** From each moment to the same element in the zone that follows. */
  public IslMap zoneAfter() {
    return allMoments.unwrap().domain().identity().product(timeline.zoneAfter());
  }
}

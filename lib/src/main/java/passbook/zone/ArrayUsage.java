package passbook.zone;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;
import passbook.isl.IslMap;
import passbook.isl.IslSet;
import passbook.scop.Access;
import passbook.scop.ScopArray;

/**
 * How the SCoP as it stands uses one array. A <em>moment</em> is a pair {@code [element ->
 * timepoint]}. Each answer is computed when it is first asked for.
 */
final class ArrayUsage {
  private final Analysis analysis;
  private final ScopArray array;
  private final TimeOrder order;
  private final IslSet allMoments;
  private final Map<ValueFlow.Identity, ValueFlow> known = new HashMap<>();

  ArrayUsage(Analysis analysis, ScopArray array) {
    this.analysis = analysis;
    this.array = array;
    order = new TimeOrder(analysis.timeline);
    IslSet elements = analysis.evidence.accessesTo(array).get(0).relation().range().universe();
    allMoments = elements.product(analysis.timeline.allTimes());
  }

  /** The moments of the accesses that pass a test. */
  IslSet moments(Predicate<Access> test) {
    return analysis.evidence.accessesTo(array).stream()
        .filter(site -> test.test(site.access()))
        .map(site -> site.relation().rangeProduct(analysis.timeline.schedule(site.statement())))
        .map(IslMap::range)
        .reduce(allMoments.empty(), IslSet::union)
        .coalesce();
  }

  /**
   * The {@code [element -> zone]} whose content nobody will read: from each must-write back to the
   * last read. A load counts as running before its statement's stores even if it follows one, which
   * can only make fewer zones unused.
   */
  IslSet unused() {
    IslMap overwrites = moments(access -> access.kind() == Access.Kind.MUST_WRITE).unwrap();
    IslMap element = overwrites.domainMap();
    IslMap time = overwrites.rangeMap();
    IslMap reads = allMoments.unwrap().domainMap().applyRange(moments(Access::isRead).unwrap());
    IslMap zones = order.between(order.lastAtOrBefore(time, reads), time);
    return zones.applyDomain(element).wrap().coalesce();
  }

  /** The value that each write leaves, by its moment, where that is certain. */
  ValueFlow written() {
    ValueFlow written = ValueFlow.UNKNOWN;
    for (Evidence.Witness witness : analysis.evidence.about(array, value -> true)) {
      if (!witness.isLoad()) {
        IslMap moment =
            witness.element().rangeProduct(analysis.timeline.schedule(witness.statement()));
        written = written.union(witness.value().through(moment.reverse()));
      }
    }
    return written;
  }

  /** Spreads one piece of {@link #written} over the zones up to each element's next write. */
  ValueFlow known(ValueFlow.Piece written) {
    return known.computeIfAbsent(
        written.identity(),
        identity -> {
          IslMap starts = written.instance().domain().unwrap();
          IslMap element = allMoments.unwrap().domainMap();
          IslMap writes = element.applyRange(moments(Access::isWrite).unwrap());
          IslMap zones =
              order.between(starts.rangeMap(), order.firstAfter(starts.rangeMap(), writes));
          return ValueFlow.of(identity, written.instance())
              .through(element.rangeProduct(zones).reverse());
        });
  }

  /** From each moment to the same element in the zone that follows. */
  IslMap zoneAfter() {
    return allMoments.unwrap().domain().identity().product(order.zoneAfter());
  }
}

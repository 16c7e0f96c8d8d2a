package passbook.zone;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import passbook.isl.IslMap;
import passbook.isl.IslSet;
import passbook.isl.IslUnionMap;
import passbook.scop.InitialContent;
import passbook.scop.ScopArray;

/**
 * What every element of an array holds in every zone. Zone {@code t} is the gap just before
 * timepoint {@code t}, so a read at {@code t} sees zone {@code t}, and a write at {@code w} that is
 * overwritten at {@code w2} reaches the zones {@code w < t <= w2}.
 */
final class KnownContents {
  private final Timeline timeline;
  private final Evidence evidence;
  private final ValueInstances values;
  private final List<InitialContent> initial;
  private final Map<String, Optional<IslMap>> reaching = new HashMap<>();

  KnownContents(
      Timeline timeline, Evidence evidence, ValueInstances values, List<InitialContent> initial) {
    this.initial = initial;
    this.timeline = timeline;
    this.evidence = evidence;
    this.values = values;
  }

  /** {@code [element -> zone] -> timepoint} of the latest earlier write; empty if none is made. */
  private Optional<IslMap> reachingTimes(ScopArray array) {
    return reaching.computeIfAbsent(
        array.name(),
        unused ->
            evidence.writesTo(array).stream()
                .map(
                    write ->
                        write.relation().reverse().applyRange(timeline.schedule(write.statement())))
                .reduce(IslMap::union)
                .map(
                    writeTimes ->
                        writeTimes
                            .coalesce()
                            .domainProduct(timeline.allTimes().lexGreater())
                            .lexmax()
                            .coalesce()));
  }

  /** {@code [element -> zone] -> write instance}. */
  IslUnionMap reachingDefinitions(ScopArray array) {
    IslUnionMap definitions = IslUnionMap.empty();
    for (Site write : evidence.writesTo(array)) {
      definitions =
          definitions.union(
              reachingTimes(array)
                  .orElseThrow()
                  .applyRange(timeline.schedule(write.statement()).reverse()));
    }
    return definitions.coalesce();
  }

  /** {@code [element -> zone] -> value}: a write's value holds in the zones that it reaches. */
  IslUnionMap fromWrites(ScopArray array) {
    IslUnionMap known = IslUnionMap.empty();
    for (Evidence.Witness witness : evidence.about(array, value -> true)) {
      if (!witness.isLoad()) {
        known =
            known.union(
                values.toIsl(
                    witness
                        .value()
                        .through(spans(array).orElseThrow().applyRange(moments(witness)))));
      }
    }
    return known.coalesce();
  }

  /** {@code [element -> zone] -> value}: a load's value holds all the way between two writes. */
  IslUnionMap fromLoads(ScopArray array) {
    IslUnionMap known = IslUnionMap.empty();
    for (Evidence.Witness witness : evidence.about(array, value -> true)) {
      if (witness.isLoad()) {
        known =
            known.union(values.toIsl(witness.value().through(sameSpan(array, moments(witness)))));
      }
    }
    for (InitialContent content : initial) {
      if (content.array().name().equals(array.name())) {
        IslSet always = content.element().product(timeline.allTimes());
        IslSet unwritten =
            reachingTimes(array).map(times -> always.subtract(times.domain())).orElse(always);
        known = known.union(values.toIsl(values.invariant(content.load(), unwritten)));
      }
    }
    return known.coalesce();
  }

  /**
   * {@code [element -> timepoint] -> instance} for the moments at which a witness touches memory.
   */
  private IslMap moments(Evidence.Witness witness) {
    return witness.element().rangeProduct(timeline.schedule(witness.statement())).reverse();
  }

  /**
   * {@code [element -> zone] -> [element -> timepoint]}, which names a span by the write that opens
   * it.
   */
  private Optional<IslMap> spans(ScopArray array) {
    return reachingTimes(array).map(times -> elementOf(times.domain()).rangeProduct(times));
  }

  private static IslMap elementOf(IslSet elementZones) {
    return elementZones.unwrap().universe().domainMap();
  }

  /** Spreads a map from {@code [element -> zone]} over the whole of each span that it touches. */
  private IslMap sameSpan(ScopArray array, IslMap touched) {
    IslMap element = elementOf(touched.domain());
    IslMap spans = spans(array).orElse(null);
    if (spans == null) {
      return element.applyRange(touched.applyDomain(element));
    }
    // The time before an element's first write is a span too, and the element alone names it.
    IslMap unwritten = element.subtractDomain(spans.domain());
    return spans
        .applyRange(touched.applyDomain(spans))
        .union(unwritten.applyRange(touched.applyDomain(unwritten)));
  }
}

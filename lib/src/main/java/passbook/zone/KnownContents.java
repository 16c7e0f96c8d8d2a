package passbook.zone;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import passbook.ir.IrConstant;
import passbook.ir.IrOpcode;
import passbook.ir.IrType;
import passbook.ir.IrValue;
import passbook.isl.IslMap;
import passbook.isl.IslSet;
import passbook.scop.Access;
import passbook.scop.InitialContent;
import passbook.scop.ScopArray;
import passbook.zone.model.ArrayUsage;
import passbook.zone.model.Contents;
import passbook.zone.model.Site;
import passbook.zone.model.TimedSet;
import passbook.zone.model.Timeline;
import passbook.zone.model.ValueFlow;
import passbook.zone.model.Witness;
import passbook.zone.model.ZoneModel;

/**
 * What an array element is known to hold. The zone chart, forwarding and DeLICM all ask here.
 *
 * <p>Zone {@code t} is the gap just before timepoint {@code t}, and is what an instance at {@code
 * t} reads. A <em>witness</em> is an access that reveals a value. An element holds that value
 *
 * <ol>
 *   <li>from a write of it, until the next write to the element;
 *   <li>from a load of it until the next write, and also back to the write before;
 *   <li>from the start until the first write, if a load ahead of the SCoP found it there.
 * </ol>
 *
 * <p>Polly works this out for every element and time, and then looks a value up. Here a question
 * starts from its value: it <em>claims</em> the elements that the value's witnesses touch, and
 * strikes out each claim that a write comes between.
 *
 * <p>Requires that different arrays do not overlap, which the SCoP's guard sees to. Guarantees that
 * each answer holds for all values of the parameters. An element may hold several values at once,
 * which are then equal; of one that no witness reaches, nothing is known.
 */
public final class KnownContents implements ContentsPass {
  @Override
  public Contents analyse(ZoneModel model) {
    return new Answers(model);
  }

  /** Any write ends what was known, even one that may not happen. */
  private static boolean endsKnowledge(Access access) {
    return access.isWrite();
  }

  /** What a load found was there before it; what a write leaves was not. */
  private static boolean holdsBefore(Witness witness) {
    return witness.isLoad();
  }

  /** The value that an access certainly loads, or leaves in a whole element. */
  private static Optional<IrValue> revealedBy(Site site) {
    Access access = site.access();
    IrType type = access.array().elementType();
    if (access.isRead()) {
      // In a region statement, a load may not run at all.
      boolean isCertain = !access.originalArray().isScalar() && !site.statement().isRegion();
      return isCertain && site.isMadeBy(IrOpcode.LOAD)
          ? Optional.ofNullable(access.instruction())
          : Optional.empty();
    } else if (site.fillsWithZero()) {
      return Optional.of(IrConstant.zeroOf(type));
    }
    return site.storedValue().filter(value -> value.type().equals(type));
  }

  /**
   * Whether a write of the same statement makes an access useless as a witness. Contents are known
   * only between statements: a load after that write does not show what was there before, and a
   * store before it does not show what is there after.
   */
  private static boolean hides(Site write, Site site) {
    return site.access().isRead()
        ? !site.precedes(write)
        : !write.precedes(site) && !revealedBy(write).equals(revealedBy(site));
  }

  private static final class Answers implements Contents {
    private final ZoneModel model;
    private final Timeline timeline;
    private final Map<Site, Optional<Witness>> witnesses = new HashMap<>();
    private final Map<String, IslMap> writeTimes = new HashMap<>();

    Answers(ZoneModel model) {
      this.model = model;
      timeline = model.timeline();
    }

    @Override
    public List<Witness> witnesses(ScopArray array) {
      return witnessesOf(array, value -> true);
    }

    @Override
    public IslMap reach(Witness witness) {
      ArrayUsage usage = model.usage(witness.array());
      IslMap sameElement = usage.elementOf().applyRange(witness.element().reverse());
      return holding(witness, usage.zones(), sameElement).domain().unwrap().coalesce();
    }

    @Override
    public Optional<IslMap> elementsHolding(
        ValueFlow wanted, TimedSet points, ScopArray array, Predicate<Witness> trusted) {
      List<IslMap> found = new ArrayList<>();
      for (Witness witness : witnessesOf(array, wanted::mayInclude)) {
        if (trusted.test(witness)) {
          wanted
              .sameAs(witness.recorded())
              .map(sameValue -> holding(witness, points, sameValue).domainFactorDomain())
              .filter(elements -> !elements.isEmpty())
              .ifPresent(found::add);
        }
      }
      return found.stream().reduce(IslMap::union).map(IslMap::coalesce);
    }

    /**
     * The definition: {@code [point -> witness instance] -> element} that holds, at the point, the
     * value which that instance reveals. It does unless it is written between the two.
     *
     * @param asked {@code point -> witness instance}, for the pairs that are of interest
     */
    private IslMap holding(Witness witness, TimedSet points, IslMap asked) {
      IslMap pairs =
          holdsBefore(witness)
              ? asked
              : asked.intersect(timeline.before(witness.instances(), points).reverse());
      IslMap claims = pairs.rangeMap().applyRange(witness.element());
      IslMap toWrites = claims.rangeMap().applyRange(writeTimes(witness.array()));
      if (toWrites.isEmpty()) {
        return claims;
      }
      // Each of these maps starts from a claim.
      IslMap toPair = claims.universe().domainMap();
      IslMap toPoint = toPair.applyRange(pairs.universe().domainMap());
      IslMap toWitness = toPair.applyRange(pairs.universe().rangeMap());
      IslMap laterWrites = toWrites.intersect(toWitness.applyRange(timesSince(witness)));
      IslSet lost =
          laterWrites.intersect(toPoint.applyRange(timeline.timesBefore(points))).domain();
      if (holdsBefore(witness)) {
        IslMap earlier = timeline.timesBefore(witness.instances());
        IslMap earlierWrites = toWrites.intersect(toWitness.applyRange(earlier));
        lost =
            lost.union(
                earlierWrites.intersect(toPoint.applyRange(timeline.timesFrom(points))).domain());
      }
      if (witness.isWide()) {
        // A value that spans several elements is gone once one of them is written.
        lost = lost.apply(toPair).apply(toPair.reverse());
      }
      return claims.wrap().subtract(lost).unwrap();
    }

    /** A statement reads before it writes, so a write at the time of a load comes after it. */
    private IslMap timesSince(Witness witness) {
      TimedSet instances = witness.instances();
      return witness.isLoad() ? timeline.timesFrom(instances) : timeline.timesAfter(instances);
    }

    /** {@code element -> timepoint} at which what it holds comes to an end. */
    private IslMap writeTimes(ScopArray array) {
      return writeTimes.computeIfAbsent(
          array.name(),
          unused -> model.usage(array).moments(KnownContents::endsKnowledge).unwrap());
    }

    /** Only the witnesses of the values that pass a test are worked out. */
    private List<Witness> witnessesOf(ScopArray array, Predicate<IrValue> isWanted) {
      List<Witness> found = new ArrayList<>();
      for (Site site : model.accessesTo(array)) {
        revealedBy(site)
            .filter(isWanted)
            .flatMap(value -> witnesses.computeIfAbsent(site, unused -> witness(site, value)))
            .ifPresent(found::add);
      }
      if (model.options().has(Improvement.LOADS_AHEAD)) {
        for (InitialContent ahead : model.scop().initialContents()) {
          if (ahead.array().name().equals(array.name()) && isWanted.test(ahead.load())) {
            found.add(witnessAtStart(ahead));
          }
        }
      }
      return found;
    }

    private Optional<Witness> witness(Site site, IrValue revealed) {
      ScopArray array = site.access().array();
      boolean isLoad = site.access().isRead();
      IslMap element = site.relation();
      boolean isWide = !site.fillsWithZero() && !element.isSingleValued();
      if (isWide && !isLoad) {
        return Optional.empty();
      }
      for (Site write : model.accessesTo(array)) {
        if (write.isIn(site.statement())
            && endsKnowledge(write.access())
            && !write.equals(site)
            && hides(write, site)) {
          IslMap hidden = element.intersect(write.access().relation());
          element = isWide ? element.subtractDomain(hidden.domain()) : element.subtract(hidden);
        }
      }
      TimedSet instances = timeline.instances(site.statement());
      ValueFlow value = model.values().of(revealed, site.statement());
      ValueFlow recorded = isLoad ? value : model.normalization().stored(value);
      return Optional.of(new Witness(array, instances, isLoad, isWide, element, value, recorded));
    }

    private Witness witnessAtStart(InitialContent ahead) {
      TimedSet start = timeline.start();
      IslMap element = IslMap.fromDomainAndRange(start.universe(), ahead.element());
      ValueFlow value = model.values().invariant(ahead.load(), start.universe());
      return new Witness(ahead.array(), start, true, false, element, value, value);
    }
  }
}

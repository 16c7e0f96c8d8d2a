package passbook.zone;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import passbook.ir.IrInstruction;
import passbook.ir.IrOpcode;
import passbook.isl.IslMap;
import passbook.isl.IslSet;
import passbook.scop.Access;
import passbook.scop.Scop;
import passbook.scop.ScopArray;
import passbook.scop.Statement;
import passbook.zone.MappingDecision.Outcome;
import passbook.zone.decision.ArrayHome;
import passbook.zone.decision.Conflict;
import passbook.zone.decision.Conflict.Rule;
import passbook.zone.decision.Occupancy;
import passbook.zone.decision.PassLog;
import passbook.zone.decision.Proposal;
import passbook.zone.decision.ScalarAccesses;
import passbook.zone.model.ArrayUsage;
import passbook.zone.model.Site;
import passbook.zone.model.Timeline;
import passbook.zone.model.ValueFlow;
import passbook.zone.model.ZoneModel;

/**
 * DeLICM (Kruse and Grosser, CGO 2018): keeps a scalar in an array element that is about to be
 * overwritten anyway, which undoes the promotion of an accumulator to a register.
 *
 * <p>From each <em>target</em> store it works backwards through the scalars that feed it, greedily
 * and with no backtracking. It proposes for each the element that the target overwrites next. The
 * scalar moves in, unless it would
 *
 * <ol>
 *   <li>live in a <em>zone</em>, the time between two instances, where another value is needed;
 *   <li>be overwritten with another value during its lifetime;
 *   <li>overwrite another value that is needed;
 *   <li>be written to an element at the same time as another value.
 * </ol>
 *
 * <p>Guarantees that every read sees the same value as before, and that the arrays end the same. It
 * only redirects scalar accesses, so it leaves redundant writes behind. Once the budget is spent,
 * the mappings made so far stand and no more are tried.
 */
public final class Delicm implements DelicmPass {
  private static final String TARGETS = "Compatible overwrites";
  private static final String TARGETS_USED = "Overwrites mapped to";
  private static final String VALUES = "Value scalars mapped";
  private static final String PHIS = "PHI scalars mapped";

  @Override
  public PassResult run(Scop scop, ZoneSetup setup) {
    PassLog log =
        new PassLog(ZonePass.DELICM, scop, setup, List.of(TARGETS, TARGETS_USED, VALUES, PHIS));
    Mapper mapper = new Mapper(ZoneModel.of(scop, setup.withoutNormalization()), log);
    return log.result(log.underBudget(mapper::mapAll).redirected());
  }

  private static boolean isPhi(ScopArray scalar) {
    return scalar.kind() == ScopArray.Kind.PHI;
  }

  private static final class Mapper {
    private final ZoneModel model;
    private final PassLog log;
    private final ScalarAccesses scalars;
    private final Map<String, Occupancy> occupancies = new HashMap<>();
    private final Map<List<Object>, IslMap> homes = new HashMap<>();

    Mapper(ZoneModel model, PassLog log) {
      this.model = model;
      this.log = log;
      scalars = new ScalarAccesses(model.scop());
    }

    ScalarAccesses mapAll() {
      for (Site write : Site.all(model.scop(), access -> access.kind() == Access.Kind.MUST_WRITE)) {
        if (log.attempt(() -> isTarget(write)).orElse(false)) {
          log.count(TARGETS);
          if (mapScalarsTo(write)) {
            log.count(TARGETS_USED);
          }
        }
      }
      return scalars;
    }

    /** A store that always hits the same element would only be a scalar by another name. */
    private boolean isTarget(Site write) {
      ScopArray array = write.access().array();
      return write.isMadeBy(IrOpcode.STORE)
          && !array.isScalar()
          && write.statement().domain().dimensions() > 0
          && !model.exclusions().containsKey(array.name())
          && write.relation().isSingleValued()
          && !write.relation().range().isSingleton();
    }

    /**
     * Tries the scalars that feed a store, and those that feed each one mapped. Says whether any
     * was.
     */
    private boolean mapScalarsTo(Site target) {
      Deque<Site> worklist = new ArrayDeque<>();
      scalars.sources(target).forEach(worklist::push);
      Set<String> tried = new HashSet<>();
      boolean isUsed = false;
      while (!worklist.isEmpty() && !log.isOutOfBudget()) {
        Site read = worklist.pop();
        ScopArray scalar = read.access().originalArray();
        if (tried.add(scalar.name())) {
          MappingDecision decision =
              log.attempt(() -> tryToMap(read, target))
                  .orElse(MappingDecision.of(scalar, target, Outcome.OUT_OF_BUDGET));
          log.add(decision);
          if (decision.isApplied()) {
            isUsed = true;
            log.count(isPhi(scalar) ? PHIS : VALUES);
            for (Site write : scalars.accesses(scalar, Access::isWrite)) {
              (isPhi(scalar) ? scalars.sources(write) : scalars.scalarReads(write.statement()))
                  .forEach(worklist::push);
            }
          }
        }
      }
      return isUsed;
    }

    private MappingDecision tryToMap(Site read, Site target) {
      ScopArray scalar = read.access().originalArray();
      ScopArray array = target.access().array();
      Optional<Outcome> obstacle = obstacle(read, array);
      Optional<Proposal> proposal = obstacle.isPresent() ? Optional.empty() : propose(read, target);
      if (proposal.isEmpty()) {
        return MappingDecision.of(scalar, target, obstacle.orElse(Outcome.NO_HOME));
      }
      Optional<Map<Site, ArrayHome>> redirects = proposal.get().oneHomeEach(model, array);
      if (redirects.isEmpty()) {
        return MappingDecision.of(scalar, target, Outcome.SEVERAL_HOMES);
      }
      Occupancy existing =
          occupancies.computeIfAbsent(array.name(), unused -> new Occupancy(model, array));
      for (Rule rule : Rule.values()) {
        IslSet broken =
            breaches(rule, existing, proposal.get()).intersectParams(model.parameters());
        if (!broken.isEmpty()) {
          return MappingDecision.of(
              scalar, target, Conflict.example(model.scop(), rule, array, broken));
        }
      }
      existing.accept(proposal.get());
      // Last and without isl, so that the budget cannot run out on a half-mapped scalar.
      scalars.redirect(redirects.get());
      return MappingDecision.of(scalar, target, Outcome.MAPPED);
    }

    /** What rules a scalar out before any zone is looked at. */
    private Optional<Outcome> obstacle(Site read, ScopArray array) {
      ScopArray scalar = read.access().originalArray();
      List<Site> writes = scalars.accesses(scalar, Access::isWrite);
      if (isPhi(scalar)
          && !model
              .scop()
              .region()
              .blocks()
              .containsAll(((IrInstruction) scalar.base()).blocks())) {
        return Optional.of(Outcome.ENTERED_FROM_OUTSIDE);
      } else if ((isPhi(scalar) && !scalars.isScalar(read))
          || !writes.stream().allMatch(scalars::isScalar)) {
        return Optional.of(Outcome.ALREADY_MAPPED);
      } else if (writes.isEmpty()) {
        return Optional.of(scalars.isScalar(read) ? Outcome.READ_ONLY : Outcome.ALREADY_MAPPED);
      } else if (!isPhi(scalar) && model.scop().escapes(scalar.base())) {
        return Optional.of(Outcome.ESCAPES);
      }
      return scalar.elementSize() > array.elementSize()
          ? Optional.of(Outcome.TOO_WIDE)
          : Optional.empty();
    }

    /** A PHI takes the home of the statement that reads it, and a value that of its definition. */
    private Optional<Proposal> propose(Site read, Site target) {
      ScopArray scalar = read.access().originalArray();
      Site anchor = isPhi(scalar) ? read : scalars.accesses(scalar, Access::isWrite).get(0);
      Statement statement = anchor.statement();
      IslMap home =
          homes.computeIfAbsent(List.of(statement.name(), target), key -> home(statement, target));
      if (!model.instances(statement).isSubset(home.domain())) {
        return Optional.empty();
      }
      return Optional.of(
          isPhi(scalar)
              ? Proposal.forPhi(model, read, home)
              : Proposal.forValue(model, anchor, scalars.accesses(scalar, Access::isRead), home));
    }

    /**
     * {@code instance -> element} that the target overwrites next, whose content is the likeliest
     * to be dead.
     */
    private IslMap home(Statement statement, Site target) {
      Timeline timeline = model.timeline();
      IslMap stores = timeline.schedule(target.statement());
      IslMap anyStore = IslMap.fromDomainAndRange(statement.domain().universe(), stores.range());
      IslMap nextStore = timeline.firstAtOrAfter(timeline.schedule(statement), anyStore);
      return nextStore.applyRange(stores.reverse()).applyRange(target.relation()).coalesce();
    }

    /** The {@code [element -> time]} at which a proposal breaks a rule. */
    private IslSet breaches(Rule rule, Occupancy existing, Proposal proposed) {
      return switch (rule) {
        case OCCUPIED -> livesWhereNeeded(existing, proposed);
        case OVERWRITTEN -> isOverwritten(existing, proposed);
        case CLOBBERS -> overwritesWhatIsNeeded(existing, proposed);
        case SIMULTANEOUS_WRITES -> writesAtTheSameTime(existing, proposed);
      };
    }

    /** Rule 1: the zones of its lifetime must be free, or hold the same value. */
    private IslSet livesWhereNeeded(Occupancy existing, Proposal proposed) {
      return needAnotherValue(existing, proposed.occupied(), proposed.known());
    }

    /** Rule 2: an existing write into its lifetime must write the same value. */
    private IslSet isOverwritten(Occupancy existing, Proposal proposed) {
      IslMap zoneAfter = existing.zoneAfter();
      IslSet writes = existing.writes().intersect(proposed.occupied().apply(zoneAfter.reverse()));
      return existing.written().differsFrom(proposed.known().through(zoneAfter), writes);
    }

    /** Rule 3: the zone after each of its writes must be free, or hold the same value. */
    private IslSet overwritesWhatIsNeeded(Occupancy existing, Proposal proposed) {
      IslMap writeBefore = existing.zoneAfter().reverse();
      IslSet zones = proposed.writes().apply(existing.zoneAfter());
      return needAnotherValue(existing, zones, proposed.written().through(writeBefore))
          .apply(writeBefore);
    }

    /** Rule 4: two writes to one element at one time must write the same value. */
    private IslSet writesAtTheSameTime(Occupancy existing, Proposal proposed) {
      IslSet together = existing.writes().intersect(proposed.writes());
      return existing.written().differsFrom(proposed.written(), together);
    }

    /**
     * Those of some zones in which the program, or a scalar mapped earlier, needs another value.
     * Each of those is asked about its own zones only: what a store left in an unused zone may be
     * gone by now.
     */
    private IslSet needAnotherValue(Occupancy existing, IslSet zones, ValueFlow value) {
      IslSet needed = zones.subtract(existing.unused()).coalesce();
      IslSet taken = needed.subtract(alreadyHolding(existing.array(), needed, value)).coalesce();
      for (Proposal earlier : existing.accepted()) {
        taken =
            taken.union(earlier.known().differsFrom(value, zones.intersect(earlier.occupied())));
      }
      return taken;
    }

    /**
     * Those of some zones in which the element holds a value. As in Polly, only writes are
     * believed.
     */
    private IslSet alreadyHolding(ScopArray array, IslSet zones, ValueFlow value) {
      ArrayUsage usage = model.usage(array);
      ValueFlow wanted = value.map(piece -> piece.intersectDomain(zones));
      return model
          .contents()
          .elementsHolding(wanted, usage.zones(), array, witness -> !witness.isLoad())
          .map(elements -> elements.intersect(usage.elementOf()).domain())
          .orElse(zones.empty());
    }
  }
}

package passbook.zone;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import passbook.ir.IrInstruction;
import passbook.ir.IrOpcode;
import passbook.isl.IslBudget;
import passbook.isl.IslMap;
import passbook.isl.IslOutOfBudget;
import passbook.isl.IslSet;
import passbook.scop.Access;
import passbook.scop.Scop;
import passbook.scop.ScopArray;
import passbook.source.Interruption;
import passbook.zone.MappingDecision.Outcome;

/**
 * Polly's DeLICM: keeps a scalar in an array element that is about to be overwritten anyway, which
 * undoes the promotion of an accumulator to a register. From each store it works backwards through
 * the scalars that feed it, greedily and with no backtracking. {@link Proposer} says where a scalar
 * would live, and {@link Occupancy} whether there is room.
 *
 * <p>Guarantees that every read sees the same value as before, and that the arrays end the same. It
 * only redirects scalar accesses, so it leaves redundant writes behind. Once the budget is spent,
 * the mappings made so far stand and no more are tried.
 */
public final class Delicm {
  private static final String TARGETS = "Compatible overwrites";
  private static final String TARGETS_USED = "Overwrites mapped to";
  private static final String VALUES = "Value scalars mapped";
  private static final String PHIS = "PHI scalars mapped";

  private final Tally tally = new Tally(TARGETS, TARGETS_USED, VALUES, PHIS);
  private final Analysis analysis;
  private final ScalarAccesses scalars;
  private final Map<String, Occupancy> occupancies = new HashMap<>();

  private final List<ZoneDecision> decisions = new ArrayList<>();
  private boolean outOfBudget;

  private Delicm(Scop scop, ZoneOptions options) {
    analysis = new Analysis(scop, options.withNormalizePhi(false));
    scalars = new ScalarAccesses(scop);
  }

  /** Runs the pass once. The SCoP given is not changed. */
  public static PassResult run(Scop scop, ZoneOptions options) {
    Delicm pass = new Delicm(scop, options);
    boolean outOfBudget = IslBudget.run(options.budget(), pass::mapAll);
    Scop after = pass.scalars.redirected();
    return pass.tally.result(ZonePass.DELICM, scop, after, pass.decisions, outOfBudget);
  }

  /** Returns whether the budget ran out. */
  private boolean mapAll() {
    try {
      for (Site store : Site.all(analysis.scop, Delicm::isStore)) {
        if (!outOfBudget && isTarget(store)) {
          tally.count(TARGETS);
          mapScalarsTo(store);
        }
      }
      return outOfBudget;
    } catch (IslOutOfBudget spent) {
      return true;
    }
  }

  private static boolean isStore(Access access) {
    IrInstruction instruction = access.instruction();
    return access.kind() == Access.Kind.MUST_WRITE
        && !access.array().isScalar()
        && instruction != null
        && instruction.is(IrOpcode.STORE);
  }

  /** A store that always hits the same element would only be a scalar by another name. */
  private boolean isTarget(Site store) {
    ScopArray array = store.access().array();
    return store.statement().domain().dimensions() > 0
        && !analysis.exclusions().containsKey(array.name())
        && store.relation().isSingleValued()
        && !store.relation().range().isSingleton();
  }

  private void mapScalarsTo(Site target) {
    Proposer proposer = new Proposer(analysis, target);
    Deque<Site> worklist = new ArrayDeque<>();
    Set<String> tried = new HashSet<>();
    boolean isUsed = false;
    scalars.sources(target).forEach(worklist::push);
    while (!worklist.isEmpty() && !outOfBudget) {
      Interruption.poll();
      Site read = worklist.pop();
      ScopArray scalar = read.access().originalArray();
      if (tried.add(scalar.name())) {
        MappingDecision decision = decide(read, target, proposer);
        decisions.add(decision);
        if (decision.isApplied()) {
          isUsed = true;
          boolean isPhi = scalar.kind() == ScopArray.Kind.PHI;
          tally.count(isPhi ? PHIS : VALUES);
          for (Site write : scalars.accesses(scalar, Access::isWrite)) {
            (isPhi ? scalars.sources(write) : scalars.scalarReads(write.statement()))
                .forEach(worklist::push);
          }
        }
      }
    }
    if (isUsed) {
      tally.count(TARGETS_USED);
    }
  }

  private MappingDecision decide(Site read, Site target, Proposer proposer) {
    ScopArray scalar = read.access().originalArray();
    ScopArray array = target.access().array();
    Optional<Outcome> obstacle = obstacle(read, array);
    if (obstacle.isPresent()) {
      return decision(scalar, target, obstacle.get(), Optional.empty());
    }
    try {
      Optional<Proposal> proposal =
          scalar.kind() == ScopArray.Kind.PHI
              ? proposer.forPhi(read, (IrInstruction) scalar.base())
              : proposer.forValue(
                  scalars.accesses(scalar, Access::isWrite).get(0),
                  scalars.accesses(scalar, Access::isRead));
      return proposal
          .map(found -> judge(found, scalar, target))
          .orElseGet(() -> decision(scalar, target, Outcome.NO_HOME, Optional.empty()));
    } catch (IslOutOfBudget spent) {
      outOfBudget = true;
      return decision(scalar, target, Outcome.OUT_OF_BUDGET, Optional.empty());
    }
  }

  /** What rules a scalar out before any zone is looked at. */
  private Optional<Outcome> obstacle(Site read, ScopArray array) {
    ScopArray scalar = read.access().originalArray();
    boolean isPhi = scalar.kind() == ScopArray.Kind.PHI;
    List<Site> writes = scalars.accesses(scalar, Access::isWrite);
    if (isPhi
        && !analysis.scop.region().blocks().containsAll(((IrInstruction) scalar.base()).blocks())) {
      return Optional.of(Outcome.ENTERED_FROM_OUTSIDE);
    } else if ((isPhi && !scalars.isScalar(read)) || !writes.stream().allMatch(scalars::isScalar)) {
      return Optional.of(Outcome.ALREADY_MAPPED);
    } else if (writes.isEmpty()) {
      return Optional.of(scalars.isScalar(read) ? Outcome.READ_ONLY : Outcome.ALREADY_MAPPED);
    } else if (!isPhi && analysis.scop.escapes(scalar.base())) {
      return Optional.of(Outcome.ESCAPES);
    }
    return scalar.elementSize() > array.elementSize()
        ? Optional.of(Outcome.TOO_WIDE)
        : Optional.empty();
  }

  /** Applies a proposal unless it conflicts. */
  private MappingDecision judge(Proposal proposal, ScopArray scalar, Site target) {
    ScopArray array = target.access().array();
    Map<Site, Home> redirects = new LinkedHashMap<>();
    for (Map.Entry<Site, IslMap> home : proposal.homes().entrySet()) {
      IslSet instances = home.getKey().statement().domain().intersectParams(analysis.parameters());
      IslMap element = home.getValue().intersectDomain(instances).coalesce();
      if (!element.isSingleValued()) {
        return decision(scalar, target, Outcome.SEVERAL_HOMES, Optional.empty());
      }
      redirects.put(home.getKey(), new Home(array, element.gistDomain(instances).coalesce()));
    }
    Occupancy occupancy =
        occupancies.computeIfAbsent(array.name(), unused -> new Occupancy(analysis, array));
    Optional<Conflict> conflict = occupancy.conflictWith(proposal);
    if (conflict.isPresent()) {
      return decision(scalar, target, Outcome.CONFLICT, conflict);
    }
    occupancy.accept(proposal);
    // Last and without isl, so that the budget cannot run out on a half-mapped scalar.
    scalars.redirect(redirects);
    return decision(scalar, target, Outcome.MAPPED, Optional.empty());
  }

  private static MappingDecision decision(
      ScopArray scalar, Site target, Outcome outcome, Optional<Conflict> conflict) {
    return new MappingDecision(
        target.statement().name(),
        scalar.name(),
        target.access().array().name(),
        outcome,
        conflict);
  }
}

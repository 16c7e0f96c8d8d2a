package passbook.zone;

import static java.util.Objects.requireNonNull;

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
import java.util.function.Predicate;
import java.util.stream.Stream;
import passbook.ir.IrBlock;
import passbook.ir.IrInstruction;
import passbook.ir.IrOpcode;
import passbook.ir.IrValue;
import passbook.isl.IslMap;
import passbook.isl.IslSet;
import passbook.scop.Scop;
import passbook.scop.ScopArray;
import passbook.scop.Statement;

/**
 * Sees through PHIs: an instance of a PHI is the value that its latest incoming edge brought.
 *
 * <p>That value may be a PHI again, and is then replaced too, so no normalised PHI is left in an
 * answer. A PHI that reaches itself through PHIs alone is <em>recursive</em>: replacing it would
 * never end, unless a {@link PhiCycle} takes all the steps at once. An instance that is entered
 * from outside the SCoP has no incoming statement, and in Polly no image.
 */
final class PhiNormalizer {
  private final Scop scop;
  private final ZoneOptions options;
  private final Timeline timeline;
  private final ValueInstances values;
  private final IslSet followed;
  private final Map<IrInstruction, Site> reads = new LinkedHashMap<>();
  private final Map<IrInstruction, List<Site>> writes = new HashMap<>();
  private final Map<List<String>, List<IslMap>> incoming = new HashMap<>();
  private final Map<IrInstruction, Boolean> normalizable = new HashMap<>();
  private final Map<IrInstruction, PhiCycle> cycles = new HashMap<>();
  private final Map<IrInstruction, ValueFlow> images = new HashMap<>();

  /**
   * Finds the PHIs of a SCoP.
   *
   * @param followed the parameter values for which they are followed back
   */
  PhiNormalizer(
      Scop scop, ZoneOptions options, Timeline timeline, ValueInstances values, IslSet followed) {
    this.followed = followed;
    this.options = options;
    this.scop = scop;
    this.timeline = timeline;
    this.values = values;
    for (Site site :
        Site.all(scop, access -> access.originalArray().kind() == ScopArray.Kind.PHI)) {
      IrInstruction phi = (IrInstruction) site.access().originalArray().base();
      if (site.access().isRead()) {
        reads.put(phi, site);
      } else {
        writes.computeIfAbsent(phi, unused -> new ArrayList<>()).add(site);
      }
    }
  }

  /** The PHIs that a statement reads, in order. */
  List<IrInstruction> phis() {
    return List.copyOf(reads.keySet());
  }

  Statement statementOf(IrInstruction phi) {
    return requireNonNull(reads.get(phi)).statement();
  }

  List<Site> writesOf(IrInstruction phi) {
    return writes.getOrDefault(phi, List.of());
  }

  static boolean isRecursive(IrInstruction phi) {
    return feeders(phi, any -> true).contains(phi);
  }

  /** A value, and all that reach it through PHIs: whatever normalisation might make of it. */
  static Set<IrValue> origins(IrValue value) {
    Set<IrValue> origins = new HashSet<>(List.of(value));
    if (value instanceof IrInstruction phi && phi.is(IrOpcode.PHI)) {
      origins.addAll(phi.operands());
      feeders(phi, any -> true).forEach(feeder -> origins.addAll(feeder.operands()));
    }
    return origins;
  }

  /** The PHIs that reach one through PHI operands alone, among those that pass a test. */
  private static Set<IrInstruction> feeders(IrInstruction phi, Predicate<IrInstruction> counts) {
    Set<IrInstruction> seen = new HashSet<>();
    Deque<IrValue> pending = new ArrayDeque<>(phi.operands());
    while (!pending.isEmpty()) {
      if (pending.pop() instanceof IrInstruction operand
          && operand.is(IrOpcode.PHI)
          && counts.test(operand)
          && seen.add(operand)) {
        pending.addAll(operand.operands());
      }
    }
    return seen;
  }

  boolean isNormalizable(IrInstruction phi) {
    return normalizable.computeIfAbsent(
        phi,
        unused ->
            isTraceable(phi)
                && (options.has(Improvement.RECURSIVE_PHIS)
                    ? cycle(phi).map(PhiCycle::isExact).orElse(true)
                    : !isRecursive(phi)));
  }

  /** Whether a PHI is normalised, and why. */
  private PhiDecision.Outcome outcome(IrInstruction phi) {
    if (!options.normalizePhi()) {
      return PhiDecision.Outcome.SWITCHED_OFF;
    } else if (!isTraceable(phi)) {
      return PhiDecision.Outcome.EDGES_UNKNOWN;
    } else if (isNormalizable(phi)) {
      return cycle(phi).isPresent()
          ? PhiDecision.Outcome.CYCLE_CLOSED
          : PhiDecision.Outcome.REPLACED;
    }
    return options.has(Improvement.RECURSIVE_PHIS)
        ? PhiDecision.Outcome.CYCLE_INEXACT
        : PhiDecision.Outcome.RECURSIVE;
  }

  PhiDecision decision(IrInstruction phi) {
    boolean isNormalized = options.normalizePhi() && isNormalizable(phi);
    return new PhiDecision(
        phi,
        statementOf(phi),
        outcome(phi),
        values.toIsl(isTraceable(phi) ? received(phi) : ValueFlow.UNKNOWN),
        values.toIsl(isNormalized ? image(phi) : ValueFlow.UNKNOWN));
  }

  private boolean isTraceable(IrInstruction phi) {
    return reads.containsKey(phi) && hasPlainWrites(phi);
  }

  private Optional<PhiCycle> cycle(IrInstruction phi) {
    Set<IrInstruction> feeders = feeders(phi, this::isTraceable);
    if (feeders.contains(phi) && !cycles.containsKey(phi)) {
      List<IrInstruction> members =
          phis().stream()
              .filter(
                  other ->
                      feeders.contains(other) && feeders(other, this::isTraceable).contains(phi))
              .toList();
      PhiCycle cycle = new PhiCycle(members, this::received, this::statementOf);
      members.forEach(member -> cycles.put(member, cycle));
    }
    return Optional.ofNullable(cycles.get(phi));
  }

  /**
   * Each write brings one edge. Once a PHI's read is redirected, writes may have been swept away.
   */
  private boolean hasPlainWrites(IrInstruction phi) {
    long edges = phi.blocks().stream().filter(scop.region().blocks()::contains).count();
    return writesOf(phi).stream().allMatch(write -> write.access().incoming().size() == 1)
        && (requireNonNull(reads.get(phi)).access().array().isScalar()
            || writesOf(phi).size() == edges);
  }

  /** For each of {@link #writesOf}, a map from the PHI's instances to those that supply them. */
  List<IslMap> incoming(IrInstruction phi) {
    Statement user = statementOf(phi);
    List<Statement> sources = writesOf(phi).stream().map(Site::statement).toList();
    // The PHIs of one statement mostly have the same sources, and then share the answer.
    return incoming.computeIfAbsent(
        Stream.concat(Stream.of(user), sources.stream()).map(Statement::name).toList(),
        unused -> timeline.latestBefore(user, user.domain().intersectParams(followed), sources));
  }

  /** What each instance of a PHI receives, one step back. */
  ValueFlow received(IrInstruction phi) {
    ValueFlow flow = ValueFlow.UNKNOWN;
    List<Site> edges = writesOf(phi);
    for (int edge = 0; edge < edges.size(); edge++) {
      Site write = edges.get(edge);
      IrValue value = write.access().incoming().get(0).value();
      flow = flow.union(values.of(value, write.statement()).through(incoming(phi).get(edge)));
    }
    return options.has(Improvement.LOADS_AHEAD) ? flow.union(fromOutside(phi)) : flow;
  }

  /** An instance with no incoming statement has the value of the one edge that enters the SCoP. */
  private ValueFlow fromOutside(IrInstruction phi) {
    List<IrBlock> entering =
        phi.blocks().stream().filter(block -> !scop.region().blocks().contains(block)).toList();
    if (entering.size() != 1 || scop.contains(phi.incoming(entering.get(0)))) {
      return ValueFlow.UNKNOWN;
    }
    IslSet first = statementOf(phi).domain().intersectParams(followed);
    for (IslMap supplied : incoming(phi)) {
      first = first.subtract(supplied.domain());
    }
    return values.invariant(phi.incoming(entering.get(0)), first);
  }

  /**
   * Replaces each normalisable PHI in a flow by its image.
   *
   * @param keepUncovered whether an instance with no image stays itself, or becomes unknown
   */
  ValueFlow normalize(ValueFlow flow, boolean keepUncovered) {
    ValueFlow normal = ValueFlow.UNKNOWN;
    for (ValueFlow.Piece piece : flow.pieces()) {
      ValueFlow original = new ValueFlow(List.of(piece));
      if (piece.identity().key() instanceof IrInstruction phi && isNormalizable(phi)) {
        ValueFlow replaced = image(phi).through(piece.instance());
        normal =
            normal
                .union(replaced)
                .union(keepUncovered ? outside(replaced, original) : ValueFlow.UNKNOWN);
      } else {
        normal = normal.union(original);
      }
    }
    return normal;
  }

  private static ValueFlow outside(ValueFlow covered, ValueFlow flow) {
    return flow.map(
        instance -> {
          IslSet open = instance.domain();
          for (ValueFlow.Piece piece : covered.pieces()) {
            open = open.subtract(piece.instance().domain());
          }
          return instance.intersectDomain(open);
        });
  }

  /** A normalisable PHI's value with no such PHI left in it. Those that feed it are done first. */
  ValueFlow image(IrInstruction wanted) {
    Deque<IrInstruction> pending = new ArrayDeque<>(List.of(wanted));
    while (!pending.isEmpty()) {
      IrInstruction phi = pending.element();
      Optional<IrInstruction> feeder =
          images.containsKey(phi) ? Optional.empty() : unfinishedFeeder(phi);
      if (feeder.isPresent()) {
        pending.push(feeder.get());
      } else if (!images.containsKey(pending.pop())) {
        images.put(
            phi,
            normalize(
                cycle(phi).map(cycle -> cycle.source(phi)).orElseGet(() -> received(phi)), false));
      }
    }
    return requireNonNull(images.get(wanted));
  }

  private Optional<IrInstruction> unfinishedFeeder(IrInstruction phi) {
    List<IrInstruction> together = cycle(phi).map(PhiCycle::members).orElse(List.of(phi));
    return together.stream()
        .flatMap(member -> member.operands().stream())
        .filter(operand -> !together.contains(operand))
        .filter(
            operand ->
                operand instanceof IrInstruction feeder
                    && isNormalizable(feeder)
                    && !images.containsKey(feeder))
        .map(IrInstruction.class::cast)
        .findFirst();
  }
}

package passbook.zone;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import passbook.ir.IrInstruction;
import passbook.isl.IslSet;

/**
 * Sees through PHIs: an instance of a PHI is the value that its latest incoming edge brought.
 *
 * <p>That value may be a PHI again, and is then replaced too, so no normalised PHI is left in an
 * answer. A PHI that reaches itself through PHIs alone is <em>recursive</em>: replacing it would
 * never end, unless a {@link PhiCycle} takes all the steps at once. An instance that is entered
 * from outside the SCoP has no incoming statement, and in Polly no image.
 */
final class PhiNormalizer {
  private final ZoneOptions options;
  private final ValueInstances values;
  private final PhiEdges edges;
  private final Map<IrInstruction, Boolean> normalizable = new HashMap<>();
  private final Map<IrInstruction, PhiCycle> cycles = new HashMap<>();
  private final Map<IrInstruction, ValueFlow> images = new HashMap<>();

  PhiNormalizer(ZoneOptions options, ValueInstances values, PhiEdges edges) {
    this.options = options;
    this.values = values;
    this.edges = edges;
  }

  boolean isNormalizable(IrInstruction phi) {
    return normalizable.computeIfAbsent(
        phi,
        unused ->
            edges.isTraceable(phi)
                && (options.has(Improvement.RECURSIVE_PHIS)
                    ? cycle(phi).map(PhiCycle::isExact).orElse(true)
                    : !PhiOperands.isRecursive(phi)));
  }

  /** Whether a PHI is normalised, and why. */
  private PhiDecision.Outcome outcome(IrInstruction phi) {
    if (!options.normalizePhi()) {
      return PhiDecision.Outcome.SWITCHED_OFF;
    } else if (!edges.isTraceable(phi)) {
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
        edges.statementOf(phi),
        outcome(phi),
        values.toIsl(edges.isTraceable(phi) ? edges.received(phi) : ValueFlow.UNKNOWN),
        values.toIsl(isNormalized ? image(phi) : ValueFlow.UNKNOWN));
  }

  private Optional<PhiCycle> cycle(IrInstruction phi) {
    Set<IrInstruction> feeders = PhiOperands.feeders(phi, edges::isTraceable);
    if (feeders.contains(phi) && !cycles.containsKey(phi)) {
      List<IrInstruction> members =
          edges.phis().stream()
              .filter(
                  other ->
                      feeders.contains(other)
                          && PhiOperands.feeders(other, edges::isTraceable).contains(phi))
              .toList();
      PhiCycle cycle = new PhiCycle(members, edges::received, edges::statementOf);
      members.forEach(member -> cycles.put(member, cycle));
    }
    return Optional.ofNullable(cycles.get(phi));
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
                cycle(phi).map(cycle -> cycle.source(phi)).orElseGet(() -> edges.received(phi)),
                false));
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

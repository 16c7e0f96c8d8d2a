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
import passbook.ir.IrValue;
import passbook.source.Interruption;
import passbook.zone.decision.PhiDecision.Outcome;
import passbook.zone.model.Normalization;
import passbook.zone.model.PhiCycle;
import passbook.zone.model.PhiEdges;
import passbook.zone.model.PhiOperands;
import passbook.zone.model.ValueFlow;
import passbook.zone.model.ZoneModel;

/**
 * PHI normalisation: an instance of a PHI is the value that its latest incoming edge brought.
 *
 * <p>That value may be a PHI again, and is then replaced too; what remains is the PHI's
 * <em>image</em>. A PHI that reaches itself through PHIs alone is <em>recursive</em>: replacing it
 * would never end, unless a {@link PhiCycle} takes all the steps at once. An instance that is
 * entered from outside the SCoP has no incoming statement, and in Polly no image.
 *
 * <p>Requires that one write brings each edge, and leaves alone a PHI for which that is not so.
 * Guarantees that an image equals its PHI, and has no normalised PHI in it. It follows only the
 * PHIs that it is asked about, and does not change the SCoP.
 */
public final class PhiNormalizer implements NormalizationPass {
  @Override
  public Normalization analyse(ZoneModel model) {
    return new Images(model.options(), model.phiEdges());
  }

  private static final class Images implements Normalization {
    private final ZoneOptions options;
    private final PhiEdges edges;
    private final Map<IrInstruction, Outcome> outcomes = new HashMap<>();
    private final Map<IrInstruction, PhiCycle> cycles = new HashMap<>();
    private final Map<IrInstruction, ValueFlow> images = new HashMap<>();

    Images(ZoneOptions options, PhiEdges edges) {
      this.options = options;
      this.edges = edges;
    }

    @Override
    public Outcome outcome(IrInstruction phi) {
      return outcomes.computeIfAbsent(phi, this::decide);
    }

    /** Which PHIs are seen through. */
    private Outcome decide(IrInstruction phi) {
      if (!options.normalizePhi()) {
        return Outcome.SWITCHED_OFF;
      } else if (!edges.isTraceable(phi)) {
        return Outcome.EDGES_UNKNOWN;
      } else if (!options.has(Improvement.RECURSIVE_PHIS)) {
        return PhiOperands.isRecursive(phi) ? Outcome.RECURSIVE : Outcome.REPLACED;
      }
      // An inexact closure has steps that never happen, and would make unequal values equal.
      return cycle(phi)
          .map(cycle -> cycle.isExact() ? Outcome.CYCLE_CLOSED : Outcome.CYCLE_INEXACT)
          .orElse(Outcome.REPLACED);
    }

    @Override
    public ValueFlow received(IrInstruction phi) {
      ValueFlow fromInside = edges.received(phi);
      return options.has(Improvement.LOADS_AHEAD)
          ? fromInside.union(edges.fromOutside(phi))
          : fromInside;
    }

    /** The PHIs that feed one are done before it. */
    @Override
    public ValueFlow image(IrInstruction wanted) {
      Deque<IrInstruction> pending = new ArrayDeque<>(List.of(wanted));
      while (!images.containsKey(wanted)) {
        Interruption.poll();
        IrInstruction phi = pending.element();
        Optional<IrInstruction> feeder = unfinishedFeeder(phi);
        if (feeder.isPresent()) {
          pending.push(feeder.get());
        } else {
          ValueFlow source =
              cycle(phi).map(cycle -> cycle.source(phi)).orElseGet(() -> received(phi));
          images.put(pending.pop(), replacePhis(source, false));
        }
      }
      return requireNonNull(images.get(wanted));
    }

    /** Polly records a stored PHI as itself, and then fails to find it under its image. */
    @Override
    public ValueFlow stored(ValueFlow value) {
      return options.has(Improvement.NORMALIZE_STORED_VALUES) ? replacePhis(value, true) : value;
    }

    /**
     * An instance with no image is stored as itself. It is cheaper to ask for that everywhere than
     * to find where.
     */
    @Override
    public ValueFlow sought(ValueFlow value) {
      ValueFlow image = replacePhis(value, false);
      return options.has(Improvement.NORMALIZE_STORED_VALUES) ? image.union(value) : image;
    }

    /**
     * Replaces each normalised PHI in a flow by its image.
     *
     * @param keepUncovered whether an instance with no image stays itself, or becomes unknown
     */
    private ValueFlow replacePhis(ValueFlow flow, boolean keepUncovered) {
      ValueFlow normal = ValueFlow.UNKNOWN;
      for (ValueFlow.Piece piece : flow.pieces()) {
        ValueFlow original = new ValueFlow(List.of(piece));
        if (piece.identity().key() instanceof IrInstruction phi && isNormalized(phi)) {
          ValueFlow replaced = image(phi).through(piece.instance());
          normal = normal.union(replaced);
          normal = keepUncovered ? normal.union(original.outside(replaced)) : normal;
        } else {
          normal = normal.union(original);
        }
      }
      return normal;
    }

    /** A normalised PHI with no image yet, which feeds this one or its cycle from outside. */
    private Optional<IrInstruction> unfinishedFeeder(IrInstruction phi) {
      List<IrInstruction> together = cycle(phi).map(PhiCycle::members).orElse(List.of(phi));
      for (IrInstruction member : together) {
        for (IrValue operand : member.operands()) {
          if (operand instanceof IrInstruction feeder
              && !together.contains(feeder)
              && isNormalized(feeder)
              && !images.containsKey(feeder)) {
            return Optional.of(feeder);
          }
        }
      }
      return Optional.empty();
    }

    /** The cycle of a recursive PHI: all that both feed it and are fed by it. */
    private Optional<PhiCycle> cycle(IrInstruction phi) {
      Set<IrInstruction> feeders = feeders(phi);
      if (feeders.contains(phi) && !cycles.containsKey(phi)) {
        List<IrInstruction> members =
            edges.phis().stream()
                .filter(other -> feeders.contains(other) && feeders(other).contains(phi))
                .toList();
        PhiCycle cycle = new PhiCycle(members, this::received, edges::statementOf);
        members.forEach(member -> cycles.put(member, cycle));
      }
      return Optional.ofNullable(cycles.get(phi));
    }

    private Set<IrInstruction> feeders(IrInstruction phi) {
      return PhiOperands.feeders(phi, edges::isTraceable);
    }
  }
}

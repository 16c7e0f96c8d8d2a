package passbook.zone;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import passbook.isl.IslMap;
import passbook.isl.IslSet;
import passbook.scop.Access;
import passbook.scop.ScopArray;
import passbook.zone.Conflict.Rule;

/**
 * What one array holds as DeLICM moves scalars into it, and the four rules that a newcomer must
 * keep. Polly calls this Knowledge.
 */
final class Occupancy {
  private final Analysis analysis;
  private final ScopArray array;
  private final ArrayUsage usage;
  private final IslMap zoneAfter;
  private final ValueFlow stored;
  private final IslSet unusedAtFirst;
  private final List<Proposal> accepted = new ArrayList<>();
  private IslSet writes;
  private ValueFlow written;

  Occupancy(Analysis analysis, ScopArray array) {
    this.analysis = analysis;
    this.array = array;
    usage = new ArrayUsage(analysis, array);
    zoneAfter = usage.zoneAfter();
    stored = usage.written();
    unusedAtFirst = usage.unused();
    writes = usage.moments(Access::isWrite);
    written = stored;
  }

  /** The first rule that a proposal breaks, with an example. */
  Optional<Conflict> conflictWith(Proposal proposal) {
    for (Rule rule : Rule.values()) {
      IslSet broken = breaches(rule, proposal).intersectParams(analysis.parameters());
      if (!broken.isEmpty()) {
        return Optional.of(ConflictExample.of(analysis.scop, rule, array, broken));
      }
    }
    return Optional.empty();
  }

  void accept(Proposal proposal) {
    accepted.add(proposal);
    writes = writes.union(proposal.writes()).coalesce();
    written = written.union(proposal.written());
  }

  /** The pairs of an element and a time at which a rule is broken. A write meets the next zone. */
  private IslSet breaches(Rule rule, Proposal proposal) {
    IslMap writeBefore = zoneAfter.reverse();
    return switch (rule) {
      case OCCUPIED -> taken(proposal.occupied(), proposal.known());
      case OVERWRITTEN ->
          differing(
              writes.intersect(proposal.occupied().apply(writeBefore)),
              written,
              proposal.known().through(zoneAfter));
      case CLOBBERS ->
          taken(proposal.writes().apply(zoneAfter), proposal.written().through(writeBefore))
              .apply(writeBefore);
      case SIMULTANEOUS_WRITES ->
          differing(writes.intersect(proposal.writes()), written, proposal.written());
    };
  }

  /**
   * Those of some zones in which the program, or a scalar mapped earlier, needs another value. Each
   * is asked about its own zones only: what a store left in an unused zone may be gone by now.
   */
  private IslSet taken(IslSet zones, ValueFlow wanted) {
    IslSet taken = zones.subtract(unusedAtFirst).coalesce();
    for (ValueFlow.Piece store : stored.pieces()) {
      if (wanted.pieces().stream().anyMatch(piece -> piece.identity().equals(store.identity()))
          && !taken.isEmpty()) {
        taken = differing(taken, usage.known(store), wanted);
      }
    }
    for (Proposal earlier : accepted) {
      taken = taken.union(differing(zones.intersect(earlier.occupied()), earlier.known(), wanted));
    }
    return taken;
  }

  /** Those of some places where two flows are not known to have the same value. */
  private static IslSet differing(IslSet places, ValueFlow first, ValueFlow second) {
    IslSet left = places.coalesce();
    for (ValueFlow.Piece one : first.pieces()) {
      for (ValueFlow.Piece other : second.pieces()) {
        if (one.identity().equals(other.identity()) && !left.isEmpty()) {
          left = left.subtract(one.instance().intersect(other.instance()).domain()).coalesce();
        }
      }
    }
    return left;
  }
}

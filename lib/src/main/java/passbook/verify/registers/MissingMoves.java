package passbook.verify.registers;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import passbook.graph.Kind;
import passbook.lir.Allocation;
import passbook.lir.Edge;
import passbook.lir.Interval;
import passbook.lir.Lir;
import passbook.lir.Move;
import passbook.lir.Phi;
import passbook.lir.Slot;
import passbook.lir.Storage;
import passbook.source.Interruption;
import passbook.verify.AllocationSite;
import passbook.verify.RegisterFinding;
import passbook.verify.RegisterFinding.Loss.Cause;
import passbook.verify.RegisterFinding.MissingMove;
import passbook.verify.RegisterFinding.WrongValue;
import passbook.verify.registers.Findings.Read;
import passbook.verify.registers.LossFinder.Lack;

/**
 * Folds the wrong values that one missing move explains into one finding, at the place of that
 * move.
 *
 * <p>It walks back from a failed read along the paths that lack the value. Wherever the value is
 * still somewhere else, a move could fetch it. It adds the likeliest such moves, one at a time, and
 * verifies again: the move that mends the most reads, and breaks none, is the one that is missing.
 * The allocator's intervals, if there are any, help to choose among places. They have no say in
 * whether the allocation is valid.
 */
final class MissingMoves {
  private static final int MOST_BLOCKS_SEARCHED = 200;
  private static final int MOST_TRIALS_OF_A_SORT = 8;

  /** All searches and trials together pass over about so many instructions. */
  private static final int MOST_WORK = 300_000;

  /** What speaks for a move at some place, the strongest first. */
  private enum Evidence {
    /** By the intervals the value arrives here, or the moves here borrow its place. */
    MEANT_HERE,
    /** It is one of several ways into a block. */
    EDGE_INTO_MERGE,
    /** The value waits on the stack. */
    RELOAD,
    /** So it does, but another move here already writes to the place. */
    RELOAD_OVER_A_MOVE
  }

  /** A move to add among those at a site, before the one with some index. */
  private record Repair(AllocationSite site, int index, Move move, int value, Evidence evidence) {}

  /** A lack after the moves of a site. Past an edge, a phi may give the value another name. */
  private record Step(AllocationSite site, Lack lack, int nameBeyond) {}

  private final Allocation allocation;
  private final Lir lir;
  private final FixedPoint fixedPoint;
  private final SymbolicAnalysis rules;
  private final LossFinder losses;
  private final Map<Integer, List<Interval>> intervals;
  private final Set<Storage> places = new LinkedHashSet<>();
  private final Set<Read> failing;
  private int work;

  MissingMoves(FixedPoint fixedPoint, LossFinder losses, Set<Read> failing) {
    this.fixedPoint = fixedPoint;
    this.losses = losses;
    this.failing = failing;
    rules = fixedPoint.rules;
    allocation = fixedPoint.input(0).allocation();
    lir = allocation.lir();
    intervals = allocation.intervals().stream().collect(Collectors.groupingBy(Interval::value));

    StateCells.forEachPlace(
        allocation,
        place -> {
          if (place instanceof Storage storage) {
            places.add(storage);
          }
        });
  }

  /** The missing moves, then the findings that none of them explains. */
  List<RegisterFinding> fold(List<RegisterFinding> findings) {
    List<WrongValue> wrong =
        findings.stream().filter(WrongValue.class::isInstance).map(WrongValue.class::cast).toList();

    List<MissingMove> missing = new ArrayList<>();
    Set<RegisterFinding> folded = new LinkedHashSet<>();
    for (WrongValue finding : wrong) {
      if (!folded.contains(finding) && work < MOST_WORK) {
        List<WrongValue> open = wrong.stream().filter(other -> !folded.contains(other)).toList();
        MissingMove found = explain(finding, open);
        if (found != null) {
          missing.add(found);
          folded.addAll(found.consequences());
        }
      }
    }
    return Stream.concat(missing.stream(), findings.stream().filter(each -> !folded.contains(each)))
        .toList();
  }

  private @Nullable MissingMove explain(WrongValue finding, List<WrongValue> open) {
    MissingMove best = null;
    for (Repair repair : repairs(finding)) {
      work += lir.instructions().size();
      Set<Read> left = rules.run(with(repair), VerifierListener.none()).failedReads();
      if (left.contains(Read.of(finding)) || !failing.containsAll(left)) {
        continue;
      }
      List<WrongValue> mended =
          open.stream().filter(each -> !left.contains(Read.of(each))).toList();
      if (best == null || mended.size() > best.consequences().size()) {
        best = new MissingMove(repair.site(), repair.value(), repair.move(), mended);
      }
      if (mended.size() == open.size()) {
        break;
      }
    }
    return best;
  }

  private Allocation with(Repair repair) {
    List<Move> moves = new ArrayList<>(repair.site().moves(allocation));
    moves.add(repair.index(), repair.move());
    Edge edge = repair.site().edge();
    Allocation.Builder builder = allocation.toBuilder();
    return (edge == null
            ? builder.movesBefore(repair.site().instruction(), moves)
            : builder.movesOn(edge, moves))
        .build();
  }

  /** The moves worth a trial: the likeliest first, and of equals the nearest to the read. */
  private List<Repair> repairs(WrongValue finding) {
    if (finding.expected().immediate() != null || finding.loss().cause() == Cause.TRUNCATED) {
      return List.of();
    }
    List<Repair> repairs = new ArrayList<>();
    Lack lack = new Lack(finding.storage(), finding.expected().value());
    Deque<Step> pending =
        new ArrayDeque<>(List.of(new Step(finding.site(), lack, nameBeyond(finding))));
    Set<Step> seen = new HashSet<>();
    while (!pending.isEmpty() && seen.size() < MOST_BLOCKS_SEARCHED) {
      Interruption.poll();
      Step step = pending.remove();
      if (seen.add(step)) {
        searchBlock(step, repairs, pending);
      }
    }
    return repairs.stream()
        .distinct()
        .collect(Collectors.groupingBy(Repair::evidence, TreeMap::new, Collectors.toList()))
        .values()
        .stream()
        .flatMap(equals -> equals.stream().limit(MOST_TRIALS_OF_A_SORT))
        .toList();
  }

  /** The phi that a failed read is an input of, or else the value read. */
  private int nameBeyond(WrongValue finding) {
    Edge edge = finding.site().edge();
    return Stream.ofNullable(edge)
        .flatMap(taken -> lir.phis(taken.to()).stream())
        .filter(phi -> finding.storage().equals(allocation.location(phi)))
        .mapToInt(Phi::value)
        .findFirst()
        .orElse(finding.expected().value());
  }

  /** Follows a lack up to the instruction that causes it, or else into the block's predecessors. */
  private void searchBlock(Step step, List<Repair> repairs, Deque<Step> pending) {
    int last = step.site().instruction();
    int block = lir.blockOf(last);
    List<LocationState> states = statesUpTo(step.site());
    work += states.size();
    Lack lack = step.lack();
    boolean hasRun = step.site().edge() != null;
    if (hasRun) {
      lack = searchMoves(step, states.get(states.size() - 1), repairs);
    }
    for (int index = last; index >= lir.first(block); index--) {
      if (lack == null || (hasRun && losses.effectOf(index, lack) != null)) {
        return;
      }
      Step before = new Step(AllocationSite.of(index), lack, lack.name());
      lack = searchMoves(before, states.get(index - lir.first(block)), repairs);
      hasRun = true;
    }
    for (int predecessor : lir.flow().predecessors(block)) {
      Edge edge = lir.edge(predecessor, block);
      Lack earlier = lack == null ? null : losses.across(edge, lack);
      if (lack != null && earlier != null) {
        pending.add(new Step(AllocationSite.endOf(edge, lir), earlier, lack.name()));
      }
    }
  }

  /**
   * The state before the moves of each instruction of a block up to a site, and of the site's edge.
   * It is that of the first round, since in later ones the fault may have spoilt every copy.
   */
  private List<LocationState> statesUpTo(AllocationSite end) {
    int block = lir.blockOf(end.instruction());
    List<LocationState> states = new ArrayList<>();
    LocationState state = fixedPoint.firstInput(block);
    for (int index = lir.first(block); index <= end.instruction(); index++) {
      states.add(state.copy());
      allocation.movesBefore(index).forEach(move -> rules.move(state, move));
      rules.execute(state, index);
    }
    Edge edge = end.edge();
    if (edge != null) {
      rules.leave(state, edge);
      states.add(state);
    }
    return states;
  }

  /** Follows a lack back through the moves of a site. Returns it as it is before them, if it is. */
  private @Nullable Lack searchMoves(Step step, LocationState before, List<Repair> repairs) {
    List<Move> moves = step.site().moves(allocation);
    List<LocationState> states = new ArrayList<>();
    states.add(before);
    for (Move move : moves) {
      LocationState after = states.get(states.size() - 1).copy();
      rules.move(after, move);
      states.add(after);
    }
    Lack lack = step.lack();
    if (lack.name() >= lir.values().size()) {
      return null;
    }
    boolean isOffered = false;
    for (int index = moves.size(); index >= 0; index--) {
      if (!isOffered) {
        for (Move move : fetches(lack, states.get(index))) {
          Evidence evidence = evidence(step, moves.subList(0, index), move, lack.name(), before);
          if (evidence != null) {
            repairs.add(new Repair(step.site(), index, move, lack.name(), evidence));
          }
          isOffered = true;
        }
      }
      Move previous = index == 0 ? null : moves.get(index - 1);
      if (previous != null && losses.overlaps(previous.to(), previous.kind(), lack)) {
        if (!(previous.from() instanceof Storage source)
            || !before.coincide(previous.to(), lack.storage())) {
          return null;
        }
        boolean destroys = lack.isMetIn(states.get(index - 1));
        if (destroys
            && !intervals.isEmpty()
            && !isMeant(lack.name(), source, step.site().departure(lir))) {
          return null; // It was meant to move another value.
        }
        lack = new Lack(source, lack.name());
        isOffered = false;
      }
    }
    return lack;
  }

  /** The moves that would end a lack, with reloads first. */
  private List<Move> fetches(Lack lack, LocationState state) {
    Kind kind = lir.value(lack.name()).kind();
    if (lack.storage() instanceof Slot slot && slot.bytes() < kind.bytes()) {
      return List.of();
    }
    return places.stream()
        .filter(place -> state.get(place).contains(lack.name()) && !place.equals(lack.storage()))
        .filter(place -> !(place instanceof Slot && lack.storage() instanceof Slot))
        .sorted(Comparator.comparing(place -> !(place instanceof Slot)))
        .limit(2)
        .map(place -> new Move(place, lack.storage(), kind))
        .toList();
  }

  /** Null if another fault is the likelier, such as giving the value's place to a second value. */
  private @Nullable Evidence evidence(
      Step step, List<Move> earlier, Move move, int value, LocationState before) {
    Edge edge = step.site().edge();
    int departure = step.site().departure(lir);
    int arrival = step.site().arrival(lir);
    boolean wasMeant = isMeant(value, move.to(), departure);
    boolean isMeant = isMeant(step.nameBeyond(), move.to(), arrival);
    List<Move> rivals = earlier.stream().filter(other -> other.to().equals(move.to())).toList();
    if (rivals.stream()
        .anyMatch(
            other -> other.from() instanceof Storage from && isMeant(value, from, departure))) {
      return null; // The move is there, so its source is at fault.
    }
    boolean isBorrowed =
        !rivals.isEmpty()
            && move.to().equals(step.lack().storage())
            && before.get(move.to()).contains(value);
    boolean isPlausible = edge != null || move.isReload() || move.isSpill();
    if ((isBorrowed && move.isReload()) || (isPlausible && isMeant && !wasMeant)) {
      return Evidence.MEANT_HERE;
    } else if (wasMeant || (!rivals.isEmpty() && before.get(move.to()).contains(value))) {
      return null;
    } else if (!rivals.isEmpty() && move.isReload()) {
      return Evidence.RELOAD_OVER_A_MOVE;
    } else if (edge != null && lir.flow().predecessors(edge.to()).size() > 1) {
      return Evidence.EDGE_INTO_MERGE;
    }
    return move.isReload() ? Evidence.RELOAD : null;
  }

  private boolean isMeant(int value, Storage storage, int position) {
    return intervals.getOrDefault(value, List.of()).stream()
        .anyMatch(interval -> interval.storage().equals(storage) && interval.covers(position));
  }
}

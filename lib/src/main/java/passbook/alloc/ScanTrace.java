package passbook.alloc;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import passbook.lir.AllocationDecision;
import passbook.lir.Interval;
import passbook.lir.Lir;
import passbook.lir.Register;
import passbook.lir.Value;
import passbook.source.Internal;
import passbook.source.PassbookException;

/**
 * Linear scan, one interval at a time. All steps together would take space quadratic in the method,
 * so each is made when asked for, by running the scan that far.
 */
@Internal
public final class ScanTrace {
  /** The four sets of intervals. */
  public enum State {
    UNHANDLED,
    /** In a register, and live at the position. */
    ACTIVE,
    /** In a register, but in a lifetime hole. */
    INACTIVE,
    /** Ended, or on the stack. */
    HANDLED
  }

  /**
   * An interval as it stands after a step.
   *
   * @param register null if it is unhandled or on the stack
   */
  public record Entry(
      int value, List<Interval.Range> ranges, State state, @Nullable Register register) {}

  /**
   * A register as the scan found it, before it chose. {@link Integer#MAX_VALUE} stands for never.
   *
   * @param holder the value that is active in it, or {@link Value#NONE}
   * @param freeUntil where the current interval could first not be in it
   * @param nextUse the holder's next use
   * @param cost the heuristic's cost of taking it; empty if one was free, or this one cannot be had
   */
  public record Offer(
      Register register, int holder, int freeUntil, int nextUse, OptionalDouble cost) {}

  /**
   * The value that was handled at a position, what was decided, and every interval afterwards.
   *
   * @param offers the registers of the value's class; none if it must start on the stack
   * @param costOfWaiting the heuristic's cost of spilling the value itself, if that was weighed
   */
  public record Step(
      int position,
      int value,
      List<AllocationDecision> decisions,
      List<Entry> entries,
      List<Offer> offers,
      OptionalDouble costOfWaiting) {
    public List<Entry> entries(State state) {
      return entries.stream().filter(entry -> entry.state() == state).toList();
    }
  }

  private final Lir lir;
  private final SpillHeuristic heuristic;
  private final List<List<AllocationDecision>> decisionsByStep = new ArrayList<>();

  ScanTrace(Lir lir, SpillHeuristic heuristic) {
    this.lir = lir;
    this.heuristic = heuristic;
    Scan scan = new Scan(lir, new Lifetimes(lir), new LoopLayout(lir), heuristic);
    while (scan.step() != null) {
      decisionsByStep.add(List.copyOf(scan.decisions));
      scan.decisions.clear();
    }
  }

  /** The number of steps. */
  public int size() {
    return decisionsByStep.size();
  }

  /** What one step decided. Unlike {@link #step}, this does not run the scan again. */
  public List<AllocationDecision> decisions(int index) {
    return decisionsByStep.get(index);
  }

  public Step step(int index) {
    Objects.checkIndex(index, size());
    Lifetimes lifetimes = new Lifetimes(lir);
    Scan scan = new Scan(lir, lifetimes, new LoopLayout(lir), heuristic);
    for (int done = 0; done < index; done++) {
      scan.step();
    }
    int earlier = scan.decisions.size();
    ScanOffers offers = new ScanOffers();
    scan.report(offers);
    Piece current = scan.step();
    if (current == null) {
      throw new PassbookException("a traced spill heuristic must give the same answers each time");
    }
    List<Entry> entries =
        lifetimes.inOrder.stream()
            .flatMap(lifetime -> lifetime.pieces.stream())
            .map(
                piece ->
                    new Entry(
                        piece.value(),
                        List.copyOf(piece.ranges()),
                        state(piece, current.from),
                        piece.register))
            .toList();
    List<AllocationDecision> decided = scan.decisions.subList(earlier, scan.decisions.size());
    return new Step(
        current.from,
        current.value(),
        List.copyOf(decided),
        entries,
        offers.offers(),
        offers.costOfWaiting());
  }

  private static State state(Piece piece, int position) {
    if (piece.register == null) {
      return piece.onStack ? State.HANDLED : State.UNHANDLED;
    }
    int live = piece.nextLive(position);
    return live == position
        ? State.ACTIVE
        : live == Positions.NEVER ? State.HANDLED : State.INACTIVE;
  }
}

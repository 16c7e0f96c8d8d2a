package passbook.alloc;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import passbook.lir.AllocationDecision;
import passbook.lir.Interval;
import passbook.lir.Lir;
import passbook.lir.Register;
import passbook.source.PassbookException;

/**
 * Linear scan, one interval at a time. All steps together would take space quadratic in the method,
 * so each is made when asked for, by running the scan that far.
 */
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

  /** The value that was handled at a position, what was decided, and every interval afterwards. */
  public record Step(
      int position, int value, List<AllocationDecision> decisions, List<Entry> entries) {
    public List<Entry> entries(State state) {
      return entries.stream().filter(entry -> entry.state() == state).toList();
    }
  }

  private final Lir lir;
  private final SpillHeuristic heuristic;
  private final int size;

  ScanTrace(Lir lir, SpillHeuristic heuristic) {
    this.lir = lir;
    this.heuristic = heuristic;
    size = new Scan(lir, new Lifetimes(lir), new LoopLayout(lir), heuristic).finish();
  }

  /** The number of steps. */
  public int size() {
    return size;
  }

  public Step step(int index) {
    Objects.checkIndex(index, size);
    Lifetimes lifetimes = new Lifetimes(lir);
    Scan scan = new Scan(lir, lifetimes, new LoopLayout(lir), heuristic);
    for (int done = 0; done < index; done++) {
      scan.step();
    }
    int earlier = scan.decisions.size();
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
    return new Step(current.from, current.value(), List.copyOf(decided), entries);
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

package passbook.alloc.intervals;

import java.util.List;
import java.util.PriorityQueue;
import passbook.source.Interruption;
import passbook.source.PassbookException;

/** The intervals that wait for a place, by their starts. At first it has one for each value. */
public final class Unhandled {
  /** An interval comes back only if another operand of its instruction takes its register. */
  private static final int MOST_TURNS = 10_000;

  private final Intervals all;

  /** These are in order already, so only the intervals that are added later need a queue. */
  private final List<Lifetime> lifetimes;

  private final PriorityQueue<LiveInterval> added = new PriorityQueue<>(Unhandled::compare);
  private int reached;

  public Unhandled(Intervals all) {
    this.all = all;
    lifetimes = all.inOrder;
  }

  private static int compare(LiveInterval left, LiveInterval right) {
    return left.from() != right.from()
        ? left.from() - right.from()
        : left.value().id() - right.value().id();
  }

  public boolean isEmpty() {
    return reached == lifetimes.size() && added.isEmpty();
  }

  /** Removes the one that starts first. Decisions are now recorded as made for its sake. */
  public LiveInterval next() {
    Interruption.poll();
    if (isEmpty()) {
      throw new PassbookException("no interval is unhandled");
    }
    boolean isFresh =
        reached < lifetimes.size()
            && (added.isEmpty() || lifetimes.get(reached).from() < added.element().from());
    LiveInterval next = isFresh ? lifetimes.get(reached++).intervalAt(0) : added.remove();
    if (++next.turns > MOST_TURNS) {
      throw new PassbookException(
          "the scan does not get past position "
              + next.from()
              + ": "
              + next
              + " keeps coming back");
    }
    all.current = next;
    return next;
  }

  /** Adds the rest of a split, which must not start before the interval that was taken last. */
  public void add(LiveInterval interval) {
    LiveInterval current = all.current;
    if (current != null && interval.from() < current.from()) {
      throw new PassbookException(
          interval + " cannot be unhandled: the scan is already at " + current.from());
    }
    added.add(interval);
  }
}

package passbook.alloc;

import passbook.alloc.intervals.LiveInterval;
import passbook.lir.Value;
import passbook.option.Option;
import passbook.source.Internal;

/**
 * Chooses who goes to the stack when no register is free. Linear scan asks only about values that
 * may go, so any answer gives a right allocation; a better one gives fewer spills and reloads.
 */
@FunctionalInterface
public interface SpillHeuristic extends Option {

  /**
   * A value that could be spilled: the one that wants a register, or one that holds a register.
   *
   * @param position where the scan stands
   * @param nextUse its next use, or {@link Integer#MAX_VALUE}; a use on a loop's next round counts
   *     as one at the loop's end
   * @param end the position after which it is never live
   * @param usesLeft the number of its uses after the position
   * @param loopDepth the number of loops around its next use
   */
  record Candidate(Value value, int position, int nextUse, int end, int usesLeft, int loopDepth) {
    @Internal
    public Candidate {}

    /** An interval, as a scan that stands at a position sees it. */
    public static Candidate of(LiveInterval interval, int position) {
      return new Candidate(
          interval.value(),
          position,
          interval.nextUse(position),
          interval.lifetime().to(),
          interval.lifetime().usesAfter(position),
          interval.depthOfNextUse(position));
    }
  }

  /** What it would cost to spill a value. The cheapest is spilled. */
  double cost(Candidate candidate);
}

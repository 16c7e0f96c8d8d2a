package passbook.alloc;

import passbook.alloc.intervals.Active;
import passbook.alloc.intervals.Intervals;
import passbook.alloc.intervals.LiveInterval;
import passbook.lir.Register;

/** Hears what a scan chooses from. It is shown the scan's own state, and must not change it. */
public interface ScanListener {
  /** The registers, before one is chosen: who holds each, and by id, how long it is free. */
  default void looked(LiveInterval current, Active active, int[] freeUntil) {}

  /** What it would cost to leave the current interval on the stack. */
  default void weighedWaiting(double cost) {}

  /** What it would cost to take a register from its holders. */
  default void weighedTaking(Register register, double cost) {}

  /** The current interval has its place. The step's decisions are the last of the intervals'. */
  default void handled(LiveInterval current, Intervals intervals) {}
}

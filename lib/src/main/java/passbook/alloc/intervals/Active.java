package passbook.alloc.intervals;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import passbook.lir.Machine;
import passbook.lir.Register;

/** The intervals that hold a register at the scan's position: at most one for each register. */
public final class Active implements Iterable<LiveInterval> {
  private final List<LiveInterval> intervals = new ArrayList<>();
  private final @Nullable LiveInterval[] byRegister;

  public Active(Machine machine) {
    byRegister = new LiveInterval[machine.registers().size()];
  }

  /** Adds an interval that has a register, in place of any other that holds it. */
  public void add(LiveInterval interval) {
    remove(interval.register());
    byRegister[interval.register().id()] = interval;
    intervals.add(interval);
  }

  /** The interval that holds a register, or null. */
  public @Nullable LiveInterval holder(Register register) {
    return byRegister[register.id()];
  }

  /** Removes and returns the interval that holds a register, or null. */
  public @Nullable LiveInterval remove(Register register) {
    LiveInterval holder = byRegister[register.id()];
    if (holder != null) {
      byRegister[register.id()] = null;
      intervals.remove(holder);
    }
    return holder;
  }

  /** Removes those that do not cover a position, and returns the ones that are only in a hole. */
  public List<LiveInterval> removeNotCovering(int position) {
    List<LiveInterval> inHoles = new ArrayList<>();
    for (int index = intervals.size() - 1; index >= 0; index--) {
      LiveInterval interval = intervals.get(index);
      int live = interval.nextLive(position);
      if (live != position) {
        byRegister[interval.register().id()] = null;
        intervals.set(index, intervals.get(intervals.size() - 1));
        intervals.remove(intervals.size() - 1);
        if (live != Positions.NEVER) {
          inHoles.add(interval);
        }
      }
    }
    return inHoles;
  }

  @Override
  public Iterator<LiveInterval> iterator() {
    return intervals.iterator();
  }
}

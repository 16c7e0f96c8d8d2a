package passbook.zone.model;

import passbook.isl.IslMap;
import passbook.isl.IslSet;

/**
 * Points that each have a time, so that a {@link Timeline} can order them: the instances of a
 * statement, the zones of an array, or the start of the SCoP.
 */
public final class TimedSet {
  private final IslMap schedule;

  TimedSet(IslMap schedule) {
    this.schedule = schedule;
  }

  /** {@code point -> timepoint}. A zone has the timepoint that it comes just before. */
  public IslMap schedule() {
    return schedule;
  }

  /** Every point of this kind, whether or not it runs. */
  public IslSet universe() {
    return schedule.universe().domain();
  }
}

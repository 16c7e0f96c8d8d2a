package passbook.alloc.resolve;

import java.util.List;
import java.util.stream.Stream;
import passbook.alloc.intervals.Intervals;
import passbook.alloc.intervals.Lifetime;
import passbook.alloc.intervals.LiveInterval;
import passbook.lir.Allocation;
import passbook.lir.AllocationDecision;
import passbook.lir.Interval;

/** The intervals and decisions behind an allocation, for charts and the interval verifier. */
record IntervalAccount(Intervals all, SpillSlots slots, List<AllocationDecision> stores)
    implements Allocation.Account {
  @Override
  public List<Interval> intervals() {
    return all.lir().values().stream()
        .flatMap(value -> all.lifetime(value.id()).intervals().stream())
        .map(this::finished)
        .toList();
  }

  private Interval finished(LiveInterval interval) {
    Lifetime lifetime = interval.lifetime();
    List<Interval.Use> uses =
        interval.uses().stream()
            .map(use -> new Interval.Use(use, lifetime.needsRegisterAt(use)))
            .toList();
    return new Interval(interval.value().id(), slots.storage(interval), interval.ranges(), uses);
  }

  @Override
  public List<Interval.Fixed> fixedIntervals() {
    return all.fixedIntervals();
  }

  @Override
  public List<AllocationDecision> decisions() {
    return Stream.concat(all.decisions().stream(), stores.stream()).toList();
  }
}

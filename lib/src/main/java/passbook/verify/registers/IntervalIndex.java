package passbook.verify.registers;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import passbook.cfg.IntList;
import passbook.lir.Interval;

/** Finds the intervals that cover a position, by a binary search among their ranges. */
final class IntervalIndex {
  private record Entry(int from, int to, int interval) {}

  private final List<Interval> intervals;
  private final List<Entry> entries = new ArrayList<>();

  private final IntList starts = new IntList();

  /** The furthest end of the entries up to each one. A faulty allocator's ranges may overlap. */
  private final int[] reach;

  IntervalIndex(List<Interval> intervals) {
    this.intervals = intervals;
    for (int index = 0; index < intervals.size(); index++) {
      for (Interval.Range range : intervals.get(index).ranges()) {
        entries.add(new Entry(range.from(), range.to(), index));
      }
    }
    entries.sort(Comparator.comparingInt(Entry::from));
    reach = new int[entries.size()];
    for (int index = 0; index < reach.length; index++) {
      starts.add(entries.get(index).from());
      reach[index] = Math.max(entries.get(index).to(), index == 0 ? 0 : reach[index - 1]);
    }
  }

  /** The intervals that cover a position, in the order in which they were given. */
  List<Interval> covering(int position) {
    List<Integer> found = new ArrayList<>(1);
    for (int index = starts.countBelow(position + 1) - 1;
        index >= 0 && reach[index] > position;
        index--) {
      if (entries.get(index).to() > position) {
        found.add(entries.get(index).interval());
      }
    }
    return found.size() == 1
        ? List.of(intervals.get(found.get(0)))
        : found.stream().sorted().distinct().map(intervals::get).toList();
  }
}

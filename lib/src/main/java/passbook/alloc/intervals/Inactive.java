package passbook.alloc.intervals;

import static passbook.alloc.intervals.Positions.NEVER;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;

/**
 * The intervals that have a register but are in a lifetime hole. They are kept by the ends of their
 * holes, so that a scan need not look at them all at each step.
 */
public final class Inactive {
  private record Hole(int end, int register, LiveInterval interval) implements Comparable<Hole> {
    @Override
    public int compareTo(Hole other) {
      return end != other.end
          ? end - other.end
          : interval.value().id() - other.interval.value().id();
    }
  }

  private final TreeSet<Hole> holes = new TreeSet<>();

  /** Adds an interval that does not cover a position, if it is live again later. */
  public void add(LiveInterval interval, int position) {
    int end = interval.nextLive(position);
    if (end != NEVER) {
      holes.add(new Hole(end, interval.register().id(), interval));
    }
  }

  /** Removes and returns those that cover a position, and drops those that have ended by then. */
  public List<LiveInterval> removeCovering(int position) {
    if (holes.isEmpty() || holes.first().end > position) {
      return List.of();
    }
    List<LiveInterval> covering = new ArrayList<>();
    while (!holes.isEmpty() && holes.first().end <= position) {
      Hole hole = holes.first();
      holes.remove(hole);
      if (hole.interval.covers(position)) {
        covering.add(hole.interval);
      } else {
        add(hole.interval, position);
      }
    }
    return covering;
  }

  /**
   * Those that an interval intersects, by the ends of their holes.
   *
   * @param limits by register id, the position from which an intersection no longer counts
   */
  public List<LiveInterval> intersecting(LiveInterval current, int[] limits) {
    // In SSA form, of two values that are ever live together, one is live where the other is
    // defined. So a value's first interval intersects no inactive one.
    if (holes.isEmpty() || current.isFirst()) {
      return List.of();
    }
    int reach = 0;
    for (int limit : limits) {
      reach = Math.max(reach, Math.min(limit, current.to()));
    }
    List<LiveInterval> found = new ArrayList<>();
    for (Hole hole : holes) {
      if (hole.end >= reach) {
        break;
      } else if (current.nextIntersection(hole.interval, hole.end, limits[hole.register])
          != NEVER) {
        found.add(hole.interval);
      }
    }
    return found;
  }
}

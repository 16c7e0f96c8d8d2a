package passbook.fault;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import passbook.lir.Edge;
import passbook.lir.Interval;
import passbook.lir.Lir;
import passbook.lir.Move;
import passbook.lir.Slot;
import passbook.lir.Storage;
import passbook.lir.Value;
import passbook.source.Interruption;

/** The places where an allocator could have mishandled the stack. */
final class SlotFaults {
  private SlotFaults() {}

  static List<Sabotage> oneSided(Victim victim) {
    Lir lir = victim.lir;
    List<Sabotage> places = new ArrayList<>();
    for (Edge edge : lir.edges()) {
      int merge = edge.to();
      if (lir.first(merge) < lir.last(merge) && canBeBypassed(lir, edge)) {
        for (Interval interval : victim.inRegistersAt(lir.start(merge))) {
          if (interval.covers(lir.start(merge) + 2)) {
            places.add(copy -> spillOn(edge, interval, victim, copy));
          }
        }
      }
    }
    return places;
  }

  /** Whether some path reaches an edge's target without ever taking the edge. */
  private static boolean canBeBypassed(Lir lir, Edge edge) {
    return lir.flow().predecessors(edge.to()).stream()
        .anyMatch(other -> other != edge.from() && !lir.dominators().dominates(edge.to(), other));
  }

  private static String spillOn(Edge edge, Interval interval, Victim victim, BrokenCopy copy) {
    Value value = victim.valueOf(interval);
    Slot slot = Slot.spill(victim.freeOffset(), value.kind().bytes());
    List<Move> spilling = new ArrayList<>(victim.on(edge).moves());
    spilling.add(new Move(interval.storage(), slot, value.kind()));
    copy.setMoves(victim.on(edge), spilling);
    Gap afterLabel = victim.gaps.get(victim.lir.first(edge.to()) + 1);
    List<Move> reloading = new ArrayList<>(afterLabel.moves());
    reloading.add(0, new Move(slot, interval.storage(), value.kind()));
    copy.setMoves(afterLabel, reloading);
    return value + " is spilled to " + slot + " only on " + edge + ", and reloaded " + afterLabel;
  }

  static List<Sabotage> narrow(Victim victim) {
    List<Interval> spilled =
        victim.intervals.stream()
            .filter(
                interval ->
                    interval.storage() instanceof Slot slot && slot.area() == Slot.Area.SPILL)
            .toList();
    Map<List<Storage>, Sabotage> bySlots = new LinkedHashMap<>();
    for (Interval wide : spilled) {
      Interruption.poll();
      for (Interval neighbour : spilled) {
        if (victim.valueOf(wide).kind().bytes() == Long.BYTES
            && !wide.storage().equals(neighbour.storage())
            && Victim.overlap(wide, neighbour)) {
          bySlots.putIfAbsent(
              List.of(wide.storage(), neighbour.storage()),
              copy -> squeeze(wide, neighbour, victim, copy));
        }
      }
    }
    return List.copyOf(bySlots.values());
  }

  private static String squeeze(Interval wide, Interval neighbour, Victim victim, BrokenCopy copy) {
    Slot narrow = Slot.spill(victim.freeOffset(), Integer.BYTES);
    Slot next = Slot.spill(narrow.offset() + narrow.bytes(), ((Slot) neighbour.storage()).bytes());
    copy.replaceSlots(Map.of(wide.storage(), narrow, neighbour.storage(), next));
    return ("the 8 bytes of " + victim.valueOf(wide) + " are given " + narrow)
        + (", just below " + victim.valueOf(neighbour) + " in " + next);
  }
}

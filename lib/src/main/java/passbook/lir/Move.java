package passbook.lir;

import passbook.graph.Kind;

/** A copy that an allocator inserts. Its kind says how many bytes it copies. */
public record Move(MoveSource from, Storage to, Kind kind) {
  /** Whether it stores to the frame, other than to pass an argument. */
  public boolean isSpill() {
    return to instanceof Slot slot && slot.area() != Slot.Area.OUT;
  }

  /** Whether it loads from the frame. */
  public boolean isReload() {
    return from instanceof Slot;
  }

  /** As in {@code move.int r0 <- spill[8]:4}. */
  @Override
  public String toString() {
    return "move." + kind + " " + to + " <- " + from;
  }
}

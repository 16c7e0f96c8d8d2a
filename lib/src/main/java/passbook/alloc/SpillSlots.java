package passbook.alloc;

import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import passbook.lir.Slot;

/** Gives each spilled value one slot for its whole life, and reuses the slots of dead values. */
final class SpillSlots {
  private static final Comparator<Lifetime> BY_END = Comparator.comparingInt(Lifetime::to);

  private SpillSlots() {}

  /** Takes the lifetimes in order of their starts. Returns the bytes used, a multiple of eight. */
  static int assign(List<Lifetime> lifetimes) {
    PriorityQueue<Lifetime> narrow = new PriorityQueue<>(BY_END);
    PriorityQueue<Lifetime> wide = new PriorityQueue<>(BY_END);
    int used = 0;
    for (Lifetime lifetime : lifetimes) {
      if (lifetime.needsSlot && lifetime.slot == null) {
        int bytes = lifetime.value.kind().bytes();
        PriorityQueue<Lifetime> owners = bytes == Long.BYTES ? wide : narrow;
        if (!owners.isEmpty() && owners.element().to() <= lifetime.from()) {
          lifetime.slot = owners.remove().slot;
        } else {
          lifetime.slot = Slot.spill(align(used, bytes), bytes);
          used = align(used, bytes) + bytes;
        }
        owners.add(lifetime);
      }
    }
    return align(used, Long.BYTES);
  }

  private static int align(int offset, int bytes) {
    return (offset + bytes - 1) / bytes * bytes;
  }
}

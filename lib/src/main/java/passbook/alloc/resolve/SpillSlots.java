package passbook.alloc.resolve;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;
import passbook.alloc.intervals.Intervals;
import passbook.alloc.intervals.Lifetime;
import passbook.alloc.intervals.LiveInterval;
import passbook.lir.Slot;
import passbook.lir.Storage;
import passbook.source.PassbookException;

/** Gives each spilled value one slot for its whole life, and reuses the slots of dead values. */
final class SpillSlots {
  private static final Comparator<Lifetime> BY_END = Comparator.comparingInt(Lifetime::to);

  private final @Nullable Slot[] byValue;
  private int used;

  SpillSlots(Intervals intervals) {
    byValue = new Slot[intervals.lir().values().size()];
    PriorityQueue<Lifetime> narrow = new PriorityQueue<>(BY_END);
    PriorityQueue<Lifetime> wide = new PriorityQueue<>(BY_END);
    for (Lifetime lifetime : intervals.lifetimes()) {
      Slot slot = lifetime.fixedSlot();
      if (slot == null && lifetime.needsSlot()) {
        int bytes = lifetime.value().kind().bytes();
        PriorityQueue<Lifetime> owners = bytes == Long.BYTES ? wide : narrow;
        if (!owners.isEmpty() && owners.element().to() <= lifetime.from()) {
          slot = byValue[owners.remove().value().id()];
        } else {
          slot = Slot.spill(align(used, bytes), bytes);
          used = align(used, bytes) + bytes;
        }
        owners.add(lifetime);
      }
      byValue[lifetime.value().id()] = slot;
    }
  }

  /** The bytes used, a multiple of eight. */
  int frameBytes() {
    return align(used, Long.BYTES);
  }

  Slot of(Lifetime lifetime) {
    return requireNonNull(byValue[lifetime.value().id()]);
  }

  Storage storage(LiveInterval interval) {
    if (interval.isOnStack()) {
      return of(interval.lifetime());
    } else if (!interval.hasRegister()) {
      throw new PassbookException(
          "the allocator left " + interval + " with no place: assign it a register, or spill it");
    }
    return interval.register();
  }

  Storage storageAt(Lifetime lifetime, int position) {
    return storage(lifetime.intervalAt(position));
  }

  private static int align(int offset, int bytes) {
    return (offset + bytes - 1) / bytes * bytes;
  }
}

package passbook.isl;

import java.lang.ref.PhantomReference;
import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.util.ArrayList;
import java.util.List;

/**
 * Frees the native objects of unreachable values, on the thread that holds the lock.
 *
 * <p>A small Java object can own a large native one, so the collector may see no reason to run. isl
 * does not tell an object's size, but it cannot fill memory without spending time. So an object
 * weighs the time that it took to make, and a collection is asked for whenever the total weight has
 * doubled.
 */
final class Reclaimer {
  private static final long LEAST_WEIGHT = 5_000;
  private static final long ALLOWANCE = 300_000_000;

  private final ReferenceQueue<IslValue<?>> unreachable = new ReferenceQueue<>();
  private final List<Owned> owned = new ArrayList<>();
  private long weight;
  private long threshold = ALLOWANCE;

  private static final class Owned extends PhantomReference<IslValue<?>> {
    final ValueKind kind;
    final long address;
    final long weight;
    int index;

    Owned(IslValue<?> value, long weight, int index, ReferenceQueue<IslValue<?>> queue) {
      super(value, queue);
      this.kind = value.kind();
      this.address = value.address();
      this.weight = weight;
      this.index = index;
    }
  }

  void track(IslValue<?> value, long nanos) {
    Owned object = new Owned(value, LEAST_WEIGHT + nanos, owned.size(), unreachable);
    owned.add(object);
    weight += object.weight;
  }

  void reclaim() {
    for (Reference<?> next = unreachable.poll(); next != null; next = unreachable.poll()) {
      free((Owned) next);
    }
    if (weight > threshold) {
      System.gc();
      for (int index = owned.size() - 1; index >= 0; index--) {
        if (owned.get(index).refersTo(null)) {
          free(owned.get(index));
        }
      }
      threshold = 2 * weight + ALLOWANCE;
    }
    threshold = Math.min(threshold, 2 * weight + ALLOWANCE);
  }

  private void free(Owned object) {
    int index = object.index;
    if (index < 0) {
      return;
    }
    Owned last = owned.get(owned.size() - 1);
    owned.set(index, last);
    owned.remove(owned.size() - 1);
    last.index = index;
    object.index = -1;
    weight -= object.weight;
    object.kind.free(object.address);
  }
}

package passbook.shell.runtime;

import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.List;

/**
 * Memory that is kept from the cells, so that a full heap fails them and not the kernel.
 *
 * <p>The JVM gives up the cushion when the heap fills. A cell's code notices at its next poll and
 * fails, before a thread that serves the sockets can. The rest is handed back once the cell has
 * ended, so that the cell that empties the heap can be compiled.
 */
public final class Reserve {
  private static final int CHUNK_BYTES = 256 << 10;
  private static final int CUSHION_BYTES = 4 << 20;
  private static final int FULL_BYTES = 24 << 20;

  /** The collector counts its survivor space as free, but may not allocate there. */
  private static final long UNUSABLE_BYTES = Runtime.getRuntime().maxMemory() / 25;

  private final List<byte[]> chunks = new ArrayList<>(FULL_BYTES / CHUNK_BYTES);
  private final SoftReference<Object> neverCleared = new SoftReference<>(this);
  private volatile SoftReference<Object> cushion = neverCleared;

  /** Fails if the heap is all but full. */
  void poll() {
    if (cushion.get() == null) {
      renewOrFail();
    }
  }

  /** Sets aside as much as there is room for, but leaves a cell enough to empty a variable. */
  synchronized void take() {
    try {
      // Only a whole cushion leaves room for half of one, should the chunks use it up.
      if (!(cushion.get() instanceof byte[][] held && held.length * CHUNK_BYTES == CUSHION_BYTES)) {
        cushion = newCushion(CUSHION_BYTES);
      }
      while (chunks.size() < FULL_BYTES / CHUNK_BYTES && cushion.get() != null) {
        chunks.add(new byte[CHUNK_BYTES]);
      }
      if (cushion.get() == null) {
        cushion = newCushion(CUSHION_BYTES / 2);
      }
    } catch (OutOfMemoryError noRoom) {
      chunks.clear();
      cushion = neverCleared;
    }
  }

  /** Hands the memory back if the kernel may need it. This allocates nothing. */
  public synchronized void releaseIfNeeded() {
    if (!chunks.isEmpty() && hasLessRoomThan(FULL_BYTES)) {
      chunks.clear();
    }
  }

  /** The JVM also clears it for an array that could never fit, and when it has long been idle. */
  private synchronized void renewOrFail() {
    if (hasLessRoomThan(2 * CUSHION_BYTES)) {
      throw new OutOfMemoryError("Java heap space");
    }
    cushion = newCushion(CUSHION_BYTES);
  }

  private static SoftReference<Object> newCushion(int bytes) {
    return new SoftReference<>(new byte[bytes / CHUNK_BYTES][CHUNK_BYTES]);
  }

  /** Garbage counts as used until it is collected. */
  private static boolean hasLessRoomThan(int bytes) {
    if (room() < bytes) {
      System.gc();
    }
    return room() < bytes;
  }

  private static long room() {
    Runtime heap = Runtime.getRuntime();
    return heap.maxMemory() - heap.totalMemory() + heap.freeMemory() - UNUSABLE_BYTES;
  }
}

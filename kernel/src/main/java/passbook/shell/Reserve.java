package passbook.shell;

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
final class Reserve {
  private static final int CHUNK_BYTES = 256 << 10;
  private static final int CUSHION_BYTES = 4 << 20;
  private static final long FULL_BYTES = 24 << 20;

  /** What a cell is always left, so that it can at least let go of a variable. */
  private static final long ALLOWANCE_BYTES = 1 << 20;

  private final List<byte[]> chunks = new ArrayList<>();
  private volatile SoftReference<Object> cushion = new SoftReference<>(this);

  /** Fails if the heap is all but full. */
  void poll() {
    if (cushion.get() == null && !renewCushion()) {
      throw new OutOfMemoryError("Java heap space");
    }
  }

  /** Sets aside as much as there is room for. */
  synchronized void take() {
    if (!renewCushion()) {
      // This one is never cleared, so that a cell can still run.
      cushion = new SoftReference<>(this);
    }
    long missing = FULL_BYTES - (long) chunks.size() * CHUNK_BYTES;
    long bytes = missing == 0 || hasRoomFor(missing) ? missing : room() - ALLOWANCE_BYTES;
    for (; bytes >= CHUNK_BYTES; bytes -= CHUNK_BYTES) {
      chunks.add(new byte[CHUNK_BYTES]);
    }
  }

  /** Hands the memory back if the kernel may need it. This allocates nothing. */
  synchronized void releaseIfNeeded() {
    if (room() < FULL_BYTES) {
      chunks.clear();
    }
  }

  /** The JVM also clears it for an array that could never fit, and when it has long been idle. */
  private synchronized boolean renewCushion() {
    if (cushion.get() instanceof byte[][]) {
      return true;
    }
    if (!hasRoomFor(2L * CUSHION_BYTES)) {
      return false;
    }
    cushion = new SoftReference<>(new byte[CUSHION_BYTES / CHUNK_BYTES][CHUNK_BYTES]);
    return true;
  }

  private static boolean hasRoomFor(long bytes) {
    if (room() < bytes + ALLOWANCE_BYTES) {
      System.gc();
    }
    return room() >= bytes + ALLOWANCE_BYTES;
  }

  private static long room() {
    Runtime heap = Runtime.getRuntime();
    return heap.maxMemory() - heap.totalMemory() + heap.freeMemory();
  }
}

package passbook.isl;

import com.sun.jna.NativeLibrary;
import com.sun.jna.Platform;
import com.sun.jna.Structure;

/**
 * The memory that the process holds at some moment. isl keeps no account of its own.
 *
 * @param allocated the bytes that {@code malloc} has handed out, modulo 2^32; 0 without glibc
 */
record Consumption(int allocated) {
  private static final NativeLibrary LIBC = NativeLibrary.getInstance(Platform.C_LIBRARY_NAME);
  static final boolean HAS_GLIBC = hasGlibc();

  /** C's {@code struct mallinfo}. It is public for JNA. */
  @Structure.FieldOrder("counts")
  public static final class Allocations extends Structure implements Structure.ByValue {
    private static final int MAPPED = 4;
    private static final int IN_USE = 7;

    public int[] counts = new int[10];
  }

  static Consumption now() {
    return new Consumption(HAS_GLIBC ? askAllocator() : 0);
  }

  /** Gives the system back what an aborted operation has freed. */
  static void returnFreeMemory() {
    if (HAS_GLIBC) {
      LIBC.getFunction("malloc_trim").invokeInt(new Object[] {0L});
    }
  }

  int megabytesSince(Consumption earlier) {
    return (allocated - earlier.allocated) >> 20;
  }

  private static int askAllocator() {
    Allocations heap =
        (Allocations) LIBC.getFunction("mallinfo").invoke(Allocations.class, new Object[0]);
    return heap.counts[Allocations.MAPPED] + heap.counts[Allocations.IN_USE];
  }

  private static boolean hasGlibc() {
    try {
      LIBC.getFunction("gnu_get_libc_version");
      return true;
    } catch (UnsatisfiedLinkError other) {
      return false;
    }
  }
}

package passbook.run;

import org.jspecify.annotations.Nullable;
import passbook.graph.Cell;
import passbook.graph.Kind;

/** The memory that one run of a Bril program allocates, and the operations on its pointers. */
final class BrilHeap {
  private static final long MOST_CELLS = 1L << 28;

  private int allocations;
  private int unfreed;

  /** The cells of one {@code alloc}. They outlast a free, which only the checks notice. */
  private static final class Region {
    final int number;
    final long[] numbers;
    final @Nullable Object[] pointers;
    final boolean[] written;
    boolean freed;

    Region(int number, int size, boolean holdsPointers) {
      this.number = number;
      this.numbers = new long[holdsPointers ? 0 : size];
      this.pointers = new Object[holdsPointers ? size : 0];
      this.written = new boolean[size];
    }
  }

  private record Pointer(Region region, long offset) {
    @Override
    public String toString() {
      return "ptr(" + region.number + ", " + offset + ")";
    }
  }

  Action allocate(Cell cell, int size, int result) {
    boolean holdsPointers = cell.kind() == Kind.REF;
    return frame -> {
      long cells = frame.numbers[size];
      if (cells <= 0 || cells > MOST_CELLS) {
        throw new BrilError("cannot allocate " + cells + " cells");
      }
      frame.objects[result] = new Pointer(new Region(++allocations, (int) cells, holdsPointers), 0);
      unfreed++;
    };
  }

  void free(Object address) {
    Pointer pointer = (Pointer) address;
    BrilError.unless(!pointer.region.freed, "double free");
    BrilError.unless(
        pointer.offset == 0, "free of a pointer that is not the start of its allocation");
    pointer.region.freed = true;
    unfreed--;
  }

  /** The error of a program that ends now, if it has leaked. */
  @Nullable BrilError leak() {
    return unfreed == 0
        ? null
        : new BrilError(
            "memory leak: "
                + unfreed
                + (unfreed == 1 ? " allocation was" : " allocations were")
                + " never freed");
  }

  /** Never fails, since it may be hoisted to where its pointer is still undefined. */
  static Action add(int base, int distance, int result) {
    return frame ->
        frame.objects[result] =
            frame.objects[base] instanceof Pointer pointer
                ? new Pointer(pointer.region, pointer.offset + frame.numbers[distance])
                : null;
  }

  static void checkWritable(Object address) {
    Pointer pointer = (Pointer) address;
    BrilError.unless(!pointer.region.freed, "use after free");
    int size = pointer.region.written.length;
    if (pointer.offset < 0 || pointer.offset >= size) {
      throw new BrilError("offset " + pointer.offset + " is out of bounds for size " + size);
    }
  }

  static void checkReadable(Object address) {
    checkWritable(address);
    Pointer pointer = (Pointer) address;
    BrilError.unless(pointer.region.written[(int) pointer.offset], "load of an uninitialised cell");
  }

  static Action read(Cell cell, int address, int result) {
    boolean holdsPointers = cell.kind() == Kind.REF;
    return frame -> {
      Pointer pointer = (Pointer) frame.object(address);
      if (holdsPointers) {
        frame.objects[result] = pointer.region.pointers[(int) pointer.offset];
      } else {
        frame.numbers[result] = pointer.region.numbers[(int) pointer.offset];
      }
    };
  }

  static Action write(Cell cell, int address, int value) {
    boolean holdsPointers = cell.kind() == Kind.REF;
    return frame -> {
      Pointer pointer = (Pointer) frame.object(address);
      pointer.region.written[(int) pointer.offset] = true;
      if (holdsPointers) {
        pointer.region.pointers[(int) pointer.offset] = frame.objects[value];
      } else {
        pointer.region.numbers[(int) pointer.offset] = frame.numbers[value];
      }
    };
  }
}

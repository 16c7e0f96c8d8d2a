package passbook.cfg;

import java.util.Arrays;
import java.util.Objects;
import passbook.source.Internal;

/** A growing list of ints, which also serves as the stack of a walk that must not recurse. */
@Internal
public final class IntList {
  private int[] values;
  private int size;

  public IntList() {
    this(8);
  }

  /** A list with room for so many values before it has to grow. */
  public IntList(int room) {
    values = new int[Math.max(room, 1)];
  }

  public void add(int value) {
    if (size == values.length) {
      values = Arrays.copyOf(values, 2 * size);
    }
    values[size++] = value;
  }

  public void addAll(Ints more) {
    for (int index = 0; index < more.size(); index++) {
      add(more.get(index));
    }
  }

  public int get(int index) {
    return values[Objects.checkIndex(index, size)];
  }

  public int last() {
    return values[size - 1];
  }

  public int removeLast() {
    return values[--size];
  }

  public int size() {
    return size;
  }

  public boolean isEmpty() {
    return size == 0;
  }

  public void clear() {
    size = 0;
  }

  /** Reverses the values from an index to the end. */
  public void reverseFrom(int first) {
    for (int low = first, high = size - 1; low < high; low++, high--) {
      int value = values[low];
      values[low] = values[high];
      values[high] = value;
    }
  }

  /** How many values lie below a bound. The values must not fall. */
  public int countBelow(int bound) {
    int low = 0;
    for (int high = size; low < high; ) {
      int middle = (low + high) >>> 1;
      if (values[middle] < bound) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  public Ints toInts() {
    return Ints.copyOf(values, size);
  }

  /** An array that holds one value throughout. */
  public static int[] filled(int length, int value) {
    int[] array = new int[length];
    Arrays.fill(array, value);
    return array;
  }
}

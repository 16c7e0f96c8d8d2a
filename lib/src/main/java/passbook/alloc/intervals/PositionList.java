package passbook.alloc.intervals;

import java.util.Arrays;

/** A rising list of positions, which is searched by halving. */
final class PositionList {
  private static final int[] EMPTY = {};

  private int[] values = EMPTY;
  private int size;

  /** Inserts a number in its place, which must be at or near the end for this to be quick. */
  void add(int value) {
    if (size == values.length) {
      values = Arrays.copyOf(values, Math.max(4, 2 * size));
    }
    int index = size++;
    for (; index > 0 && values[index - 1] > value; index--) {
      values[index] = values[index - 1];
    }
    values[index] = value;
  }

  int size() {
    return size;
  }

  /** The number at an index, or {@link Positions#NEVER} past the end. */
  int get(int index) {
    return index < size ? values[index] : Positions.NEVER;
  }

  /** How many numbers are less than the given one: the index of the first that is not. */
  int countBelow(int value) {
    if (size == 0 || values[size - 1] < value) {
      return size;
    }
    int low = 0;
    int high = size;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (values[middle] < value) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }
}

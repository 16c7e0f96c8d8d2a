package passbook.alloc;

import java.util.Arrays;

/**
 * A rising list of positions, which is searched by halving. Instruction {@code i} reads at position
 * {@code 2i} and writes at {@code 2i + 1}.
 */
final class Positions {
  /** Later than every position. */
  static final int NEVER = Integer.MAX_VALUE;

  private static final int[] EMPTY = {};

  private int[] values = EMPTY;
  private int size;

  /** The position at which the instruction that has a position reads. */
  static int readOf(int position) {
    return position & ~1;
  }

  /** The position at which the instruction that has a position writes. */
  static int writeOf(int position) {
    return position | 1;
  }

  static boolean isWrite(int position) {
    return position % 2 == 1;
  }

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

  /** The number at an index, or {@link #NEVER} past the end. */
  int get(int index) {
    return index < size ? values[index] : NEVER;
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

package passbook.verify;

import java.util.Arrays;
import java.util.function.IntPredicate;

/** Sets of names, as rising arrays that are never changed, so that states can share them. */
final class SymbolicSets {
  static final int[] EMPTY = {};

  private SymbolicSets() {}

  static boolean contains(int[] set, int name) {
    return Arrays.binarySearch(set, name) >= 0;
  }

  /** Returns {@code left} itself if it loses nothing. */
  static int[] intersect(int[] left, int[] right) {
    if (left.length == 0 || Arrays.equals(left, right)) {
      return left;
    } else if (right.length == 0) {
      return right;
    }
    int[] common = new int[Math.min(left.length, right.length)];
    int size = 0;
    int next = 0;
    for (int name : left) {
      while (next < right.length && right[next] < name) {
        next++;
      }
      if (next < right.length && right[next] == name) {
        common[size++] = right[next++];
      }
    }
    // Sharing an equal set keeps the states of a deep loop nest small.
    return size == left.length ? left : size == right.length ? right : Arrays.copyOf(common, size);
  }

  /** Returns the set itself if it loses nothing. */
  static int[] filter(int[] set, IntPredicate keep) {
    int size = 0;
    for (int name : set) {
      size += keep.test(name) ? 1 : 0;
    }
    if (size == set.length || size == 0) {
      return size == set.length ? set : EMPTY;
    }
    int[] kept = new int[size];
    int next = 0;
    for (int name : set) {
      if (keep.test(name)) {
        kept[next++] = name;
      }
    }
    return kept;
  }
}

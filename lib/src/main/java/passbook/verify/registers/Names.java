package passbook.verify.registers;

import java.util.Arrays;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import passbook.cfg.IntList;
import passbook.cfg.Ints;
import passbook.source.PassbookException;

/**
 * An immutable set of names for the same bits. A value's name is its id, and {@link
 * LocationState#name} gives a constant's.
 */
public final class Names {
  /** The empty set: nothing is known. */
  public static final Names NONE = new Names(new int[0]);

  // States share their sets, so an operation that changes nothing returns what it was given.
  private final int[] rising;

  Names(int[] rising) {
    this.rising = rising;
  }

  /** The set of one name. */
  public static Names of(int name) {
    if (name < 0) {
      throw new PassbookException(name + " is no name; `state.name(operand)` gives a constant's");
    }
    return new Names(new int[] {name});
  }

  /** Requires that no name is given twice. */
  static Names ofDistinct(IntList names) {
    int[] sorted = new int[names.size()];
    for (int index = 0; index < sorted.length; index++) {
      sorted[index] = names.get(index);
    }
    Arrays.sort(sorted);
    return new Names(sorted);
  }

  public boolean isEmpty() {
    return rising.length == 0;
  }

  public int size() {
    return rising.length;
  }

  int get(int index) {
    return rising[index];
  }

  public boolean contains(int name) {
    return rising.length == 1 ? rising[0] == name : Arrays.binarySearch(rising, name) >= 0;
  }

  /** The names that are in both sets. */
  public Names intersect(Names other) {
    if (equals(other) || isEmpty()) {
      return this;
    } else if (other.isEmpty()) {
      return NONE;
    }
    Names common = other.filter(this::contains);
    return common.size() == size() ? this : common;
  }

  /** The names that are in either set. */
  public Names union(Names other) {
    Names added = other.minus(this);
    if (added.isEmpty() || isEmpty()) {
      return added.isEmpty() ? this : added;
    }
    int[] all = Arrays.copyOf(rising, size() + added.size());
    System.arraycopy(added.rising, 0, all, size(), added.size());
    Arrays.sort(all);
    return new Names(all);
  }

  /** The names that are not in another set. */
  public Names minus(Names other) {
    for (int name : rising) {
      if (other.contains(name)) {
        return filter(each -> !other.contains(each));
      }
    }
    return this;
  }

  /** The names that pass a test. */
  public Names filter(IntPredicate keep) {
    int size = 0;
    while (size < rising.length && keep.test(rising[size])) {
      size++;
    }
    if (size == rising.length || rising.length == 1) {
      return size == rising.length ? this : NONE;
    }
    int[] kept = rising.clone();
    for (int index = size + 1; index < rising.length; index++) {
      if (keep.test(rising[index])) {
        kept[size++] = rising[index];
      }
    }
    return size == 0 ? NONE : new Names(Arrays.copyOf(kept, size));
  }

  /** The names, rising. */
  public Ints toInts() {
    return Ints.of(rising);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other || (other instanceof Names names && Arrays.equals(rising, names.rising));
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(rising);
  }

  @Override
  public String toString() {
    return Arrays.toString(rising);
  }
}

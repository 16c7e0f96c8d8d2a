package passbook.cfg;

import java.util.Arrays;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An immutable list of ints, usually the ids of nodes or blocks. */
public final class Ints implements Iterable<Integer> {
  public static final Ints EMPTY = new Ints(new int[0]);

  /** Most lists hold one small number, so those are shared. */
  private static final Ints[] SINGLES =
      IntStream.range(0, 256).mapToObj(value -> new Ints(new int[] {value})).toArray(Ints[]::new);

  private final int[] values;

  private Ints(int[] values) {
    this.values = values;
  }

  public static Ints of(int value) {
    return value >= 0 && value < SINGLES.length ? SINGLES[value] : new Ints(new int[] {value});
  }

  public static Ints of(int... values) {
    return copyOf(values, values.length);
  }

  static Ints copyOf(int[] values, int length) {
    if (length <= 1) {
      return length == 0 ? EMPTY : of(values[0]);
    }
    return new Ints(Arrays.copyOf(values, length));
  }

  public int size() {
    return values.length;
  }

  public boolean isEmpty() {
    return values.length == 0;
  }

  public int get(int index) {
    return values[index];
  }

  /** The first index that holds the value, or -1. */
  public int indexOf(int value) {
    for (int index = 0; index < values.length; index++) {
      if (values[index] == value) {
        return index;
      }
    }
    return -1;
  }

  /** Maps each value. Returns this same list if none changes. */
  public Ints map(IntUnaryOperator mapping) {
    if (values.length == 1) {
      int value = mapping.applyAsInt(values[0]);
      return value == values[0] ? this : of(value);
    }
    int[] mapped = null;
    for (int index = 0; index < values.length; index++) {
      int value = mapping.applyAsInt(values[index]);
      if (value != values[index]) {
        mapped = mapped == null ? values.clone() : mapped;
        mapped[index] = value;
      }
    }
    return mapped == null ? this : new Ints(mapped);
  }

  public IntStream stream() {
    return Arrays.stream(values);
  }

  @Override
  public Iterator<Integer> iterator() {
    return new Iterator<>() {
      private int next;

      @Override
      public boolean hasNext() {
        return next < values.length;
      }

      @Override
      public Integer next() {
        if (!hasNext()) {
          throw new NoSuchElementException();
        }
        return values[next++];
      }
    };
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Ints ints && Arrays.equals(values, ints.values);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(values);
  }

  @Override
  public String toString() {
    return Arrays.toString(values);
  }
}

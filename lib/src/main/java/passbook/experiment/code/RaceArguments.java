package passbook.experiment.code;

import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import passbook.source.Interruption;
import passbook.source.PassbookException;

/** Seeded arguments for a race. Each integer is the size, and so is each length that may be. */
final class RaceArguments {
  /** There is room for the arguments, a copy for each side, and garbage. */
  private static final long MOST_ELEMENTS =
      Math.min(Runtime.getRuntime().maxMemory() / Long.BYTES / 5, 1 << 28);

  private final List<Class<?>> types;
  private final int size;

  private RaceArguments(List<Class<?>> types, int size) {
    this.types = types;
    this.size = size;
  }

  /** Arrays are made longer, by as little as will do, if that is what they need to fit. */
  static Object[] make(List<Class<?>> types, int size, Predicate<@Nullable Object[]> fit) {
    RaceArguments maker = new RaceArguments(types, size);
    int[] lengths = maker.allAt(size);
    if (maker.elements(lengths) > MOST_ELEMENTS) {
      throw new PassbookException("the arguments of size " + size + " would not fit in memory");
    }
    return maker.filled(fit.test(maker.blank(lengths)) ? lengths : maker.lengthsThat(fit));
  }

  private int[] lengthsThat(Predicate<@Nullable Object[]> fit) {
    for (long length = 2L * size;
        length <= MOST_ELEMENTS && elements(allAt(length)) <= MOST_ELEMENTS;
        length *= 2) {
      int[] lengths = allAt(length);
      if (fit.test(blank(lengths))) {
        IntStream.range(0, lengths.length)
            .filter(index -> types.get(index).isArray())
            .forEach(index -> shorten(lengths, index, fit));
        return lengths;
      } else if (length > 8 * Math.pow(size, 3) + 65_536) {
        break;
      }
    }
    return allAt(size);
  }

  /** Only a flat array grows far. */
  private int[] allAt(long length) {
    return types.stream()
        .mapToInt(type -> (int) (dimensions(type) > 1 ? Math.min(length, 2L * size) : length))
        .toArray();
  }

  /** Bisects, after trying the likeliest length first. */
  private void shorten(int[] lengths, int index, Predicate<@Nullable Object[]> fit) {
    int tooShort = size - 1;
    int enough = lengths[index];
    for (int tried = size; tried > tooShort; tried = (tooShort + enough) / 2) {
      lengths[index] = tried;
      if (fit.test(blank(lengths))) {
        enough = tried;
      } else {
        tooShort = tried;
      }
    }
    lengths[index] = enough;
  }

  private double elements(int[] lengths) {
    return IntStream.range(0, lengths.length)
        .mapToDouble(index -> Math.pow(lengths[index], dimensions(types.get(index))))
        .sum();
  }

  private static int dimensions(Class<?> type) {
    return type.descriptorString().lastIndexOf('[') + 1;
  }

  private Object[] blank(int[] lengths) {
    Interruption.poll();
    return IntStream.range(0, lengths.length)
        .mapToObj(index -> blank(types.get(index), lengths[index]))
        .toArray();
  }

  private Object blank(Class<?> type, int length) {
    int[] lengths = new int[dimensions(type)];
    Arrays.fill(lengths, length);
    Class<?> element = type;
    while (element.isArray()) {
      element = element.getComponentType();
    }
    if (!element.isPrimitive()) {
      throw new PassbookException(
          "race cannot make up a "
              + type.getSimpleName()
              + "; give it a lambda such as n -> new Object[] {n, ...}");
    }
    return type.isArray() ? Array.newInstance(element, lengths) : value(type, size, 1.5);
  }

  private Object[] filled(int[] lengths) {
    Object[] arguments = blank(lengths);
    fill(arguments, new SplittableRandom(size));
    return arguments;
  }

  /** An integer element may serve as a subscript. Reals lie near 1, far from slow subnormals. */
  private void fill(Object value, SplittableRandom random) {
    Class<?> element = value.getClass().getComponentType();
    if (value instanceof Object[] rows) {
      Arrays.stream(rows).forEach(row -> fill(row, random));
    } else if (element != null) {
      for (int index = 0; index < Array.getLength(value); index++) {
        Array.set(value, index, value(element, random.nextInt(size), random.nextDouble(0.5, 1.5)));
      }
    }
  }

  private static Object value(Class<?> type, int integer, double real) {
    return switch (type.getName()) {
      case "double" -> real;
      case "float" -> (float) real;
      case "long" -> (long) integer;
      case "int" -> integer;
      case "short" -> (short) integer;
      case "char" -> (char) integer;
      case "byte" -> (byte) integer;
      default -> real > 1;
    };
  }

  /** How many values there are in all the arrays. */
  static long count(@Nullable Object value) {
    if (value instanceof Object[] rows) {
      return Arrays.stream(rows).mapToLong(RaceArguments::count).sum();
    }
    return value != null && value.getClass().isArray() ? Array.getLength(value) : 1;
  }

  /** A deep copy, in which an array that was shared still is. */
  static @Nullable Object[] copy(@Nullable Object[] arguments) {
    IdentityHashMap<Object, Object> copies = new IdentityHashMap<>();
    return Arrays.stream(arguments).map(argument -> copy(argument, copies)).toArray();
  }

  private static @Nullable Object copy(
      @Nullable Object value, IdentityHashMap<Object, Object> copies) {
    if (value == null || !value.getClass().isArray()) {
      return value;
    } else if (copies.containsKey(value)) {
      return copies.get(value);
    }
    int length = Array.getLength(value);
    Object copy = Array.newInstance(value.getClass().getComponentType(), length);
    copies.put(value, copy);
    if (value instanceof Object[] rows) {
      Arrays.setAll((Object[]) copy, index -> copy(rows[index], copies));
    } else {
      System.arraycopy(value, 0, copy, 0, length);
    }
    return copy;
  }
}

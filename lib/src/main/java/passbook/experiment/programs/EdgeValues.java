package passbook.experiment.programs;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import passbook.graph.Kind;

/** The numbers that rewrites trip over, as constants and as arguments. The plainest come first. */
public final class EdgeValues {
  static final List<Kind> KINDS = List.of(Kind.INT, Kind.LONG, Kind.FLOAT, Kind.DOUBLE);

  private static final List<Number> INTS =
      List.of(
          0,
          1,
          -1,
          2,
          Integer.MAX_VALUE,
          Integer.MIN_VALUE,
          -2,
          3,
          -3,
          4,
          5,
          7,
          8,
          10,
          16,
          31,
          32,
          33,
          63,
          64,
          128,
          255,
          256,
          65_535,
          65_536,
          (1 << 24) + 1,
          1 << 30);

  private static final List<Number> LONGS =
      Stream.<Number>concat(
              LongStream.of(0, 1, -1, 2, Long.MAX_VALUE, Long.MIN_VALUE).boxed(),
              LongStream.concat(
                      INTS.stream().mapToLong(Number::longValue),
                      LongStream.of(1L << 31, (1L << 32) - 1, 1L << 32, (1L << 53) + 1, 1L << 62))
                  .boxed())
          .distinct()
          .toList();

  private static final List<Number> FLOATS =
      reals(Float.MAX_VALUE, Float.MIN_VALUE, 0x1p24)
          .<Number>mapToObj(real -> (float) real)
          .toList();

  private static final List<Number> DOUBLES =
      reals(Double.MAX_VALUE, Double.MIN_VALUE, 0x1p53).<Number>mapToObj(real -> real).toList();

  /** So many of each list are combined in every way, even where there are three. */
  static final int SHARPEST = 6;

  private static final int MIXED_SETS = 60;

  private EdgeValues() {}

  /** Past {@code lastExact}, adding 1 is lost in rounding. */
  private static DoubleStream reals(double largest, double smallest, double lastExact) {
    double infinity = Double.POSITIVE_INFINITY;
    return DoubleStream.of(
        0,
        1,
        -1,
        -0.0,
        Double.NaN,
        infinity,
        2,
        0.5,
        3,
        -2.5,
        4,
        5,
        10,
        0.1,
        -infinity,
        largest,
        -largest,
        smallest,
        lastExact,
        0x1p31,
        0x1p63);
  }

  static List<Number> of(Kind kind) {
    return switch (kind) {
      case INT -> INTS;
      case LONG -> LONGS;
      case FLOAT -> FLOATS;
      case DOUBLE -> DOUBLES;
      default -> throw new IllegalArgumentException(kind + " is no kind of number");
    };
  }

  /** Mostly an edge, and sometimes a number with nothing special about it. */
  public static Number draw(Kind kind, Random random) {
    if (random.nextInt(4) > 0) {
      return of(kind).get(random.nextInt(of(kind).size()));
    }
    return kind.isFloatingPoint()
        ? as(kind, random.nextGaussian() * 100)
        : as(kind, random.nextLong() >> random.nextInt(Long.SIZE));
  }

  public static Number as(Kind kind, Number value) {
    return switch (kind) {
      case INT -> value.intValue();
      case LONG -> value.longValue();
      case FLOAT -> value.floatValue();
      default -> value.doubleValue();
    };
  }

  /** The sharpest values in every combination, each value in all places at once, then mixtures. */
  public static List<List<Number>> arguments(List<Kind> kinds) {
    List<List<Number>> sets = List.of(List.of());
    for (Kind kind : kinds) {
      sets =
          sets.stream()
              .flatMap(
                  set ->
                      of(kind).stream()
                          .limit(SHARPEST)
                          .map(value -> Stream.concat(set.stream(), Stream.of(value)).toList()))
              .toList();
    }
    sets = new ArrayList<>(sets);
    for (int index = 0; index < LONGS.size(); index++) {
      int position = index;
      sets.add(kinds.stream().map(kind -> of(kind).get(position % of(kind).size())).toList());
    }
    Random random = new Random(0);
    for (int left = MIXED_SETS * kinds.size(); left > 0; left--) {
      sets.add(kinds.stream().map(kind -> draw(kind, random)).toList());
    }
    return sets.stream().distinct().toList();
  }

  /** The number as Java source. */
  static String literal(Number value) {
    if (value.equals(Integer.MAX_VALUE) || value.equals(Long.MAX_VALUE)) {
      return value.getClass().getSimpleName() + ".MAX_VALUE";
    } else if (value.equals(Integer.MIN_VALUE) || value.equals(Long.MIN_VALUE)) {
      return value.getClass().getSimpleName() + ".MIN_VALUE";
    } else if (Double.isFinite(value.doubleValue())) {
      return value + (value instanceof Long ? "L" : value instanceof Float ? "f" : "");
    }
    double real = value.doubleValue();
    return value.getClass().getSimpleName()
        + (Double.isNaN(real) ? ".NaN" : real > 0 ? ".POSITIVE_INFINITY" : ".NEGATIVE_INFINITY");
  }
}

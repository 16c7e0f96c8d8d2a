package passbook.dataflow;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.math.BigInteger;
import java.util.*;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import passbook.graph.Node;
import passbook.lir.Instruction;
import passbook.lir.Value;

/**
 * Notices a fact that has run away. One that doubles in each round, or that wraps the one before,
 * would fill the heap or the stack long before the rounds run out.
 */
final class Runaway {
  private static final int MAX_PARTS = 1_000_000;
  private static final int MAX_DEPTH = 300;

  private Runaway() {}

  /** How a fact is too large, if it is. */
  static Optional<String> excess(Object fact) {
    List<?> level = List.of(fact);
    long size = 0;
    for (int depth = 0; !level.isEmpty(); depth++) {
      size += level.stream().mapToLong(Runaway::weight).sum();
      if (size > MAX_PARTS) {
        return Optional.of("has grown past " + MAX_PARTS + " parts");
      } else if (depth > MAX_DEPTH) {
        return Optional.of("is nested more than " + MAX_DEPTH + " deep");
      }
      level =
          level.stream()
              .<Object>flatMap(Runaway::parts)
              .filter(Objects::nonNull)
              .limit(MAX_PARTS)
              .toList();
    }
    return Optional.empty();
  }

  private static int weight(Object part) {
    if (part instanceof String text) {
      return text.length();
    }
    return part instanceof BigInteger number ? 1 + number.bitLength() : 1;
  }

  /** A user's record is opened. A node, a value or an instruction counts as a single part. */
  private static Stream<?> parts(Object whole) {
    Class<?> type = whole.getClass();
    if (whole instanceof Collection<?> elements) {
      return elements.stream();
    } else if (whole instanceof Map<?, ?> map) {
      return Stream.concat(map.keySet().stream(), map.values().stream());
    } else if (type.isArray()) {
      return IntStream.range(0, Array.getLength(whole)).mapToObj(at -> Array.get(whole, at));
    } else if (type.isRecord()
        && !(whole instanceof Node || whole instanceof Value || whole instanceof Instruction)) {
      return Stream.of(type.getDeclaredFields())
          .filter(field -> !Modifier.isStatic(field.getModifiers()) && field.trySetAccessible())
          .map(field -> read(field, whole));
    }
    return Stream.empty();
  }

  private static Object read(Field field, Object record) {
    try {
      return field.get(record);
    } catch (IllegalAccessException impossible) {
      throw new LinkageError(field.toString(), impossible);
    }
  }
}

package passbook.course.loop;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.ToIntBiFunction;
import passbook.course.Marking;

/** Holds a simulated cache against reuse distances, and then runs matrix products through it. */
public final class CacheJudge {
  private static final int RANDOM_TRACES = 300;
  private static final int SIZE = 16;
  private static final int ELEMENTS_IN_A_LINE = 4;
  private static final int LINES = 16;
  private static final int TILE = 4;

  private CacheJudge() {}

  public static void judge(ToIntBiFunction<List<Integer>, Integer> answer, Marking marking) {
    Random random = marking.random(17);
    for (int count = 0; count < RANDOM_TRACES; count++) {
      int capacity = 1 + count % 4;
      List<Integer> trace = random.ints(count / 12, 0, capacity + 2).boxed().toList();
      check(answer, trace, trace.toString(), capacity, marking);
    }
    marking.remark(
        "Your misses for a product of size %s, with %s lines of %s elements:"
            .formatted(SIZE, LINES, ELEMENTS_IN_A_LINE));
    product(answer, "i, j, k", trace(SIZE, false), marking);
    product(answer, "i, k, j", trace(SIZE, true), marking);
    product(answer, "i, k, j in tiles of " + TILE, trace(TILE, true), marking);
  }

  private static void product(
      ToIntBiFunction<List<Integer>, Integer> answer,
      String order,
      List<Integer> trace,
      Marking marking) {
    int misses = check(answer, trace, "a product in the order " + order, LINES, marking);
    marking.remark("  " + order + ": " + misses + " in " + trace.size() + " accesses");
  }

  private static int check(
      ToIntBiFunction<List<Integer>, Integer> answer,
      List<Integer> trace,
      String name,
      int capacity,
      Marking marking) {
    String input = name + ", with a capacity of " + capacity;
    marking.trying(input);
    int claimed = answer.applyAsInt(trace, capacity);
    int misses = 0;
    for (int position = 0; position < trace.size(); position++) {
      misses += isHit(trace, position, capacity) ? 0 : 1;
    }
    marking.require(
        claimed == misses,
        "For " + input + ", the misses are " + misses + ", but you count " + claimed + ".");
    return misses;
  }

  /** A line is still there if fewer others than the cache holds have been used since it was. */
  private static boolean isHit(List<Integer> trace, int position, int capacity) {
    Set<Integer> since = new HashSet<>();
    for (int earlier = position - 1; earlier >= 0 && since.size() < capacity; earlier--) {
      if (trace.get(earlier).equals(trace.get(position))) {
        return true;
      }
      since.add(trace.get(earlier));
    }
    return false;
  }

  /** The lines that {@code c[i][j] += a[i][k] * b[k][j]} touches, tile by tile. */
  private static List<Integer> trace(int tile, boolean alongRows) {
    List<Integer> lines = new ArrayList<>();
    int tiles = SIZE / tile;
    for (int block = 0; block < tiles * tiles * tiles; block++) {
      for (int step = 0; step < tile * tile * tile; step++) {
        int row = block / tiles / tiles * tile + step / tile / tile;
        int middle = block / tiles % tiles * tile + step / tile % tile;
        int inner = block % tiles * tile + step % tile;
        int column = alongRows ? inner : middle;
        int term = alongRows ? middle : inner;
        lines.addAll(List.of(line(0, row, term), line(1, term, column), line(2, row, column)));
      }
    }
    return List.copyOf(lines);
  }

  private static int line(int matrix, int row, int column) {
    return ((matrix * SIZE + row) * SIZE + column) / ELEMENTS_IN_A_LINE;
  }
}

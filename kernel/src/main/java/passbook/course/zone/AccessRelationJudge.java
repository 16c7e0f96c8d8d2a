package passbook.course.zone;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import passbook.course.Marking;
import passbook.course.zone.ObservedPairs.Pair;
import passbook.isl.IslMap;

/** Runs a triangular loop nest, and holds the reads that it makes against an access relation. */
public final class AccessRelationJudge {
  private static final int LARGEST_SIZE = 9;
  private static final String EXACT =
      "[n] -> { S[i, j] -> A[i - j] : 0 < i < n and 0 <= j <= i and i + j != n }";

  /** The instances that the {@code if} leaves out. */
  private static final String SKIPPED = "[n] -> { S[i, j] -> A[k] : i + j = n }";

  private AccessRelationJudge() {}

  public static void judge(Supplier<IslMap> answer, Marking marking) {
    marking.trying("the loop nest");
    IslMap relation = answer.get();
    ObservedPairs.requireShape(relation, 2, 1, "[n] -> { S[i, j] -> A[...] : ... }", marking);
    marking.require(
        relation.domainName().equals("S") && relation.rangeName().equals("A"),
        "The statement is S and the array is A, but your map is " + relation + ".");
    marking.part(
        "The bounds and the subscript",
        1,
        () -> requireReads(relation.subtract(IslMap.parse(SKIPPED)), relation, marking));
    marking.lastPart("The if too", 1, () -> requireReads(relation, relation, marking));
    marking.remark("It has exactly the reads of the loop, for every n.");
  }

  private static void requireReads(IslMap judged, IslMap relation, Marking marking) {
    for (int size = 0; size <= LARGEST_SIZE; size++) {
      ObservedPairs reads = new ObservedPairs(run(size), judged, size);
      String when = "Your map was read as " + relation + ".\nAt n = " + size + ", ";
      if (reads.missing().isPresent()) {
        throw marking.wrong(when + words(reads.missing().get()) + ", but not in your map.");
      } else if (reads.extra().isPresent()) {
        throw marking.wrong(
            when
                + "your map says that "
                + words(reads.extra().get())
                + ", but that never happens.");
      }
    }
    ObservedPairs.requireAtAllSizes(judged, IslMap.parse(EXACT), "the loop nest.", marking);
  }

  private static List<Pair> run(int size) {
    List<Pair> reads = new ArrayList<>();
    for (long row = 1; row < size; row++) {
      for (long column = 0; column <= row; column++) {
        if (row + column != size) {
          reads.add(new Pair(List.of(row, column), List.of(row - column)));
        }
      }
    }
    return reads;
  }

  private static String words(Pair read) {
    return "S" + read.from() + " reads A" + read.to();
  }
}

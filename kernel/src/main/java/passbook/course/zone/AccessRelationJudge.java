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

  private AccessRelationJudge() {}

  public static void judge(Supplier<IslMap> answer, Marking marking) {
    marking.trying("the loop nest");
    IslMap relation = answer.get();
    ObservedPairs.requireShape(relation, 2, 1, "[n] -> { S[i, j] -> A[...] : ... }", marking);
    for (int size = 0; size <= LARGEST_SIZE; size++) {
      ObservedPairs reads = new ObservedPairs(run(size), relation, size);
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
    ObservedPairs.requireAtAllSizes(relation, IslMap.parse(EXACT), "the loop nest.", marking);
    marking.require(
        relation.domainName().equals("S") && relation.rangeName().equals("A"),
        "The statement is S and the array is A, but your map is " + relation + ".");
    marking.remark("It has exactly the reads of the loop, for every n.");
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

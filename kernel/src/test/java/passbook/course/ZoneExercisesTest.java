package passbook.course;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;
import passbook.isl.IslMap;
import passbook.isl.IslSet;

class ZoneExercisesTest {
  private static String relation(String pairs) {
    return Exercises.ACCESS_RELATION.judge(() -> IslMap.parse(pairs)).toString();
  }

  private static String reads(String subscript, String condition) {
    return relation("[n] -> { S[i, j] -> A[" + subscript + "] : " + condition + " }");
  }

  private static String reaching(BiFunction<IslMap, IslMap, IslMap> answer) {
    return Exercises.REACHING_WRITE.judge(answer).toString();
  }

  private static IslMap sameElement(IslMap writes, IslMap reads) {
    return reads.applyRange(writes.reverse());
  }

  private static IslMap earlier(IslMap writes, IslMap reads) {
    return sameElement(writes, reads).intersect(reads.domain().lexGreater());
  }

  @Test
  void anyWayToWriteTheRelationIsRight() {
    assertThat(reads("i - j", "1 <= i < n and 0 <= j <= i and i + j != n")).contains(": right.");
    assertThat(
            reads(
                "k", "k + j = i and k >= 0 and j >= 0 and 0 < i < n and (i + j < n or i + j > n)"))
        .contains(": right.");
  }

  @Test
  void aWrongRelationIsShownAReadAtTheSmallestSize() {
    assertThat(reads("i - j", "1 <= i < n and 0 <= j <= i"))
        .contains("At n = 2, your map says that S[1, 1] reads A[0]");
    assertThat(reads("i - j", "1 <= i < n and 0 <= j < i and i + j != n"))
        .contains("At n = 3, S[1, 1] reads A[0], but not in your map");
    assertThat(relation("{ S[i, j] -> A[i - j] }")).contains("At n = 0", "never happens");
    assertThat(relation("{ S[i] -> A[i] }")).contains("should have the form");
    assertThat(relation("[m] -> { S[i, j] -> A[m] }")).contains("should have the form");
  }

  @Test
  void aRelationMustBeRightAtSizesThatAreNotRun() {
    String bounds = "1 <= i < n and 0 <= j <= i and i + j != n";
    assertThat(reads("(i - j) mod 100", bounds))
        .contains("At n = 101, your map has [100, 0] -> [0]");
    assertThat(reads("i - j", bounds + " and n < 50")).contains("At n = 50, your map lacks");
    assertThat(relation("[n] -> { S[i, j] -> B[i - j] : " + bounds + " }")).contains("array is A");
    IslSet early = IslSet.parse("{ [i, position] : i < 20 }");
    assertThat(reaching((writes, reads) -> earlier(writes, reads).lexmax().intersectDomain(early)))
        .contains("At n = 21, your map lacks [20, 0] -> [19, 0]");
  }

  @Test
  void theLatestEarlierWriteIsRightHoweverItIsFound() {
    assertThat(reaching((writes, reads) -> earlier(writes, reads).lexmax())).contains(": right.");
    assertThat(
            reaching(
                (writes, reads) -> {
                  IslMap all = earlier(writes, reads);
                  return all.subtract(all.applyRange(writes.domain().lexGreater()));
                }))
        .contains(": right.");
  }

  @Test
  void aWrongWriteIsShownBesideTheOneThatTheReadSees() {
    assertThat(reaching((writes, reads) -> earlier(writes, reads).lexmin()))
        .contains("the read at [2, 0] sees the write at [1, 0], but your map gives it [0, 0]");
    assertThat(reaching((writes, reads) -> sameElement(writes, reads).lexmax()))
        .contains("the read at [0, 0] sees no write", "A[i] = A[i + 1];");
    assertThat(
            reaching(
                (writes, reads) ->
                    sameElement(writes, reads).subtract(reads.domain().lexLess()).lexmax()))
        .contains("the read at [0, 0] sees no write", "A[0] = A[0];");
    assertThat(reaching((writes, reads) -> earlier(writes, reads).empty()))
        .contains("your map gives it none");
    assertThat(reaching((writes, reads) -> reads)).contains("should have the form");
  }

  @Test
  void forgettingTheLastStepEarnsAPartAndTheFirstNone() {
    assertThat(reads("i - j", "1 <= i < n and 0 <= j <= i")).contains(": partly right.");
    assertThat(reads("i - j", "0 <= i < n and 0 <= j < n")).contains(": wrong.");
    assertThat(reaching(ZoneExercisesTest::earlier)).contains(": partly right.");
    assertThat(reaching(ZoneExercisesTest::sameElement)).contains(": wrong.");
  }
}

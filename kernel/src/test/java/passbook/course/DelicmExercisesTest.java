package passbook.course;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.Set;
import java.util.function.BiPredicate;
import org.junit.jupiter.api.Test;
import passbook.isl.IslUnionMap;
import passbook.scop.Access;

class DelicmExercisesTest {
  private static String home(String element) {
    return Exercises.SCALAR_HOME.judge(() -> element).toString();
  }

  /** Removes a write if a later one covers it before a read stops the search. */
  private static Grade removing(
      BiPredicate<Access, Access> covers, BiPredicate<Access, Access> stops) {
    return Exercises.NEEDLESS_WRITES.judge(
        accesses -> {
          Set<Integer> removed = new HashSet<>();
          for (int position = 0; position < accesses.size(); position++) {
            Access write = accesses.get(position);
            if (write.isWrite()
                && accesses.stream()
                    .skip(position + 1L)
                    .filter(later -> later.array().equals(write.array()))
                    .takeWhile(later -> later.isWrite() || !stops.test(later, write))
                    .anyMatch(later -> later.isWrite() && covers.test(later, write))) {
              removed.add(position);
            }
          }
          return removed;
        });
  }

  private static boolean covers(Access later, Access write) {
    return write.relation().isSubset(later.relation());
  }

  private static boolean overlaps(Access later, Access write) {
    return !write.relation().intersect(later.relation()).isEmpty();
  }

  @Test
  void anyHomeWithoutAConflictIsRight() {
    assertThat(home("C[i0 + 1]")).contains(": right.", "yours 0, built-in 0");
    assertThat(home("D[2 * i0]")).contains(": right.");
    assertThat(home("C[n]")).contains(": right.");
  }

  @Test
  void aHomeWhoseContentIsNeededIsWrong() {
    assertThat(home("B[i0]"))
        .contains("is not free", "reads %old", "gets %total(0,1), but should get %old(0)");
    assertThat(home("C[i0]")).contains("is not free", "reads %before");
    assertThat(home("D[i0]"))
        .contains("is not free", "MemRef_D[1]", "instead of its initial content");
    assertThat(home("C[i1]")).contains("each instance of Stmt_start");
  }

  @Test
  void aSharperRuleLeavesFewerWritesThanSimplify() {
    Grade plain = removing(DelicmExercisesTest::covers, (read, write) -> true);
    Grade sharp = removing(DelicmExercisesTest::covers, DelicmExercisesTest::overlaps);
    assertThat(plain.isRight()).isTrue();
    assertThat(sharp.isRight()).isTrue();
    Grade.Quality quality = sharp.qualities().get(0);
    assertThat(quality.yours())
        .isLessThan(plain.qualities().get(0).yours())
        .isLessThan(quality.builtIn());
  }

  @Test
  void removingANeededWriteIsShownASmallLoop() {
    assertThat(removing(DelicmExercisesTest::covers, (read, write) -> false).toString())
        .contains("Removing [0] changes the result", "1: x1 = A[i]");
    assertThat(removing(DelicmExercisesTest::overlaps, (read, write) -> true).toString())
        .contains("Removing [0] changes the result", "1: if (i < 2) A[i] = 2");
  }

  @Test
  void aLongLoopIsShrunk() {
    IslUnionMap ahead = IslUnionMap.parse("{ S[i] -> A[i + 1] }");
    Grade grade =
        removing(
            (later, write) -> covers(later, write) || write.relation().toUnion().isEqual(ahead),
            (read, write) -> true);
    assertThat(grade.toString()).contains("Removing [0]", "0: A[i + 1] = 1").doesNotContain("2: ");
  }

  @Test
  void removingNothingOrWhatIsNoWriteIsWrong() {
    assertThat(Exercises.NEEDLESS_WRITES.judge(accesses -> Set.of()).toString())
        .contains("You keep write 0");
    assertThat(Exercises.NEEDLESS_WRITES.judge(accesses -> Set.of(7)).toString())
        .contains("Position 7 is not a write");
  }

  @Test
  void ignoringReadsEarnsHalfAndAFixedSetNothing() {
    assertThat(Marks.of(removing(DelicmExercisesTest::covers, (read, write) -> false)))
        .isEqualTo("+-");
    assertThat(Marks.of(Exercises.NEEDLESS_WRITES.judge(accesses -> Set.of()))).isEqualTo("--");
    assertThat(Marks.of(Exercises.NEEDLESS_WRITES.judge(accesses -> Set.of(0)))).isEqualTo("--");
  }
}

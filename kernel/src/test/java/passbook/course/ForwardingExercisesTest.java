package passbook.course;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import org.junit.jupiter.api.Test;

class ForwardingExercisesTest {
  private static Grade reload(String left, String middle) {
    return Exercises.RELOAD_BY_HAND.judge(() -> Map.of("%left", left, "%middle", middle));
  }

  private static String recursive(BiPredicate<Map<String, List<String>>, String> answer) {
    return Exercises.RECURSIVE_PHIS.judge(answer).toString();
  }

  private static Set<String> reached(Map<String, List<String>> web, String phi, int rounds) {
    Set<String> seen = new HashSet<>(web.get(phi));
    for (int round = 1; round < rounds; round++) {
      List.copyOf(seen).forEach(value -> seen.addAll(web.getOrDefault(value, List.of())));
    }
    return seen;
  }

  private static boolean reachesWithoutMarks(
      Map<String, List<String>> web, String from, String to) {
    return web.getOrDefault(from, List.of()).stream()
        .anyMatch(value -> value.equals(to) || reachesWithoutMarks(web, value, to));
  }

  @Test
  void anyElementThatHoldsTheValueMayBeRead() {
    assertThat(reload("B[i0]", "A[i0 + 1]").isRight()).isTrue();
    assertThat(reload("MemRef_B[i0]", "B[1 + i0]").isRight()).isTrue();
  }

  @Test
  void anOverwrittenOrNeighbouringElementIsShownItsFirstWrongRead() {
    assertThat(reload("A[i0]", "A[i0 + 1]").toString())
        .contains("A[i0] does not always hold %left", "Stmt_smooth[1] reads %left");
    assertThat(reload("A[i0]", "A[i0 + 1]").toString())
        .contains(
            "gets %three(0), but should get %second",
            "ends as a wrong %three(1) instead of %three(1)");
    assertThat(reload("B[i0]", "B[-1+i]").toString())
        .contains("B[i0 - 1] does not always hold %middle", "gets the initial content of");
  }

  @Test
  void whatIsNoElementIsExplained() {
    assertThat(reload("B", "").toString()).contains("is not an element");
    assertThat(reload("left__phi[]", "").toString()).contains("no array left__phi");
    assertThat(reload("B[q]", "").toString()).contains("its counters [i0]");
    assertThat(reload("B[i]", "B[i - 1]").toString()).contains("does not always hold %middle");
    assertThat(reload("B[i0 * i0]", "").toString()).contains("must be affine");
    assertThat(reload("B[i0][0]", "").toString()).contains("wrong number of subscripts");
    assertThat(Exercises.RELOAD_BY_HAND.judge(Map::of).toString()).contains("no element for");
  }

  @Test
  void aSearchForThePhiItselfIsRight() {
    assertThat(recursive((web, phi) -> reached(web, phi, web.size()).contains(phi)))
        .contains(": right.");
  }

  @Test
  void aSearchThatStopsEarlyIsShownTheShortestCycleThatItMisses() {
    assertThat(recursive((web, phi) -> false)).endsWith("The web:\n    %p1 = phi(%x, %p1)");
    assertThat(recursive((web, phi) -> web.get(phi).contains(phi))).contains("in round 2");
    assertThat(recursive((web, phi) -> reached(web, phi, 6).contains(phi))).contains("in round 7");
  }

  @Test
  void reachingACycleIsNotLyingOnOne() {
    String grade =
        recursive(
            (web, phi) ->
                reached(web, phi, web.size()).stream()
                    .filter(web::containsKey)
                    .anyMatch(other -> reached(web, other, web.size()).contains(other)));
    assertThat(grade).contains("never brings it back").doesNotContain("%p3");
  }

  @Test
  void aMistakeOnALargeWebIsShrunk() {
    String grade =
        recursive(
            (web, phi) -> web.get(phi).size() == 2 && reached(web, phi, web.size()).contains(phi));
    assertThat(grade.lines().filter(line -> line.contains("= phi("))).hasSize(1);
  }

  @Test
  void aSearchWithoutMarksFailsCleanly() {
    assertThat(recursive((web, phi) -> reachesWithoutMarks(web, phi, phi)))
        .contains("StackOverflowError", "%p2 = phi(");
  }

  @Test
  void onePhiOrOneShapeOfWebEarnsAPart() {
    assertThat(Marks.of(reload("A[i0]", "A[i0 + 1]"))).isEqualTo("-+");
    assertThat(Marks.of(reload("A[2 * i0]", "B[0]"))).isEqualTo("--");
    assertThat(recursive((web, phi) -> true)).contains(": wrong.");
    assertThat(recursive((web, phi) -> false)).contains(": wrong.");
    assertThat(recursive((web, phi) -> reached(web, phi, web.size()).containsAll(web.keySet())))
        .contains(": partly right.");
  }
}

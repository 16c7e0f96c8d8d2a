package passbook.course;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.function.BiPredicate;
import org.junit.jupiter.api.Test;
import passbook.frontend.jvm.JavaProgram;
import passbook.graph.Graph;
import passbook.graph.Location;
import passbook.graph.Node;
import passbook.graph.Opcode;
import passbook.source.SourceText;

class FloatingReadExercisesTest {
  private static boolean writes(Node node, Location location) {
    return node.is(Opcode.WRITE) && node.location().equals(location);
  }

  private static String killRule(BiPredicate<Node, Location> rule) {
    return Exercises.KILL_RULE.judge(rule).toString();
  }

  private static String pour(String body) {
    String source =
        "class Pour { static Error unanswered() { return null; }"
            + " static int twice(int x, int n) { return n > 31 ? 0 : x << n; }"
            + " static void slow(int[] a, int[] b, int n) { while (n-- > 0) b[0] += a[0]; }"
            + " static void hide(int[] a, int[] b, int n) { new Pour(a, b, n); }"
            + " Pour(int[] a, int[] b, int n) { slow(a, b, n); }"
            + (" static void pour(int[] from, int[] to, int n) { " + body + " } }");
    Graph graph = JavaProgram.compile(new SourceText("Pour.java", source)).graph("pour");
    return Exercises.FEWER_READS.judge(graph).toString();
  }

  @Test
  void aPreciseKillRuleSavesReads() {
    Grade grade =
        Exercises.KILL_RULE.judge(
            (node, location) -> node.is(Opcode.CALL) || writes(node, location));
    assertThat(grade.isRight()).as("%s", grade).isTrue();
    assertThat(grade.qualities().get(0).yours()).isLessThan(grade.qualities().get(0).builtIn());
  }

  @Test
  void aKillRuleMustKnowOfCalls() {
    assertThat(killRule(FloatingReadExercisesTest::writes))
        .contains(
            "no node of callee kills Box.a", "returned 0, but should have returned 1", "touch");
  }

  @Test
  void aKillRuleMustTellLocationsApart() {
    assertThat(killRule((node, location) -> node.is(Opcode.CALL) || node.is(Opcode.WRITE)))
        .contains("kills Box.b, but callee cannot change it");
  }

  @Test
  void acceptsPouringWithALoopOrWithout() {
    assertThat(
            pour(
                "int step = from[0], sum = to[0];"
                    + " for (int i = 0; i < n; i++) sum += from == to ? sum : step; to[0] = sum;"))
        .contains(": right");
    assertThat(
            pour(
                "if (n <= 0) return; if (from != to) to[0] += n * from[0];"
                    + " else to[0] = n > 31 ? 0 : to[0] << n;"))
        .contains(": right");
  }

  @Test
  void rejectsPouringThatIgnoresAliasesOrSavesNothing() {
    assertThat(pour("if (n > 0) to[0] += n * from[0];")).contains("from == to", "should end as");
    assertThat(pour("for (int i = 0; i < n; i++) to[0] += from[0];")).contains("the limit is 10");
  }

  @Test
  void equalValuesOrLengthsDoNotMakeTwoArraysOne() {
    String rest = ") to[0] = twice(to[0], Math.max(n, 0)); else to[0] += Math.max(n, 0) * from[0];";
    assertThat(pour("if (from == to" + rest)).contains(": right");
    assertThat(pour("if (from[0] == to[0]" + rest)).contains("two arrays", "should end as");
    assertThat(pour("if (from.length == to.length" + rest)).contains("two arrays");
  }

  @Test
  void readsCannotBeHidden() {
    assertThat(pour("slow(from, to, n);")).contains("the limit is 10");
    assertThat(pour("Runnable loop = () -> slow(from, to, n); loop.run();"))
        .contains("cannot be counted");
    assertThat(pour("hide(from, to, n);")).contains("cannot be counted");
    assertThat(pour("while (n-- > 0) java.util.Arrays.fill(to, 0, 1, 1);"))
        .contains("cannot be counted");
  }

  @Test
  void aCallKillsEveryLocation() {
    for (String spared : List.of("Box.a", "Box.b", "Bag.a", "Box.count", "int[]", "long[]")) {
      assertThat(
              killRule(
                  (node, location) ->
                      (node.is(Opcode.CALL) && !location.toString().equals(spared))
                          || writes(node, location)))
          .contains("no node of callee kills " + spared);
    }
  }

  @Test
  void aStubbedMethodIsUnanswered() {
    assertThatThrownBy(() -> pour("throw unanswered();")).isInstanceOf(Unanswered.class);
  }

  @Test
  void theEasyCaseEarnsAPartAndDoingNothingNone() {
    assertThat(killRule(FloatingReadExercisesTest::writes)).contains(": partly right.");
    assertThat(killRule((node, location) -> true)).contains(": wrong.");
    assertThat(killRule((node, location) -> false)).contains(": wrong.");
    assertThat(pour("if (n > 0) to[0] += n * from[0];")).contains("1 of 1: Two arrays", "0 of 2");
    assertThat(pour("while (n-- > 0) to[0] += from[0];")).contains(": wrong.");
    assertThat(pour("")).contains(": wrong.");
  }
}

package passbook.course;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import passbook.graph.Graph;
import passbook.notebook.Passbook;

class GraphExercisesTest {
  private static final String FIBONACCI =
      """
      graph static fibonacci(int): int
        entry = start
        n = parameter.int 0
        zero = constant 0
        one = constant 1
        header = merge after entry, body
        i = phi.int (zero, nextI)
        a = phi.int (zero, b)
        b = phi.int (one, sum)
        test = if lt int (i, n)
        body = arm 0 after test
        sum = add.int (a, b)
        nextI = add.int (i, one)
        exit = arm 1 after test
        done = return (a)
      """;

  @Test
  void clampMayBranchOrCall() {
    assertThat(clamp("x < low ? low : x > high ? high : x").isRight()).isTrue();
    assertThat(clamp("Math.min(high, Math.max(low, x))").isRight()).isTrue();
  }

  @Test
  void aWrongClampGetsItsArguments() {
    assertThat(clamp("x").toString()).contains("f(0, 2, 5) should return 2, but it returned 0");
    assertThat(clamp("x < low ? low : x").toString()).contains("f(9, 2, 5) should return 5");
    assertThat(clamp("x > 0 ? 1 : 1 / (x - x)").isRight()).isFalse();
    assertThat(Exercises.CLAMP_GRAPH.judge(graph("int f(int x) { return x; }")).toString())
        .contains("three int parameters");
  }

  @Test
  void runningTotalsAreJudgedByTheResultAndTheArray() {
    assertThat(totals("i < a.length; i++) a[i] = t += a[i];").isRight()).isTrue();
    assertThat(totals("i < a.length; i++) t += a[i];").toString())
        .contains("should leave [1, 3, 6], but it left [1, 2, 3]");
    assertThat(totals("i <= a.length; i++) a[i] = t += a[i];").toString())
        .contains("ArrayIndexOutOfBounds");
    assertThat(totals("i < a.length; ) a[i] = t += a[i];").toString()).contains("still running");
  }

  @Test
  void fibonacciMustVerifyAndRun() {
    assertThat(fibonacci(FIBONACCI).isRight()).isTrue();
    assertThat(fibonacci(FIBONACCI.replace("(zero, b)", "(zero, sum)")).toString())
        .contains("fibonacci(2) should return 1, but it returned 2");
    assertThat(fibonacci(FIBONACCI.replace("(one, sum)", "(sum, one)")).toString())
        .contains("wrong", "graph:");
  }

  @Test
  void halfAGraphEarnsHalf() {
    assertThat(Marks.of(clamp("x"))).isEqualTo("--");
    assertThat(Marks.of(clamp("low"))).isEqualTo("--");
    assertThat(Marks.of(clamp("x < low ? low : x"))).isEqualTo("+-");
    assertThat(Marks.of(clamp("x > high ? high : x"))).isEqualTo("-+");
    assertThat(Marks.of(totals("i < a.length; i++) {}"))).isEqualTo("--");
    assertThat(Marks.of(totals("i < a.length; i++) t += a[i];"))).isEqualTo("+-");
  }

  private static Grade clamp(String result) {
    return Exercises.CLAMP_GRAPH.judge(
        graph("int f(int x, int low, int high) { return " + result + "; }"));
  }

  private static Grade totals(String loop) {
    return Exercises.RUNNING_TOTALS_GRAPH.judge(
        graph("int f(int[] a) { int t = 0; for (int i = 0; " + loop + " return t; }"));
  }

  private static Grade fibonacci(String text) {
    return Exercises.FIBONACCI_TEXT.judge(() -> text);
  }

  private static Supplier<Graph> graph(String source) {
    return () -> Passbook.graph(source, "f");
  }
}

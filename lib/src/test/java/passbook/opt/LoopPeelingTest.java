package passbook.opt;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import passbook.experiment.Options;
import passbook.experiment.Pipeline;
import passbook.experiment.Programs;
import passbook.experiment.Runs;
import passbook.graph.Graph;
import passbook.graph.Opcode;
import passbook.graph.Program;
import passbook.graph.Schedule;
import passbook.option.Option;
import passbook.run.Outcome;
import passbook.source.SourceText;

class LoopPeelingTest {
  private static final Program PROGRAM =
      Programs.parse(
          new SourceText(
              "Box.java",
              """
      class Box {
        int a = 3;
        static int sum(Box box, int n) {
          int s = 0;
          for (int i = 0; i < n; i++)
            s += box.a;
          return s;
        }
        static Box make() { return new Box(); }
        static void multiply(double[][] left, double[][] right, double[][] result, int size) {
          for (int row = 0; row < size; row++)
            for (int column = 0; column < size; column++) {
              double dot = 0;
              for (int k = 0; k < size; k++) dot += left[row][k] * right[k][column];
              result[row][column] = dot;
            }
        }
        static int locked(int[] all, int n) {
          int s = 0;
          while (n-- > 0) synchronized (all) { if (all[0] < s) break; s += all[n]; }
          return Thread.holdsLock(all) ? -1 : s;
        }
        static int retried(int[] all, int n) {
          while (true) {
            int length = all.length;
            try { return new StringBuilder(all[n] + length).capacity(); }
            catch (IndexOutOfBoundsException e) { n--; }
          }
        }
        static int handled(int[] all, int n) {
          int s = 0;
          try { for (int i = 0; i < n; i++) s += all[i]; }
          catch (RuntimeException e) { return e.getClass().getName().length() - s; }
          return s;
        }
      }"""));

  private static Graph graph(String source) {
    return Programs.parse(new SourceText("A.java", "class A { " + source + " }")).graph("f");
  }

  private static Schedule peeled(Graph graph) {
    return Pipeline.schedule(graph, Feature.PEEL);
  }

  @Test
  void anInvariantFieldIsReadOnceAndNotAtAllIfTheLoopNeverRuns() {
    Graph graph = PROGRAM.graph("sum");
    Object box = Runs.run(Pipeline.schedule(PROGRAM.graph("make"))).value();
    assertThat(Runs.run(Pipeline.schedule(graph), box, 1000).reads()).isEqualTo(1000);
    Outcome outcome = Runs.run(peeled(graph), box, 1000);
    assertThat(outcome.value()).isEqualTo(3000);
    assertThat(outcome.reads()).isEqualTo(1);
    assertThat(Runs.run(peeled(graph), null, 0).value()).isEqualTo(0);
    assertThat(Runs.run(peeled(graph), null, 1).thrown()).isInstanceOf(NullPointerException.class);
  }

  @Test
  void aMatrixProductReadsAboutHalfAsMuch() {
    double[][] matrix = new double[20][20];
    for (int cell = 0; cell < 400; cell++) {
      matrix[cell / 20][cell % 20] = cell % 7;
    }
    double[][] expected = new double[20][20];
    double[][] actual = new double[20][20];
    Graph graph = PROGRAM.graph("multiply");
    assertThat(Runs.run(Pipeline.schedule(graph), matrix, matrix, expected, 20).reads())
        .isGreaterThan(60_000);
    assertThat(Runs.run(peeled(graph), matrix, matrix, actual, 20).reads())
        .isLessThanOrEqualTo(35_000);
    assertThat(actual).isDeepEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(strings = {"locked", "retried", "handled"})
  void locksAndHandlersActAsBeforeOnAnyTurn(String method) {
    Graph graph = PROGRAM.graph(method);
    Schedule plain = Pipeline.schedule(graph);
    for (Option[] options :
        List.of(
            new Option[] {Feature.PEEL},
            new Option[] {Feature.PEEL, Feature.FRAME_STATES, Feature.INLINE})) {
      Schedule peeled = Pipeline.schedule(graph, options);
      assertThat(peeled.graph().nodes(Opcode.BOUNDS_CHECK))
          .hasSizeGreaterThan(plain.graph().nodes(Opcode.BOUNDS_CHECK).size());
      for (int[] all : new int[][] {null, {-1}, {2, 3, 4}}) {
        for (int n = 0; n < 5; n++) {
          assertThat(result(Runs.run(peeled, all, n))).isEqualTo(result(Runs.run(plain, all, n)));
        }
      }
    }
  }

  private static String result(Outcome outcome) {
    return outcome.value() + " " + (outcome.thrown() == null ? "" : outcome.thrown().getClass());
  }

  @Test
  void theFirstTurnKeepsItsLinesAndLendsNoNameToARead() {
    assertThat(peeled(PROGRAM.graph("sum")).toString())
        .contains("// if (0 < n) (line 5)", "// box.a (line 6)", "// s = s + box.a (line 6)");
  }

  @Test
  void aDeepNestDoesNotDoubleAtEachLevel() {
    StringBuilder nest = new StringBuilder();
    for (int level = 0; level < 30; level++) {
      nest.append("for (int i# = 0; i# < n; i#++) { s += s / (n + #);".replace("#", "" + level));
    }
    assertThat(
            growth(
                graph(
                    "static int f(int n) { int s = 1; " + nest + "}".repeat(30) + " return s; }")))
        .isBetween(1, 600);
  }

  @Test
  void aBigLoopIsLeftAloneAndManySmallOnesShareABudget() {
    String method = "static int f(int n, int[] all) { int s = 1; %s return s; }";
    assertThat(
            growth(graph(method.formatted("while (n-- > 0) {" + "s += all[s];".repeat(100) + "}"))))
        .isZero();
    assertThat(
            growth(graph(method.formatted("for (int i = 0; i < n; i++) s += all[i];".repeat(600)))))
        .isBetween(1000, 4000);
  }

  private static int growth(Graph graph) {
    Graph canonical = new Canonicalizer().run(graph);
    return new LoopPeeling().run(canonical).nodes().size() - canonical.nodes().size();
  }

  @Test
  void aGraphWhoseReadsAlreadyFloatIsPeeledToo() {
    Graph floating = Pipeline.prepare(PROGRAM.graph("sum"), Options.DEFAULT);
    Schedule schedule = peeled(floating);
    assertThat(schedule.blocks().loops().depth(schedule.why("box.a").decision().chosen())).isZero();
  }

  @Test
  void aBrilCellIsReadOnceUnlessTheLoopMayFreeIt() {
    String source =
        """
        @sum(cell: ptr<int>, other: ptr<int>, n: int): int {
          s: int = const 0;
        .test:
          more: bool = lt s n;
          br more .turn .done;
        .turn:
          x: int = load cell;
          s: int = add s x;
          %s
          jmp .test;
        .done:
          ret s;
        }""";
    Graph kept = Programs.parse(new SourceText("a.bril", source.formatted(""))).graph("sum");
    Schedule schedule = peeled(kept);
    assertThat(schedule.blocks().loops().depth(schedule.why("x").decision().chosen())).isZero();
    assertThat(
            growth(
                Programs.parse(new SourceText("a.bril", source.formatted("free other;")))
                    .graph("sum")))
        .isZero();
  }
}

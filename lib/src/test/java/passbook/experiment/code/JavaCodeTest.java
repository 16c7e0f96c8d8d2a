package passbook.experiment.code;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import passbook.experiment.JavaScops;
import passbook.experiment.NestArguments;
import passbook.experiment.Pipeline;
import passbook.experiment.Programs;
import passbook.experiment.RandomJavaNests;
import passbook.experiment.Runs;
import passbook.experiment.ZonePipeline;
import passbook.frontend.jvm.MethodSource;
import passbook.frontend.llvm.LlvmReader;
import passbook.graph.Graph;
import passbook.graph.Program;
import passbook.loop.RandomTransformations;
import passbook.loop.Transformations;
import passbook.scop.Scop;
import passbook.scop.detect.Scops;
import passbook.source.SourceText;

class JavaCodeTest {
  private static final SourceText ORDINARY =
      SourceText.read(Path.of("src/test/resources/nests/Ordinary.java"));
  private static final SourceText TEXTBOOK = SourceText.read(Path.of("../datasets/LoopNests.java"));

  private static Scop afterZones(Scop scop) {
    return ZonePipeline.run(scop, ZonePipeline.DEFAULT)
        .get(ZonePipeline.DEFAULT.size() - 1)
        .after();
  }

  private static List<Method> methodsOf(String text, String type) throws Exception {
    return Stream.of(
            Programs.parse(new SourceText(type + ".java", text))
                .running()
                .load(type)
                .getDeclaredMethods())
        .filter(method -> !Modifier.isPrivate(method.getModifiers()))
        .sorted(Comparator.comparing(Method::getName))
        .toList();
  }

  /** Returns how often a guard held on distinct arrays of the largest size. */
  private static int agreeOnJvm(String before, String after, String type, int... sizes)
      throws Exception {
    List<Method> originals = methodsOf(before, type);
    List<Method> generated = methodsOf(after, type);
    int held = 0;
    for (int index = 0; index < originals.size(); index++) {
      Method original = originals.get(index);
      for (int n : sizes) {
        for (NestArguments shape : NestArguments.values()) {
          for (int seed = 0; seed < (n < 10 ? 4 : 1); seed++) {
            assertThat(NestArguments.onJvm(generated.get(index), shape.of(original, n, seed)))
                .as(
                    "%s on %s arrays, n = %d, seed %d, in%n%s",
                    original.getName(), shape, n, seed, after)
                .isEqualTo(NestArguments.onJvm(original, shape.of(original, n, seed)));
          }
        }
      }
      Method guard =
          generated
              .get(index)
              .getDeclaringClass()
              .getDeclaredMethod(original.getName() + "Guard", original.getParameterTypes());
      Object[] distinct = NestArguments.DISTINCT.of(original, sizes[sizes.length - 1], 0);
      held += NestArguments.onJvm(guard, distinct).startsWith("[true") ? 1 : 0;
    }
    return held;
  }

  @Test
  void whatStudentsWriteIsGeneratedAnewAndDoesTheSame() throws Exception {
    OptimizedFile file = OptimizedFile.of(ORDINARY, false);
    assertThat(agreeOnJvm(ORDINARY.text(), file.text(), "Ordinary", 0, 1, 2, 3, 7, 70))
        .isEqualTo(methodsOf(ORDINARY.text(), "Ordinary").size());
  }

  @Test
  void textbookNestsAreReorderedWhereThatPaysAlsoOnAllCores() throws Exception {
    OptimizedFile file = OptimizedFile.of(TEXTBOOK, true);
    assertThat(
            file.methods().stream()
                .filter(method -> !method.reordered())
                .map(each -> each.method().name()))
        .containsExactly("matrixTimesVector", "longestCommon");
    assertThat(file.text()).contains(".parallel().forEach(");
    assertThat(agreeOnJvm(TEXTBOOK.text(), file.text(), "LoopNests", 0, 1, 3, 70)).isEqualTo(12);
    assertThat(OptimizedFile.of(new SourceText("Again.java", file.text()), false).text())
        .isEqualTo(file.text());
  }

  @Test
  void randomNestsInRandomLegalOrdersGiveTheJvmsResult() throws Exception {
    int count = Integer.getInteger("passbook.nests", 10);
    long first = Long.getLong("passbook.seed", 0);
    SourceText source = RandomJavaNests.generate(first, count);
    Program program = Programs.parse(source);
    StringBuilder generated = new StringBuilder("public class Nests {\n");
    for (long seed = first; seed < first + count; seed++) {
      Graph graph = program.graph("nest" + seed);
      Scop scop = JavaScops.of(graph);
      Scop changed = RandomTransformations.legal(seed % 3 == 0 ? scop : afterZones(scop), seed, 2);
      generated
          .append(
              MethodTexts.inPlace(
                  changed, MethodSource.find(graph, source.text()).orElseThrow(), seed % 4 == 1))
          .append('\n');
    }
    assertThat(agreeOnJvm(source.text(), generated + "}", "Nests", 0, 1, 2, 3, 9))
        .isGreaterThan(count / 2);
  }

  @Test
  void theProductReadsAsIfWrittenByHand() {
    Scop product = JavaScops.of(Programs.parse(TEXTBOOK).graph("matrixProduct"));
    assertThat(
            JavaCode.of(new Transformations(afterZones(product)).interchange("j", "k")).toString())
        .contains(
            """
                for (int k = 0; k < n; k++) {
                  double aValue = aRow[k];
                  double[] bRow = b[k];
                  for (int j = 0; j < n; j++) { // parallel
                    cRow2[j] += aValue * bRow[j];
                  }
                }
            """)
        .contains(
            "private static void matrixProductOriginal(int n, double[][] a, double[][] b, double[][] c) {");
  }

  private static String optimised(String method) {
    Graph graph = Programs.parse(new SourceText("Nest.java", method)).graph("nest");
    return JavaCode.of(ZonePipeline.optimize(JavaScops.of(graph)).after()).toString();
  }

  @Test
  void anExpandedSumLeavesABareInnerLoopAndIsStillCarried() {
    assertThat(
            optimised(
                """
        static void nest(int n, int[][] a, short[] means) {
          for (int j = 0; j < n; j++) {
            int sum = 0;
            for (int i = 0; i < n; i++) sum += a[i][j];
            means[j] = (short) (sum / n);
          }
        }"""))
        .contains(
            """
              for (int i = 0; i < n; i++) {
                int[] aRow = a[i];
                for (int j = 0; j < n; j++) { // parallel
                  sumArray[j] += aRow[j];
                }
              }
            """);
  }

  @Test
  void aRunningSumDownEachColumnNeedsOneElementAColumn() {
    assertThat(
            optimised(
                """
        static void nest(int n, long[][] a) {
          for (int j = 0; j < n; j++) {
            long run = 0;
            for (int i = 0; i < n; i++) a[i][j] = run += a[i][j];
          }
        }"""))
        .contains("runArray[j]")
        .doesNotContain("new long[n <= 0 ? 0 : n][");
  }

  @Test
  void aNestThatIsTiledByHandKeepsItsTiles() {
    assertThat(
            optimised(
                """
        static void nest(int n, int[][] a) {
          for (int block = 0; block < n; block += 8)
            for (int j = block; j < block + 8 && j < n; j++)
              for (int i = 0; i < n; i++) a[i][j]++;
        }"""))
        .containsSubsequence("int block = 0", "int i = 0", "int j = block", "nestGuard(int")
        .doesNotContain("Tile");
  }

  @Test
  void aVariableIsOneVariableAndForEachCountsByItsElement() {
    assertThat(
            optimised(
                """
        static int nest(int[][] table) {
          int total = 0;
          for (int[] row : table) for (int cell : row) total += cell;
          return total;
        }"""))
        .contains("int total = 0;\n  for (int rowIndex = 0;", "total += tableRow[cellIndex];")
        .doesNotContain("total2");
  }

  @Test
  void aNarrowCounterThatWrapsRoundRunsTheOriginal() {
    String text =
        "static void nest(int n, int[] a) { for (byte i = 126; i < n; i++) a[i - 126]++; }";
    JavaCode code =
        JavaCode.of(JavaScops.of(Programs.parse(new SourceText("Nest.java", text)).graph("nest")));
    code.call(127, new int[9]);
    assertThatThrownBy(() -> code.call(128, new int[9]))
        .isInstanceOf(ArrayIndexOutOfBoundsException.class);
  }

  @Test
  void generatedCodeGoesOnToTheScheduler() {
    JavaCode code =
        JavaCode.of(
            ZonePipeline.optimize(JavaScops.of(Programs.parse(TEXTBOOK).graph("columnMeans")))
                .after());
    double[] means = new double[2];
    Runs.run(Pipeline.schedule(code.graph()), 2, new double[][] {{1, 2}, {3, 8}}, means);
    assertThat(means).containsExactly(2, 5);
  }

  @Test
  void aCallReadsAndWritesTheRealFieldsAndFallsBackOnTheRealMethod() throws Exception {
    String text =
        """
        class Account {
          long[] entries = {1, 2, 3};
          int count = 2;
          long balance = 10;

          long settle(int fee) {
            for (int i = 0; i < count; i++) balance += entries[i] - fee;
            return balance;
          }
        }""";
    Program program = Programs.parse(new SourceText("Account.java", text));
    JavaCode code = JavaCode.of(JavaScops.of(program.graph("settle")));
    var maker = program.running().load("Account").getDeclaredConstructor();
    var count = program.running().load("Account").getDeclaredField("count");
    maker.setAccessible(true);
    count.setAccessible(true);
    Object account = maker.newInstance();
    assertThat(code.toString()).contains("this.balance += this.entries[i] - ");
    assertThat(List.of(code.call(account, 1), code.call(account, 0))).containsExactly(11L, 14L);
    count.set(account, 4);
    assertThatThrownBy(() -> code.call(account, 0))
        .isInstanceOf(ArrayIndexOutOfBoundsException.class);
    count.set(account, 0);
    assertThat(code.call(account, 0)).isEqualTo(20L);
  }

  @Test
  void aSizeAtWhichTheNewLoopsWouldOverflowRunsTheOriginal() {
    String text =
        """
        static int last(int n, int[] seen) {
          int count = 0;
          for (int i = n - 3; i < n; i++) { seen[0] = i; count++; }
          return count;
        }""";
    Scop scop = JavaScops.of(Programs.parse(new SourceText("Last.java", text)).graph("last"));
    JavaCode code = JavaCode.of(new Transformations(scop).tile(64, List.of("i")));
    for (int n : new int[] {5, Integer.MAX_VALUE, Integer.MIN_VALUE + 3, 1 << 29, (1 << 30) + 1}) {
      int[] seen = new int[1];
      assertThat(List.of(code.call(n, seen), seen[0])).containsExactly(3, n - 1);
    }
  }

  @Test
  void aScopOfCBecomesAMethodOverItsArraysAndParameters() {
    Scop scop =
        Scops.detect(LlvmReader.read(SourceText.read(Path.of("../datasets/lower-solve.ll"))))
            .scops()
            .get(0);
    JavaCode code = JavaCode.of(afterZones(scop));
    assertThat(code.toString())
        .startsWith("static void lower_solve(long n, double[][] L, double[][] B) {");
    double[][] found = matrix(1);
    double[][] expected = matrix(1);
    code.call(5, matrix(2), found);
    double[][] lower = matrix(2);
    for (int column = 0; column < 5; column++) {
      for (int i = 0; i < 8; i++) {
        for (int k = 0; k < i; k++) {
          expected[i][column] -= lower[i][k] * expected[k][column];
        }
        expected[i][column] /= lower[i][i];
      }
    }
    assertThat(found).isDeepEqualTo(expected);
    assertThatThrownBy(() -> code.call(9, matrix(2), matrix(1)))
        .isInstanceOf(ArrayIndexOutOfBoundsException.class);
  }

  @Test
  void aVariableOfSeveralCellsIsAssignedOnce() {
    Scop scop =
        Scops.detect(LlvmReader.read(SourceText.read(Path.of("../datasets/matrix-vector.ll"))))
            .scops()
            .get(0);
    assertThat(JavaCode.of(scop).toString()).doesNotContainPattern("(?m)^( *\\w+ = \\w+;)\\n\\1$");
  }

  private static double[][] matrix(long seed) {
    Random random = new Random(seed);
    return Stream.generate(() -> random.doubles(8, 1, 2).toArray())
        .limit(8)
        .toArray(double[][]::new);
  }
}

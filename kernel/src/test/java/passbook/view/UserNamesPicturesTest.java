package passbook.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static passbook.notebook.Passbook.chart;
import static passbook.notebook.Passbook.compare;
import static passbook.notebook.Passbook.dataset;
import static passbook.notebook.Passbook.delicm;
import static passbook.notebook.Passbook.forward;
import static passbook.notebook.Passbook.forwardingSteps;
import static passbook.notebook.Passbook.graph;
import static passbook.notebook.Passbook.normalisationSteps;
import static passbook.notebook.Passbook.picture;
import static passbook.notebook.Passbook.scop;
import static passbook.notebook.Passbook.simplify;
import static passbook.notebook.Passbook.sourceView;
import static passbook.notebook.Passbook.zones;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import passbook.frontend.llvm.CCompiler;
import passbook.scop.Scop;
import passbook.source.SourceText;
import passbook.zone.Zones;

/** Pictures of the user's code have the user's names. */
class UserNamesPicturesTest {

  private static final Pattern PROSE = Pattern.compile("[a-z]+[,;:]? [a-z]+[,;:]? [a-z]+");
  private static final Pattern COMPILERS_NAME =
      Pattern.compile("%[\\w.]|@|Stmt_|MemRef|Val_|\\b[ip]_?\\d\\b|for[._]|_[cd]\\d|->");

  /** What the chart says in words of its own. */
  private static final String VOCABULARY =
      "Zones of at loops statement line lines normalised PHI initial new final for and read write known content";

  private static final String IN_C =
      """
      void times(int rows, int columns, double M[restrict rows][columns], double *restrict v,
                 double *restrict out) {
        for (int r = 0; r < rows; r++) {
          double total = 0;
          for (int c = 0; c < columns; c++)
            total += M[r][c] * v[c];
          out[r] = total;
        }
      }
      """;

  private static final String IN_JAVA =
      """
      class Products {
        static void clear(double[] out) {
          double total = 0;
          out[0] = total;
        }

        static void times(double[][] M, double[] v, double[] out) {
          for (int r = 0; r < M.length; r++) {
            double total = 0;
            for (int c = 0; c < v.length; c++)
              total += M[r][c] * v[c];
            out[r] = total;
          }
        }
      }
      """;

  @Test
  void theChartOfAProductInJavaHasOnlyTheUsersNames() {
    Zones zones = zones(scop(graph(IN_JAVA, "times")));
    Picture chart = chart(zones);
    assertThat(chart(zones, Map.of("v.length", 1)).text()).contains("v.length = 1");
    assertOnlyNamesOf(IN_JAVA, chart);
    assertThat(Svg.labels(chart)).containsSubsequence("line 9", "double total = 0;");
  }

  @Test
  void theChartOfAProductInCHasOnlyTheUsersNames() {
    assumeTrue(CCompiler.find().isPresent() || "true".equals(System.getenv("CI")), "needs LLVM");
    assertOnlyNamesOf(IN_C, chart(zones(scop(new SourceText("times.c", IN_C)))));
  }

  private static void assertOnlyNamesOf(String source, Picture chart) {
    List<String> shown = Svg.labels(chart);
    assertThat(shown)
        .contains(
            "total += M[r][c] * v[c];",
            "r = 1",
            "c = 1",
            "M[1][1]",
            "PHI total",
            "total(0,1)",
            "new total(0,1)");
    assertThat(shown).noneMatch(COMPILERS_NAME.asPredicate());
    assertThat(
            shown.stream()
                .filter(PROSE.asPredicate().negate())
                .flatMap(UserNamesPicturesTest::words))
        .isSubsetOf(words(source + VOCABULARY).toList());
  }

  @Test
  void noPictureOfAKernelHasTheCompilersNames() {
    for (String kernel : List.of("gemm.ll", "cheapest-path.ll")) {
      Scop scop = scop(dataset(kernel));
      Scop mapped = delicm(scop).after();
      List<Picture> pictures =
          new ArrayList<>(
              List.of(
                  picture(scop),
                  sourceView(scop),
                  picture(forward(scop)),
                  picture(delicm(scop)),
                  chart(delicm(scop)),
                  picture(simplify(mapped)),
                  compare(scop, mapped)));
      for (Stepper stepper : List.of(normalisationSteps(scop), forwardingSteps(scop))) {
        for (int step = 1; step <= stepper.size(); step++) {
          assertThat(stepper.caption(step)).doesNotContainPattern(COMPILERS_NAME);
        }
        pictures.add(stepper.step(2));
      }
      assertThat(pictures.stream().flatMap(picture -> Svg.labels(picture).stream()))
          .isNotEmpty()
          .noneMatch(COMPILERS_NAME.asPredicate());
    }
  }

  @Test
  void theSourceViewPutsEachStatementUnderItsLine() {
    assertThat(sourceView(scop(dataset("upper-solve.ll"))).text().replaceAll(" +", " "))
        .contains(
            " 6 rest -= U[i][j] * x[j];\n line 6 runs for 0 <= i < 9 and i < j < 10\n reads PHI rest\n reads U[i][j]\n");
    assertThat(String.join(" ", Svg.labels(sourceView(scop(dataset("atax.ll"))))))
        .contains("not at hand", "Stmt_dot runs for");
  }

  private static Stream<String> words(String text) {
    return Pattern.compile("\\b[A-Za-z_]\\w*").matcher(text).results().map(MatchResult::group);
  }
}

package passbook.scop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import passbook.frontend.llvm.CCompiler;
import passbook.frontend.llvm.LlvmReader;
import passbook.isl.IslMap;
import passbook.scop.detect.Detection;
import passbook.scop.detect.Scops;
import passbook.source.SourceText;
import passbook.verify.scop.ScopVerifier;

class UserNamesTest {
  private static final String STRIDED =
      """
      void strided(int n, int m, double A[restrict n][m], double *restrict x, double *restrict y) {
        for (int i = 1; i < n; i++) {
          double sum = 0;
          for (int k = m - 1; k >= 0; k -= 2)
            sum += A[i][k] * x[k];
          y[i] = sum;
        }
      }
      """;

  @Test
  void countersStartAndStepAsInTheSource() {
    Scop scop = compiled(STRIDED).scops().get(0);
    UserNames names = UserNames.of(scop);
    Statement body = names.findStatement("line 5").orElseThrow();
    assertThat(names.text(body)).isEqualTo("sum += A[i][k] * x[k];");
    assertThat(names.counters(body)).containsExactly("i", "k");
    UserNames.Counter inner = names.counter(body.loops().get(1));
    assertThat(inner.step()).isEqualTo(-2);
    assertThat(inner.values().isEqual(IslMap.parse("[m] -> { [a, b] -> [m - 1 - 2b] }"))).isTrue();
    assertThat(names.instance(body, List.of(0L, 2L), Map.of("n", 3L, "m", 8L)))
        .isEqualTo("line 5 (i = 1, k = 3)");
    assertThat(targets(names, body))
        .containsExactlyInAnyOrder("PHI sum", "PHI sum", "PHI final sum", "A[i][k]", "x[k]");
    assertThat(names.text(scop.statements().get(0))).isEqualTo("double sum = 0;");
  }

  @Test
  void subscriptsAreReadInEitherKindOfCounter() {
    Scop scop = dataset("biquad.ll");
    UserNames names = UserNames.of(scop);
    Statement body = scop.statements().get(2);
    ScopArray array = names.findArray("x").orElseThrow();
    assertThat(names.findArray("MemRef_x")).contains(array);
    assertThat(names.findStatement(body.name())).contains(body);
    IslMap byCounter = names.readSubscripts("[i - 1]", body, array);
    assertThat(byCounter.isEqual(names.readSubscripts("[i0 + 1]", body, array))).isTrue();
    assertThat(names.relation(byCounter.intersectDomain(body.domain())))
        .isEqualTo("x[i - 1], for 2 <= i < n");
  }

  @Test
  void aPhiThatTheOptimiserMadeIsNamedAfterItsElement() {
    Scop scop = dataset("laplace-3d.ll");
    UserNames names = UserNames.of(scop);
    assertThat(scop.arrays().stream().filter(ScopArray::isScalar).map(names::array))
        .containsExactlyInAnyOrder("PHI in[i][j][k]", "PHI in[i][j][k - 1]");
    assertThat(names.text(scop.statements().get(0))).startsWith("out[i][j][k] =").endsWith(";");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "gemm",
        "two-products",
        "matrix-vector",
        "lower-solve",
        "upper-solve",
        "lu",
        "cholesky",
        "wave-1d",
        "seidel-2d",
        "laplace-3d",
        "biquad",
        "cheapest-path"
      })
  void eachClassicKernelHasItsSourceAndTheSameModelWithoutIt(String kernel) {
    SourceText text = file(kernel + ".ll");
    Scop scop = detect(text);
    UserNames names = UserNames.of(scop);
    assertThat(scop.function().source())
        .contains(new SourceText(kernel + ".c", file(kernel + ".c").text()));
    assertThat(scop.statements().stream().map(names::statement))
        .doesNotHaveDuplicates()
        .allMatch(label -> label.startsWith("line"));
    assertThat(scop.arrays().stream().map(names::array))
        .doesNotHaveDuplicates()
        .noneMatch(label -> label.matches(".*(%|MemRef|i0| or ).*"));
    assertThat(
            scop.statements().stream().flatMap(each -> each.loops().stream()).map(names::counter))
        .allMatch(UserNames.Counter::isInSource);
    assertThat(
            scop.statements().stream()
                .flatMap(each -> each.instructions().stream())
                .filter(each -> !each.name().isEmpty())
                .map(names::value))
        .doesNotHaveDuplicates();

    Scop bare =
        detect(
            new SourceText(
                text.name(),
                text.text().replaceAll("(?m)^ *call void @llvm\\.dbg.*\\n|,? !dbg !\\d+", "")));
    assertThat(UserNames.of(bare).hasSource()).isFalse();
    assertThat(bare).hasToString(scop.toString());
  }

  @Test
  void withoutASourceTheNamesAreThoseOfTheIr() {
    Scop scop = dataset("jacobi-1d.ll");
    UserNames names = UserNames.of(scop);
    Statement smooth = names.findStatement("smooth").orElseThrow();
    assertThat(names.instance(smooth, List.of(0L, 1L), Map.of())).isEqualTo("Stmt_smooth[0, 1]");
    assertThat(targets(names, smooth)).contains("PHI %left", "A[i1 + 2]");
    assertThat(names.condition(smooth.domain())).isEqualTo("0 <= i0 < steps and 0 <= i1 < n");
  }

  @Test
  void brokenDebugInformationSaysNothing() {
    SourceText text = file("gemm.ll");
    for (String fault :
        List.of("line: -1, scope: !999", "line: 9999, inlinedAt: $1, scope: $1", "")) {
      String broken =
          text.text().replaceAll("(!\\d+) = !DILocation\\(.*", "$1 = !DILocation(" + fault + ")");
      assertThat(UserNames.of(detect(new SourceText("k.ll", broken))).hasSource()).isFalse();
    }
  }

  @Test
  void aVerdictNamesTheInstanceByItsCounters() {
    Scop scop = dataset("biquad.ll");
    UserNames names = UserNames.of(scop);
    Statement body = scop.statements().get(2);
    ScopArray array = names.findArray("x").orElseThrow();
    int position = targets(names, body).indexOf("x[i - 2]");
    Scop wrong =
        scop.withStatement(
            body.withRedirected(position, array, names.readSubscripts("[i]", body, array)));
    assertThat(ScopVerifier.verify(scop, wrong).toString())
        .contains("line 4c (i = 2) reads x[i - 2] from x[2]", "y[2] ends as");
  }

  @Test
  void membersAndProductsAreSpeltAsInTheSource() {
    Scop scop =
        compiled(
                """
     struct Vector { long rows; double *data; };
     void clear(struct Vector *restrict v, long n, long m) {
       for (long i = 0; i < n * m; i++)
         v->data[i] += 1;
     }
     """)
            .scops()
            .get(0);
    UserNames names = UserNames.of(scop);
    assertThat(scop.arrays().stream().map(names::array)).contains("v->data");
    assertThat(scop.context().parameters().stream().map(each -> names.parameter(each.name())))
        .containsExactly("m * n");
    assertThat(names.findParameter("m * n")).contains(scop.context().parameters().get(0).name());
  }

  @Test
  void aRejectionPointsIntoTheSource() {
    Detection found =
        compiled(
            """
            void gather(int n, double *restrict a, int *restrict at, double *restrict b) {
              for (int i = 0; i < n; i++)
                b[i] = a[at[i]];
            }
            void report(int);
            void noisy(int n, double *a) {
              for (int t = 0; t < n; t++) {
                report(t);
                for (int j = 0; j < n; j++) a[j] += 1;
              }
            }
            """);
    assertThat(found.explanation())
        .startsWith(
            "k.c:3:12: in gather, the subscript of a in 'a[at[i]]' is not affine\n    b[i] = a[at[i]];");
    assertThat(found.scops().get(0).leftOut())
        .containsExactly(
            "the loop over t around it, because the call of report has unknown effects (line 8)");
  }

  private static List<String> targets(UserNames names, Statement statement) {
    return statement.accesses().stream()
        .map(access -> names.subscripts(access.relation()))
        .toList();
  }

  private static Detection compiled(String text) {
    assumeTrue(CCompiler.find().isPresent() || "true".equals(System.getenv("CI")), "needs LLVM");
    return Scops.detect(CCompiler.read(new SourceText("k.c", text)));
  }

  private static Scop dataset(String name) {
    return detect(file(name));
  }

  private static Scop detect(SourceText text) {
    return Scops.detect(LlvmReader.read(text)).scops().get(0);
  }

  private static SourceText file(String name) {
    return SourceText.read(Path.of("../datasets", name));
  }
}

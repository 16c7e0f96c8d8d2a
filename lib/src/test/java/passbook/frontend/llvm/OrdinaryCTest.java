package passbook.frontend.llvm;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static passbook.frontend.llvm.CCompilerTest.compiler;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import passbook.experiment.ZonePipeline;
import passbook.ir.IrFunction;
import passbook.ir.IrModule;
import passbook.isl.IslMap;
import passbook.isl.IslOutOfBudget;
import passbook.scop.Scop;
import passbook.scop.UserNames;
import passbook.scop.detect.Detection;
import passbook.scop.detect.Rejection;
import passbook.scop.detect.Scops;
import passbook.source.SourceText;
import passbook.verify.scop.ScopVerdict;
import passbook.verify.scop.ScopVerifier;
import passbook.zone.PassResult;
import passbook.zone.ZoneOptions;
import passbook.zone.Zones;

/** C as people write it gives whole SCoPs, whichever way each LLVM spells it. */
class OrdinaryCTest {
  private static final String KERNELS =
      """
      void flat(int n, int m, int p, float *restrict c, float *restrict a) {
        for (int i = 0; i < n; i++)
          for (int j = 0; j < p; j++)
            for (int k = 0; k < m; k++) c[i * p + j] += a[i * m + k];
      }
      void stencil(int n, int m, double *restrict x, double *restrict y) {
        for (int i = 1; i < n - 1; i++)
          for (int j = 1; j < m - 1; j++) y[i * m + j] = x[(i - 1) * m + j] + x[(i + 1) * m + j];
      }
      void pixels(int h, int w, float *p) {
        for (int y = 0; y < h; y++)
          for (int x = 0; x < w; x++)
            for (int c = 0; c < 3; c++) p[(y * w + x) * 4 + c] *= p[(y * w + x) * 4 + 3];
      }
      void buffers(int steps, int n, double u[2][n]) {
        for (int t = 0; t < steps; t++)
          for (int i = 1; i < n; i++) u[(t + 1) % 2][i] = u[t % 2][i - 1];
      }
      void tests(int n, _Bool on, double *a) {
        for (int i = 0; i < n; i++)
          if (on != (i > 1 && i < n - 1))
            for (int j = 0; j < n; j++) a[j] += i;
      }
      static int least(int a, int b) { return a < b ? a : b; }
      static void add(double *restrict to, double *restrict from) { *to += *from; }
      static double sum(int n, double *a) {
        double s = 0;
        for (int i = 0; i < n; i++) s += a[i];
        return s;
      }
      static void helped(int n, int m, double *restrict r, double *restrict a) {
        for (int i = 0; i < n; i++) {
          r[i] = sum(m, a);
          for (int j = 0; j < least(m, i); j++) add(&r[i], &a[j]);
        }
      }
      """;

  @ParameterizedTest
  @ValueSource(ints = {14, 19})
  void eachKernelIsOneWholeScopThatIsTrueToItsFunction(int version) {
    IrModule module = compiler(version).translate(new SourceText("k.c", KERNELS), List.of());
    assertThat(module.functions())
        .extracting(IrFunction::name)
        .containsExactly("flat", "stencil", "pixels", "buffers", "tests", "helped");
    List<Scop> scops = Scops.detect(module).scops();
    assertThat(scops).extracting(Scop::depth).containsExactly(3, 2, 3, 2, 2, 2);
    for (Scop scop : scops) {
      assertThat(scop.leftOut()).isEmpty();
      assertThat(ScopVerifier.verify(scop).isValid()).as(scop.function().name()).isTrue();
    }
    assertThat(scops.get(2).statementsText()).contains("MemRef_p[i0, 3 + 4i1]");
  }

  @ParameterizedTest
  @ValueSource(ints = {14, 19})
  void sizesInMemoryWalksAndCopiesLoseNoLoop(int version) {
    String kernels =
        """
    struct image { int w, h; unsigned char *px; };
    void fields(struct image *m) {
      for (int y = 0; y < m->h; y++) for (int x = 0; x < m->w; x++) m->px[y * m->w + x] ^= 1;
    }
    void walk(int h, int w, char *restrict to, const char *restrict from) {
      for (int y = 0; y < h; y++) for (int x = 0; x < w; x++, from += 3) *to++ = *from;
    }
    void turns(int steps, float u[2][8]) {
      for (int t = 0, now = 0; t < steps; t++, now = 1 - now)
        for (int i = 0; i < 8; i++) u[1 - now][i] += u[now][i];
    }
    void border(int n, _Bool up, float *a) {
      for (int i = 0; i < n; i++)
        for (int d = -1; d < 2; d++) {
          if (i + d < 0 || i + d >= n) continue;
          if (up ? d > 0 : d < 0) for (int j = 0; j < 5 && j <= i; j++) a[i + d] += a[j];
        }
    }
    void rows(int n, double a[restrict n][n], double *restrict last) {
      for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) a[i][j] += last[j];
        __builtin_memcpy(last, a[i], n * sizeof *last);
      }
    }
    void flip(int h, int w, char *restrict to, char *restrict from) {
          for (int y = 0; y < h; y++) __builtin_memcpy(to + y * w, from + (h - 1 - y) * w, w);
        }
        void scale(unsigned long h, unsigned long w, float *p) {
          for (unsigned long y = 0; y < h; y++) for (unsigned long x = 0; x < w; x++) *p++ *= 2;
        }
        void identity(int n, float *a) {
          for (int i = 0; i < n; a[i * n + i] = 1, i++) for (int j = 0; j < n; j++) a[i * n + j] = 0;
        }
        void lastRow(int h, int w, float *a) {
          for (int x = 0; x < w; x++) for (int y = 0; y < h - 1; y++) a[(h - 1) * w + x] += a[y * w + x];
        }
        void triangle(int n, double *a) {
          for (int j = 0; j < n; j++) {
            for (int k = 0; k < j; k++) a[j * n + j] -= a[j * n + k];
            a[j * n + j] *= 2;
          }
        }
        void range(int *from, int *to) { for (int *p = from; p != to; p++) *p *= 2; }
    """;
    Detection found =
        Scops.detect(compiler(version).translate(new SourceText("k.c", kernels), List.of()));
    assertThat(found.rejections()).isEmpty();
    assertThat(found.scops())
        .extracting(Scop::depth)
        .containsExactly(2, 2, 2, 3, 2, 1, 2, 2, 2, 2, 1);
    for (Scop scop : found.scops()) {
      assertThat(ScopVerifier.verify(scop).isValid()).as(scop.function().name()).isTrue();
    }
  }

  @Test
  void aSizeThatAStoreReachesFallsBackToTheOriginal() {
    Scop scop = scop("void f(int *n, int *a) { for (int i = 0; i < *n; i++) a[i] = 1; }");
    assertThat(scop.guard()).hasToString("no size or pointer that it loads is overwritten");
    ScopVerdict verdict = ScopVerifier.verify(scop);
    assertThat(verdict.isValid()).isTrue();
    assertThat(verdict.toString()).contains("Without it", "with a = n");
    assertThat(detect("void f(int *a) { for (int i = 0; i < a[0]; i++) a[i] = 1; }").scops())
        .isEmpty();
  }

  @Test
  void aMemberKeepsItsNameWhereverItsLoadHasGone() {
    String kernel =
        """
    typedef struct { long id, rows, cols; double *cells; } Matrix;
    void f(Matrix *a, Matrix b) {
      for (long i = 0; i < a->rows; i++)
        for (long j = 0; j < a->cols; j++) a->cells[i * a->cols + j] += b.cells[i * b.cols + j];
    }
    """;
    Scop scop =
        Scops.detect(compiler(19).translate(new SourceText("k.c", kernel), List.of()))
            .scops()
            .get(0);
    assertThat(ScopVerifier.verify(scop).toString())
        .contains("a->cells does not overlap b.cells", "b.cols >= a->cols");
  }

  @Test
  void aPointerAndACountdownKeepTheirNames() {
    String kernel =
        """
    struct image { int w; char *px; };
    void f(int n, struct image *m) {
      for (int y = n - 1; y >= 0; y--) for (int x = 0; x < m->w; x++) m->px[y * m->w + x] += y;
    }
    """;
    Scop scop =
        Scops.detect(compiler(19).translate(new SourceText("k.c", kernel), List.of()))
            .scops()
            .get(0);
    UserNames names = UserNames.of(scop);
    assertThat(scop.arrays()).extracting(names::array).containsExactly("m->px");
    assertThat(names.counters(scop.statements().get(0))).containsExactly("y", "x");
    Scop global = scop("char *p; int n; void f(void) { for (int i = 0; i < n; i++) p[i] = i; }");
    assertThat(global.arrays()).extracting(UserNames.of(global)::array).containsExactly("p");
  }

  @Test
  void aLoopOverAWholeMatrixIsNotHeldToOneRow() {
    String kernel =
        """
   void f(int n, int m, char *a) {
     for (int i = 0; i < n * m; i++) a[i] = i;
     for (int i = 0; i < n; i++) for (int j = 0; j < m; j++) a[i * m + j] += i;
   }
   """;
    List<Scop> scops = detect(kernel).scops();
    assertThat(scops).extracting(Scop::depth).containsExactly(1, 2);
    assertThat(scops)
        .allSatisfy(scop -> assertThat(scop.guard().toString()).doesNotContain("rows"));
  }

  @Test
  void aProductThatMayWrapIsGuardedAndOneThatCannotIsNot() {
    String kernel =
        """
        void f(TYPE n, TYPE m, char *a) {
          for (TYPE i = 0; i < n; i++) for (TYPE j = 0; j < m; j++) a[i * m + j] = i + j;
        }
        """;
    Scop wrapping = scop(kernel, "-DTYPE=unsigned");
    assertThat(passes(wrapping, 1000)).isTrue();
    assertThat(passes(wrapping, 65_537)).isFalse();
    assertThat(passes(scop(kernel, "-D", "TYPE=int"), 65_537)).isTrue();
  }

  @Test
  void aChainOfAddressesKeepsItsShape() {
    String text =
        """
        define void @f(i64 %n, ptr %A) {
        entry:
          br label %loop
        loop:
          %i = phi i64 [ 0, %entry ], [ %next, %loop ]
          %row = getelementptr inbounds [64 x double], ptr %A, i64 %i
          %cell = getelementptr inbounds double, ptr %row, i64 %i
          %below = getelementptr inbounds i8, ptr %cell, i64 1032
          %x = load double, ptr %below
          %last = getelementptr inbounds i8, ptr %row, i64 504
          store double %x, ptr %last
          %next = add nsw i64 %i, 1
          %again = icmp slt i64 %next, %n
          br i1 %again, label %loop, label %end
        end:
          ret void
        }
        """;
    Scop scop = Scops.detect(LlvmReader.read(new SourceText("f.ll", text))).scops().get(0);
    assertThat(scop.statements().get(0).accesses())
        .extracting(access -> access.relation())
        .containsExactly(
            IslMap.parse("{ Stmt_loop[i] -> MemRef_A[i + 2, i + 1] }"),
            IslMap.parse("{ Stmt_loop[i] -> MemRef_A[i, 63] }"));
  }

  @Test
  void headersAreFoundInTheFoldersGivenAndNoOtherFlagIsTaken(@TempDir Path folder)
      throws IOException {
    Files.writeString(folder.resolve("size.h"), "#define N (2 * HALF)\n");
    String kernel = "#include <size.h>\nvoid f(int *a) { for (int i = 0; i < N; i++) a[i] = i; }";
    assertThat(scop(kernel, "-I" + folder, "-DHALF=21").statementsText()).contains("i0 <= 41");
    assertThatThrownBy(() -> scop(kernel, "-O3")).hasMessageContaining("'-O3' is none of -I");
    assertThatThrownBy(() -> scop(kernel, "-Inowhere")).hasMessageContaining("no such folder");
  }

  @Test
  void anAbsurdNestIsRefusedWithAllTheLoopsInsideIt() {
    String loops =
        IntStream.range(0, 34)
            .mapToObj(level -> "for (long i# = 0; i# < n; i#++) ".replace("#", "" + level))
            .collect(joining());
    Detection found = detect("void f(long n, int *a) {" + loops + "a[i33] += i0; }");
    assertThat(found.scops()).isEmpty();
    assertThat(found.rejections().get(0).reason()).isEqualTo(Rejection.Reason.TOO_COMPLEX);
  }

  @Test
  void zonesAndPassesStopAtTheBudget() {
    Scop scop =
        scop(
            """
            void f(int n, double *a) {
              for (int i = 0; i < n; i++) {
                double s = 0;
                if (i % 2 == 0) s += a[i + 1];
                if (i % 3 == 0) s += a[i + 2];
                a[i] = s;
              }
            }
            """);
    ZoneOptions small = ZoneOptions.DEFAULT.withBudget(2000);
    Zones zones = ZonePipeline.zones(scop, small);
    assertThatThrownBy(zones::known).isInstanceOf(IslOutOfBudget.class);
    assertThat(ZonePipeline.zones(scop, small).toString()).contains("too complex", "withBudget");
    assertThat(ZonePipeline.run(scop, ZonePipeline.DEFAULT, small))
        .anyMatch(PassResult::outOfBudget);
  }

  private static boolean passes(Scop scop, int size) {
    return !scop.guard().sizes().fixParameters(Map.of("n", size, "m", size)).isEmpty();
  }

  private static Scop scop(String text, String... flags) {
    return detect(text, flags).scops().get(0);
  }

  private static Detection detect(String text, String... flags) {
    return Scops.detect(compiler(14).translate(new SourceText("k.c", text), List.of(flags)));
  }
}

package passbook.scop.detect;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import passbook.frontend.llvm.LlvmReader;
import passbook.isl.IslMap;
import passbook.scop.Access;
import passbook.source.SourceText;

/** Typed and opaque pointers spell one kernel differently, and must give one model. */
class ClangVersionsTest {
  private static final String KERNEL =
      """
      void kernel(int n, int m, double A[n][m], double *B, double *x) {
        for (int i = 1; i < n; i++)
          for (int j = 0; j < m; j++)
            A[i][j] = A[i - 1][j] + B[50 * i + j] * x[j + 1];
      }
      """;

  @TempDir Path folder;

  @Test
  void clang14AndClang19GiveTheSameArrayAccesses() throws Exception {
    boolean installed =
        Stream.of("clang-14", "opt-14", "clang-19", "opt-19").allMatch(ClangVersionsTest::isOnPath);
    assumeTrue(installed || "true".equals(System.getenv("CI")), "needs clang and opt 14 and 19");
    List<IslMap> typed = accesses(14);
    assertThat(typed).hasSize(4).isEqualTo(accesses(19));
    assertThat(typed.get(0)).isEqualTo(IslMap.parse("{ Stmt_for_body3[i, j] -> MemRef_A[i, j] }"));
    assertThat(typed.get(3))
        .isEqualTo(IslMap.parse("{ Stmt_for_body3[i, j] -> MemRef_A[i + 1, j] }"));
  }

  private List<IslMap> accesses(int version) throws Exception {
    Files.writeString(folder.resolve("kernel.c"), KERNEL);
    run(
        "clang-" + version,
        "-O0",
        "-Xclang",
        "-disable-O0-optnone",
        "-fno-discard-value-names",
        "-S",
        "-emit-llvm",
        "kernel.c",
        "-o",
        "raw.ll");
    run("opt-" + version, "-passes=mem2reg", "-S", "raw.ll", "-o", "kernel.ll");
    return Scops.detect(LlvmReader.read(SourceText.read(folder.resolve("kernel.ll"))))
        .scops()
        .stream()
        .flatMap(scop -> scop.statements().stream())
        .flatMap(statement -> statement.accesses().stream())
        .filter(access -> !access.array().isScalar())
        .map(Access::relation)
        .toList();
  }

  private void run(String... command) throws Exception {
    Process process =
        new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(output).isZero();
  }

  private static boolean isOnPath(String program) {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
        .anyMatch(place -> Files.isExecutable(Path.of(place, program)));
  }
}

package passbook.frontend.llvm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import passbook.ir.IrModule;
import passbook.scop.Scop;
import passbook.scop.detect.Scops;
import passbook.source.InputException;
import passbook.source.Interruption;
import passbook.source.SourceText;

class CCompilerTest {
  private static final List<String> KERNELS =
      List.of(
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
          "cheapest-path");

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(ints = {14, 19})
  void everyKernelIsOneScopWithScalars(int version) {
    CCompiler compiler = compiler(version);
    for (String kernel : KERNELS) {
      List<Scop> scops =
          Scops.detect(LlvmReader.read(compiler.compile(dataset(kernel + ".c"), List.of())))
              .scops();
      assertThat(scops).as(kernel).hasSize(1);
      assertThat(scops.get(0).statements().stream().flatMap(each -> each.accesses().stream()))
          .as(kernel)
          .anyMatch(access -> access.array().isScalar());
    }
  }

  @Test
  void theShippedIrIsWhatVersion14Gives() {
    CCompiler compiler = compiler(14);
    for (String kernel : KERNELS) {
      assertThat(body(compiler.compile(dataset(kernel + ".c"), List.of())))
          .as(kernel)
          .isNotEmpty()
          .isEqualTo(body(dataset(kernel + ".ll")));
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {14, 19})
  void anErrorIsAtTheUsersLineAndCharacter(int version) {
    CCompiler compiler = compiler(version);
    SourceText source = new SourceText("k.c", "\uFEFF#line 70\r\nint f() { /* éé */ return x; }");
    assertThatThrownBy(() -> compiler.compile(source, List.of()))
        .isInstanceOf(InputException.class)
        .hasMessage("k.c:2:27: use of undeclared identifier 'x'");
  }

  @ParameterizedTest
  @ValueSource(ints = {14, 19})
  void headersAreFoundBesideTheFile(int version) throws IOException {
    CCompiler compiler = compiler(version);
    Path home = Files.createDirectory(folder.resolve("my $work; folder"));
    Path file =
        Files.writeString(home.resolve("-k.c"), "\n#include \"n.h\"\nint f() { return N; }");
    assertThatThrownBy(() -> compiler.compile(SourceText.read(file), List.of()))
        .hasMessage(file + ":2:10: 'n.h' file not found");
    Files.writeString(home.resolve("n.h"), "#define N 42\n");
    assertThat(compiler.compile(SourceText.read(file), List.of()).text()).contains("ret i32 42");
    Files.writeString(home.resolve("n.h"), "\n\n#error no size\n");
    assertThatThrownBy(() -> compiler.compile(SourceText.read(file), List.of()))
        .hasMessage(file + ":2:1: in n.h:3:2: no size");
  }

  @ParameterizedTest
  @ValueSource(ints = {14, 19})
  void entryBlocksKeepOnlyTheirAllocas(int version) {
    String text =
        """
        void use(int *);
        int first(int entry) { int local[4]; use(local); if (entry) use(0); return local[1]; }
        int second(int n) { if (n) { use(0); n = 7; } return n; }
        """;
    IrModule module =
        LlvmReader.read(compiler(version).compile(new SourceText("k.c", text), List.of()));
    assertThat(module.functions())
        .extracting(function -> function.entry().instructions().size())
        .containsExactly(2, 1);
  }

  @Test
  void theSearchPairsEqualVersionsAndPrefersThePlainName() throws IOException {
    for (String name :
        List.of(
            "clang-13",
            "opt-13",
            "clang-15",
            "opt-15",
            "clang-21",
            "opt-21",
            "clang-22",
            "opt-16",
            "clang-format-16")) {
      program(name, "exit 1");
    }
    program("opt", "exit 1");
    program("clang", "echo 'Apple clang version 16.0.0'");
    assertThat(CompilerSearch.on(folder.toString()))
        .extracting(CCompiler::version)
        .containsExactly(21, 15);
    program("clang", "echo 'Debian clang version 16.0.6'");
    assertThat(CompilerSearch.on(folder.toString()))
        .extracting(CCompiler::version)
        .containsExactly(16, 21, 15);
  }

  @Test
  void aMissingOrBrokenCompilerIsExplained() throws IOException {
    SourceText source = new SourceText("k.c", "");
    program("clang-17", "echo 'out of memory' >&2; exit 1");
    assertThatThrownBy(() -> CCompiler.read(source, List.of(), folder.toString()))
        .hasMessageContainingAll("k.c: C needs a compiler", "Debian: clang and llvm");
    program("opt-17", "exit 1");
    assertThatThrownBy(() -> CCompiler.read(source, List.of(), folder.toString()))
        .hasMessage("k.c: clang-17 failed: out of memory");
  }

  @Test
  void aProgramThatHangsIsStoppedByTheLimitOrAnInterruption() throws IOException {
    Path slow = program("slow", "exec sleep 600");
    assertThatThrownBy(() -> ToolRun.of(slow, List.of(), new File("."), "", Duration.ZERO))
        .hasMessage("slow was stopped after 0 seconds");
    Thread.currentThread().interrupt();
    try {
      assertThatThrownBy(() -> ToolRun.of(slow, List.of(), new File("."), "", Duration.ofHours(1)))
          .isInstanceOf(Interruption.class);
    } finally {
      assertThat(Thread.interrupted()).isTrue();
    }
  }

  private Path program(String name, String script) throws IOException {
    Path file = Files.writeString(folder.resolve(name), "#!/bin/sh\n" + script + "\n");
    assertThat(file.toFile().setExecutable(true)).isTrue();
    return file;
  }

  /** The instructions and labels of a file's one function, without comments and metadata. */
  private static List<String> body(SourceText module) {
    return module
        .text()
        .lines()
        .dropWhile(line -> !line.startsWith("entry:"))
        .takeWhile(line -> !line.equals("}"))
        .filter(line -> !line.contains("@llvm.dbg."))
        .map(line -> line.replaceFirst("( *;|, !).*", ""))
        .toList();
  }

  private static SourceText dataset(String name) {
    return SourceText.read(Path.of("../datasets", name));
  }

  static CCompiler compiler(int version) {
    Optional<CCompiler> found =
        CompilerSearch.on(System.getenv("PATH")).stream()
            .filter(compiler -> compiler.version() == version)
            .findFirst();
    assumeTrue(found.isPresent() || "true".equals(System.getenv("CI")), "needs LLVM " + version);
    return found.orElseThrow();
  }
}

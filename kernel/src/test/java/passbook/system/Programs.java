package passbook.system;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Finds and runs the programs that the system tests need. */
final class Programs {
  static final Path CHECKOUT = Path.of(System.getProperty("passbook.checkout")).normalize();
  static final Path JAR = CHECKOUT.resolve("kernel/target/passbook.jar");
  static final String JAVA = Path.of(System.getProperty("java.home"), "bin", "java").toString();
  private static final long PATIENCE_MINUTES = 20;

  private Programs() {}

  /** How a program ended, and what it wrote to both streams. */
  record Result(int exit, String output) {
    String succeeded() {
      assertThat(exit).as(output).isZero();
      return output;
    }
  }

  /** The first of some programs that is on PATH, or else in the checkout's environment. */
  static Path require(String... names) {
    String folders = System.getenv("PATH") + File.pathSeparator + CHECKOUT.resolve(".env/bin");
    Optional<Path> found =
        Stream.of(names)
            .flatMap(
                name ->
                    Stream.of(folders.split(File.pathSeparator))
                        .map(folder -> Path.of(folder, name)))
            .filter(Files::isExecutable)
            .findFirst();
    requireThat(found.isPresent(), List.of(names) + " must be installed");
    return found.orElseThrow();
  }

  /** Skips the test on a machine that lacks something, but fails it in CI. */
  static void requireThat(boolean present, String need) {
    if ("true".equals(System.getenv("CI"))) {
      assertThat(present).as(need).isTrue();
    }
    assumeTrue(present, need);
  }

  static Result run(ProcessBuilder program) throws IOException, InterruptedException {
    Path log = Files.createTempFile("passbook", ".log");
    Process process = program.redirectErrorStream(true).redirectOutput(log.toFile()).start();
    try {
      process.getOutputStream().close();
      boolean ended = process.waitFor(PATIENCE_MINUTES, TimeUnit.MINUTES);
      String output = new String(Files.readAllBytes(log), UTF_8);
      assertThat(ended).as("%s ends; it wrote:%n%s", program.command(), output).isTrue();
      return new Result(process.exitValue(), output);
    } finally {
      kill(process);
      Files.delete(log);
    }
  }

  /** Kills a process and all that it started. */
  static void kill(Process process) throws InterruptedException {
    List<ProcessHandle> descendants = process.descendants().toList();
    process.destroyForcibly().waitFor();
    descendants.forEach(ProcessHandle::destroyForcibly);
  }
}

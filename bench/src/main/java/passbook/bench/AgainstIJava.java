package passbook.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import passbook.bench.Ratio.Round;
import passbook.bench.Ratio.Target;

/**
 * The installed kernel against stock IJava, and against itself, all on the user's default JDK. The
 * cells and the clock are in {@code bench/kernels.py}, which drives them through Jupyter's own
 * client.
 */
final class AgainstIJava {
  private final Path checkout;
  private final Path prefix;

  AgainstIJava(Path checkout) {
    this.checkout = checkout;
    this.prefix = checkout.resolve("bench/target/kernel");
  }

  List<Ratio> run() throws IOException, InterruptedException {
    if (!Files.isDirectory(checkout.resolve(".env.ijava/share/jupyter/kernels/java"))) {
      throw new IOException("IJava is not in .env.ijava");
    }
    return measure(
        kernels ->
            List.of(
                new Ratio(
                    "launch to first result",
                    "ms",
                    kernels.turns("launch", 1, 7),
                    Target.timesAsMuch(0.5)),
                new Ratio(
                    "launch to a first chart",
                    "ms",
                    kernels.turns("chart", 1, 7),
                    Target.timesAsMuch(0.7)),
                new Ratio(
                    "idle memory after the tour",
                    "MB",
                    kernels.turns("memory", 0, 3),
                    Target.timesAsMuch(1.5)),
                new Ratio(
                    "redefine, schedule and chart",
                    "ms",
                    kernels.turns("warm", 30, 31),
                    Target.timesAsMuch(3))));
  }

  /** Here the peer is our own kernel: with the built-in passes, or just starting. */
  List<Ratio> sweeps() throws IOException, InterruptedException {
    return measure(
        kernels ->
            List.of(
                new Ratio(
                    "sweep with loaded passes",
                    "ms",
                    Turns.take(
                        2,
                        5,
                        () -> kernels.ask("sweep loaded"),
                        () -> kernels.ask("sweep Variant.DEFAULT")),
                    Target.timesAsMuch(1.5)),
                new Ratio(
                    "benchmarks, against five launches",
                    "ms",
                    Turns.take(
                        0,
                        3,
                        () -> kernels.ask("benchmarks passbook"),
                        () ->
                            IntStream.range(0, 5)
                                .mapToDouble(unused -> kernels.ask("launch passbook"))
                                .sum()),
                    Target.timesAsMuch(1.25))));
  }

  /** Here the peer is one second. */
  List<Ratio> generation() throws IOException, InterruptedException {
    return measure(
        kernels ->
            List.of(
                new Ratio(
                    "cell to code, against a second",
                    "ms",
                    Turns.take(5, 7, () -> kernels.ask("generate passbook"), () -> 1000),
                    Target.timesAsMuch(1))));
  }

  private List<Ratio> measure(Function<Driver, List<Ratio>> measures)
      throws IOException, InterruptedException {
    install();
    Process driver = startDriver();
    try (Writer questions = driver.outputWriter(UTF_8)) {
      return measures.apply(new Driver(questions, driver.inputReader(UTF_8)));
    } finally {
      // At the end of its input, it stops its kernels.
      driver.waitFor();
    }
  }

  private record Driver(Writer questions, BufferedReader answers) {
    List<Round> turns(String measure, int warmUps, int measured) {
      System.err.println("measuring the kernels: " + measure);
      return Turns.take(
          warmUps, measured, () -> ask(measure + " passbook"), () -> ask(measure + " java"));
    }

    double ask(String question) {
      try {
        questions.append(question).append('\n').flush();
        String answer = answers.readLine();
        if (answer == null) {
          throw new IOException("kernels.py gave no answer to '" + question + "'");
        }
        return Double.parseDouble(answer);
      } catch (IOException failure) {
        throw new UncheckedIOException(failure);
      }
    }
  }

  private void install() throws IOException, InterruptedException {
    ProcessBuilder install =
        onDefaultJdk(
            checkout.resolve("passbook").toString(), "install", "--prefix", prefix.toString());
    if (install.redirectOutput(Redirect.DISCARD).start().waitFor() != 0) {
      throw new IOException("the kernel could not be installed in " + prefix);
    }
  }

  private Process startDriver() throws IOException {
    ProcessBuilder driver =
        onDefaultJdk(
            System.getProperty("passbook.python", "python3"),
            checkout.resolve("bench/kernels.py").toString(),
            checkout.resolve("notebooks/00-tour.ipynb").toString());
    Path ours = prefix.resolve("share/jupyter");
    Path theirs = checkout.resolve(".env.ijava/share/jupyter");
    driver.environment().put("JUPYTER_PATH", ours + File.pathSeparator + theirs);
    return driver.start();
  }

  /** The launcher prefers JAVA_HOME, whereas IJava takes the first {@code java} on the path. */
  private static ProcessBuilder onDefaultJdk(String... command) {
    ProcessBuilder process = new ProcessBuilder(command).redirectError(Redirect.INHERIT);
    String home = process.environment().getOrDefault("JAVA_HOME", "");
    if (!home.isEmpty()) {
      process
          .environment()
          .merge(
              "PATH",
              Path.of(home, "bin").toString(),
              (path, bin) -> bin + File.pathSeparator + path);
    }
    return process;
  }
}

package passbook.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import passbook.bench.Ratio.Round;
import passbook.bench.Ratio.Target;
import passbook.experiment.ZonePipeline;
import passbook.frontend.llvm.LlvmReader;
import passbook.scop.Granularity;
import passbook.scop.Scop;
import passbook.scop.detect.Scops;
import passbook.source.Interruption;
import passbook.source.SourceText;
import passbook.zone.ZoneOptions;
import passbook.zone.ZonePass;

/**
 * Forwarding with PHI normalisation, against Polly 14 with no quota. Each side's time holds its
 * zone analysis, and neither holds reading the file or building the SCoP.
 */
final class AgainstPolly {
  private static final int WARM_UPS = 10;
  private static final int ROUNDS = 9;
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
  private static final List<String> POLLY =
      List.of(
          "opt-14",
          "-enable-new-pm=0",
          "-disable-output",
          "-time-passes",
          "-basic-aa",
          "-polly-process-unprofitable",
          "-polly-use-llvm-names",
          "-polly-stmt-granularity=bb",
          "-polly-optree-max-ops=0",
          "-polly-optree-normalize-phi=true",
          "-polly-scops",
          "-polly-optree");

  /** The last column of the pass's line in the report is its wall time, in seconds. */
  private static final Pattern WALL_TIME =
      Pattern.compile("(\\d+\\.\\d+) \\([ \\d.]+%\\) +Polly - Forward operand tree");

  private final List<Path> files;

  AgainstPolly(Path checkout) {
    files = KERNELS.stream().map(name -> checkout.resolve("datasets/" + name + ".ll")).toList();
  }

  List<Ratio> forwarding() {
    Turns.take(
        WARM_UPS,
        0,
        () -> files.stream().mapToDouble(AgainstPolly::ourMillis).sum(),
        () -> files.stream().mapToDouble(AgainstPolly::pollyMillis).sum());
    List<Ratio> kernels = new ArrayList<>();
    for (Path file : files) {
      List<Round> rounds = Turns.take(0, ROUNDS, () -> ourMillis(file), () -> pollyMillis(file));
      Ratio kernel =
          new Ratio(String.valueOf(file.getFileName()), "ms", rounds, Target.timesAsFast(1));
      System.err.println("  " + kernel);
      kernels.add(kernel);
    }
    List<Round> totals =
        IntStream.range(0, ROUNDS).mapToObj(round -> total(kernels, round)).toList();
    Ratio worst = kernels.stream().min(Comparator.comparingDouble(Ratio::median)).orElseThrow();
    return List.of(
        new Ratio("forwarding, all kernels", "ms", totals, Target.timesAsFast(10)),
        new Ratio("forwarding, worst: " + worst.name(), "ms", worst.rounds(), worst.target()));
  }

  private static Round total(List<Ratio> kernels, int round) {
    List<Round> parts = kernels.stream().map(kernel -> kernel.rounds().get(round)).toList();
    return new Round(
        parts.stream().mapToDouble(Round::ours).sum(),
        parts.stream().mapToDouble(Round::peer).sum());
  }

  /** The SCoP is built afresh, since isl remembers what it has found out about a set. */
  private static double ourMillis(Path file) {
    List<Scop> scops = Scops.detect(LlvmReader.read(SourceText.read(file)), Granularity.BB).scops();
    if (scops.isEmpty()) {
      throw new IllegalStateException("there is no SCoP in " + file);
    }
    return Turns.time(() -> scops.forEach(AgainstPolly::forward)) / 1e6;
  }

  private static void forward(Scop scop) {
    if (ZonePipeline.run(scop, ZonePass.OPTREE, ZoneOptions.DEFAULT).outOfBudget()) {
      throw new IllegalStateException("forwarding ran out of budget in " + scop.function().name());
    }
  }

  private static double pollyMillis(Path file) {
    String report = output(Stream.concat(POLLY.stream(), Stream.of(file.toString())).toList());
    double seconds =
        WALL_TIME
            .matcher(report)
            .results()
            .mapToDouble(line -> Double.parseDouble(line.group(1)))
            .sum();
    if (seconds == 0) {
      throw new IllegalStateException("Polly reported no time for " + file + ":\n" + report);
    }
    return 1000 * seconds;
  }

  static String output(List<String> command) {
    try {
      Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
      String output = new String(process.getInputStream().readAllBytes(), UTF_8);
      if (process.waitFor() != 0) {
        throw new IllegalStateException(command.get(0) + " failed:\n" + output);
      }
      return output;
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
      throw new Interruption();
    }
  }
}

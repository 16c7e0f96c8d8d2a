package passbook.bench;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import passbook.bench.Ratio.Round;
import passbook.bench.Ratio.Target;
import passbook.experiment.JavaScops;
import passbook.experiment.ZonePipeline;
import passbook.experiment.code.JavaCode;
import passbook.experiment.code.Race;
import passbook.experiment.code.Races;
import passbook.frontend.jvm.JavaProgram;
import passbook.graph.Graph;
import passbook.graph.Method;
import passbook.loop.Optimization;

/**
 * What {@code optimize} gains on a dozen nests in Java, beside what Polly gains over {@code clang
 * -O3} on the same nests in C. Each ratio is within one language, and on one thread.
 */
final class LoopNests {
  private static final int ROUNDS = 5;

  /** A nest of two loops gets a larger size, so that its arrays too outgrow the cache. */
  private static final int SHALLOW_FACTOR = 4;

  /** One nest's speed-ups. They have no target, but a wrong result fails the benchmark. */
  record SpeedUps(String nest, int size, boolean isReordered, Ratio java, Ratio polly)
      implements Result {
    @Override
    public boolean holds() {
      return true;
    }

    @Override
    public String toString() {
      return String.format(
          Locale.ROOT,
          "       %-17s n = %-5d ours %-25s Polly %-25s%s",
          nest,
          size,
          java.withSpread(),
          polly.withSpread(),
          isReordered ? "" : " we kept the order");
    }
  }

  private final Path checkout;
  private final int deepSize;

  LoopNests(Path checkout, int deepSize) {
    this.checkout = checkout;
    this.deepSize = deepSize;
  }

  List<SpeedUps> run() {
    Path plain = compile("plain");
    // Debian's clang has Polly linked in, so there is no plug-in to load.
    Path polly = compile("polly", "-mllvm", "-polly");
    JavaProgram program = JavaProgram.read(checkout.resolve("datasets/LoopNests.java").toString());
    List<SpeedUps> all = new ArrayList<>();
    for (Method method : program.methods().stream().filter(Method::isStatic).toList()) {
      System.err.println("timing " + method.name());
      Graph graph = program.graph(method).orElseThrow();
      Optimization result = ZonePipeline.optimize(JavaScops.of(graph));
      boolean isDeep =
          result.before().statements().stream().anyMatch(each -> each.loops().size() > 2);
      int size = isDeep ? deepSize : SHALLOW_FACTOR * deepSize;
      all.add(
          new SpeedUps(
              method.name(),
              size,
              result.isReordered(),
              inJava(graph, result, size),
              inC(method.name(), size, plain, polly)));
    }
    return all;
  }

  /** The race at a small size comes first, so that the JIT compiler has seen whole calls. */
  private static Ratio inJava(Graph graph, Optimization result, int size) {
    Race race =
        Races.run(
            graph,
            JavaCode.of(result.after()),
            null,
            new int[] {Math.min(size, 100), size},
            started -> {});
    if (!race.faults().isEmpty()) {
      throw new IllegalStateException(race.toString());
    }
    Race.Heat heat = race.heats().get(race.heats().size() - 1);
    List<Round> rounds =
        IntStream.range(0, heat.first().size())
            .mapToObj(round -> new Round(heat.second().get(round), heat.first().get(round)))
            .toList();
    return new Ratio(race.title(), "s", rounds, Target.NONE);
  }

  private static Ratio inC(String nest, int size, Path plain, Path polly) {
    Set<String> checksums = new HashSet<>();
    List<Round> rounds =
        Turns.take(
            0,
            ROUNDS,
            () -> nanos(polly, nest, size, checksums),
            () -> nanos(plain, nest, size, checksums));
    if (checksums.size() > 1) {
      throw new IllegalStateException("Polly changes the results of " + nest);
    }
    return new Ratio(nest, "ns", rounds, Target.NONE);
  }

  private static double nanos(Path program, String nest, int size, Set<String> checksums) {
    String[] words =
        AgainstPolly.output(List.of(program.toString(), nest, String.valueOf(size)))
            .strip()
            .split(" ", -1);
    checksums.add(words[1]);
    return Double.parseDouble(words[0]);
  }

  /** As in Java, no multiplication is fused with an addition. */
  private Path compile(String name, String... flags) {
    Path program = checkout.resolve("bench/target/loop-nests-" + name);
    List<String> command = new ArrayList<>(List.of("clang-14", "-O3", "-ffp-contract=off"));
    command.addAll(List.of(flags));
    command.addAll(
        List.of(checkout.resolve("bench/loop-nests.c").toString(), "-o", program.toString()));
    AgainstPolly.output(command);
    return program;
  }
}

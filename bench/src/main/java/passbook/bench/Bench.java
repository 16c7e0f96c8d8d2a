package passbook.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import passbook.bench.growth.Growth;

/** Runs the benchmarks that are named, or all. It exits with 1 unless every target holds. */
public final class Bench {
  /** Measures, and says on standard error how far it has got. */
  interface Benchmark {
    List<? extends Result> run() throws IOException, InterruptedException;
  }

  private Bench() {}

  private static Map<String, Benchmark> benchmarks(Path checkout) {
    Map<String, Benchmark> all = new LinkedHashMap<>();
    all.put("schedule", () -> new AgainstGraal().scheduling());
    all.put("linear-scan", () -> new AgainstGraal().linearScan());
    all.put("compile", () -> new AgainstGraal().wholeCompile());
    all.put("kernel", () -> new AgainstIJava(checkout).run());
    all.put("sweeps", () -> new AgainstIJava(checkout).sweeps());
    all.put("forwarding", () -> new AgainstPolly(checkout).forwarding());
    all.put("loops", () -> loops(checkout));
    all.put("growth", () -> List.of(Growth.measure(System.getProperty("passbook.growth", ""))));
    return all;
  }

  private static List<Result> loops(Path checkout) throws IOException, InterruptedException {
    List<Result> results =
        new ArrayList<>(new LoopNests(checkout, Integer.getInteger("passbook.loops", 500)).run());
    results.addAll(new AgainstIJava(checkout).generation());
    return results;
  }

  public static void main(String[] names) throws InterruptedException {
    Map<String, Benchmark> all = benchmarks(Path.of(System.getProperty("passbook.checkout")));
    if (!all.keySet().containsAll(List.of(names))) {
      System.err.println("The benchmarks are " + String.join(", ", all.keySet()) + ".");
      System.exit(2);
    }
    if (names.length > 0) {
      all.keySet().retainAll(List.of(names));
    }
    boolean allHold = true;
    for (Map.Entry<String, Benchmark> benchmark : all.entrySet()) {
      allHold &= report(benchmark.getKey(), benchmark.getValue());
    }
    System.exit(allHold ? 0 : 1);
  }

  private static boolean report(String name, Benchmark benchmark) throws InterruptedException {
    try {
      List<? extends Result> results = benchmark.run();
      results.forEach(System.out::println);
      return results.stream().allMatch(Result::holds);
    } catch (IOException | RuntimeException | LinkageError failure) {
      System.out.println("FAILS  " + name + " could not run: " + failure);
      return false;
    }
  }
}

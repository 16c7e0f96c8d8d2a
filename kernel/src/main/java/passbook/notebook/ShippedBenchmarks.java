package passbook.notebook;

import java.util.Optional;
import java.util.regex.Pattern;
import passbook.experiment.Benchmarks;
import passbook.experiment.measure.BrilBenchmarks;
import passbook.frontend.bril.BrilProgram;
import passbook.frontend.jvm.JavaProgram;
import passbook.graph.Graph;
import passbook.graph.Program;

/** The benchmarks that the jar carries. The table in their README is the index. */
final class ShippedBenchmarks {
  private static final Pattern ROW =
      Pattern.compile("(?m)^\\| `(.+?)` \\| `(.+?)` \\| (.+?) \\| (.+?) \\|");

  /** Compiled when first asked for. The programs have no state, so all sweeps share them. */
  static final Benchmarks ALL = read();

  private ShippedBenchmarks() {}

  private static Benchmarks read() {
    Program java = JavaProgram.compile(Datasets.resource("benchmarks/Programs.java"));
    return new Benchmarks(
        ROW.matcher(Datasets.resource("benchmarks/README.md").text())
            .results()
            .map(
                row ->
                    BrilBenchmarks.of(
                        row.group(1),
                        entry(row.group(2), java),
                        row.group(3),
                        Optional.of(row.group(4))))
            .toList());
  }

  private static Graph entry(String program, Program java) {
    return program.endsWith(".bril")
        ? BrilProgram.parse(Datasets.resource("benchmarks/" + program)).graph("main")
        : java.graph(program);
  }
}

package passbook.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static passbook.notebook.Passbook.benchmarks;
import static passbook.notebook.Passbook.chart;
import static passbook.notebook.Passbook.compare;
import static passbook.notebook.Passbook.picture;
import static passbook.notebook.Passbook.sweep;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import passbook.experiment.Benchmarks;
import passbook.experiment.MethodSet;
import passbook.experiment.Variant;
import passbook.experiment.VariantSweep;
import passbook.experiment.VariantSweep.Change;
import passbook.experiment.measure.Benchmark;
import passbook.frontend.jvm.JavaProgram;
import passbook.graph.Graph;
import passbook.graph.Program;
import passbook.lir.Machine;
import passbook.notebook.Passbook;
import passbook.run.Outcome;
import passbook.run.Profile;
import passbook.schedule.MemoryMode;
import passbook.source.Interruption;
import passbook.source.SourceText;
import passbook.zone.ZoneOptions;

class VariantSweepTest {
  private static final Program OWN =
      JavaProgram.compile(
          new SourceText(
              "Own.java",
              """
              class Own {
                static void swap(int[] a) { int x = a[0]; a[0] = a[1]; if (a.length > 1) a[1] = x; }
                static int nest(int n, int a, int b, int c) {
                  int s = 0;
                  for (int i = 0; i < n; i++)
                    for (int j = 0; j < n; j++) if (j % 2 == 0) s += a * i + b * j + c;
                  return s;
                }
                static void grow(java.util.List<Integer> list) { list.add(1); }
              }
              """));
  private static final Variant FEW = Variant.DEFAULT.with(Machine.generic(3)).named("=few");

  @Test
  void everyShippedBenchmarkGivesItsKnownResultAndFewerRegistersCostReloads() {
    VariantSweep sweep = sweep(benchmarks(), Variant.DEFAULT, FEW).by("reloads");
    assertThat(sweep.rows()).hasSize(20);
    assertThat(sweep.isRight()).as("%s", sweep).isTrue();
    assertThat(sweep.geometricMean(1).orElseThrow()).isGreaterThan(2);
    assertThat(sweep.losses(1))
        .hasSize(20)
        .isSortedAccordingTo((a, b) -> Double.compare(b.ratio(), a.ratio()));
    assertThat(sweep.csv()).startsWith("program,variant,reads,").contains("\r\nqueens,'=few,");
    assertThat(compare(sweep, "matrix-product").toString()).contains("MatrixProduct.multiply");
    assertThat(picture(sweep).svg()).contains("more: a loss", "stack-machine");
  }

  @Test
  void theKnownResultsOfTheJavaBenchmarksAreTheJvms() throws ReflectiveOperationException {
    List<Benchmark> java =
        benchmarks().list().stream()
            .filter(each -> each.entry().method().name().equals("run"))
            .toList();
    assertThat(java).hasSize(14);
    for (Benchmark benchmark : java) {
      Graph entry = benchmark.entry();
      var run =
          entry
              .program()
              .running()
              .load(entry.method().owner())
              .getDeclaredMethod("run", int.class);
      run.setAccessible(true);
      assertThat(run.invoke(null, benchmark.arguments().get()))
          .hasToString(benchmark.known().orElseThrow());
    }
  }

  @Test
  void aWrongResultIsShownAndNeverAveraged() {
    int[] pair = {1, 2};
    Benchmarks own =
        benchmarks(OWN.graph("swap"), pair).and(benchmarks(OWN.graph("nest"), 5, 1, 2, 3));
    VariantSweep sweep = sweep(own, MemoryMode.NONE);
    assertThat(pair).containsExactly(1, 2);
    assertThat(sweep.wrong(0)).isEmpty();
    assertThat(sweep.changes(1)).extracting(Change::program).containsExactly("Own.nest");
    assertThat(sweep.toString())
        .contains("WRONG", "on 1 of 2", "it leaves argument 1 as [2, 2] instead of [2, 1]");
    assertThat(sweep.csv()).contains(",,,,,,,\"it leaves");
    assertThat(picture(sweep).svg()).contains("wrong result");
  }

  @Test
  void aPassThatThrowsIsWrongThereAndAnInterruptEndsTheSweep() {
    Benchmarks own = benchmarks(OWN.graph("nest"), 5, 1, 2, 3);
    Variant throwing =
        Variant.DEFAULT.withPlacer(choice -> Math.floorDiv(1, Math.min(0, choice.latest())));
    assertThat(sweep(own, throwing).toString())
        .contains("a pass threw java.lang.ArithmeticException");
    Thread.currentThread().interrupt();
    try {
      assertThatThrownBy(() -> sweep(own, FEW)).isInstanceOf(Interruption.class);
    } finally {
      Thread.interrupted();
    }
  }

  @Test
  void anObjectMustBeMadeAfreshForEachRun() {
    assertThatThrownBy(() -> benchmarks(OWN.graph("grow"), new ArrayList<>()))
        .hasMessageContaining("as a lambda");
    assertThat(
            sweep(benchmarks(OWN.graph("grow"), () -> new Object[] {new ArrayList<>()}), FEW)
                .isRight())
        .isTrue();
  }

  @Test
  void aFolderOfBrilIsHeldToItsOutputs(@TempDir Path folder) throws IOException {
    String twice = "#ARGS: 21 \r\n@main(n: int) {\r\n m: int = add n n;\r\n print m;\r\n}\r\n";
    Files.writeString(folder.resolve("right.bril"), twice);
    Files.writeString(folder.resolve("right.out"), "42\r\n");
    Files.writeString(folder.resolve("stale.bril"), twice);
    Files.writeString(folder.resolve("stale.out"), "41\n");
    Files.writeString(folder.resolve("unknown.bril"), twice);
    Files.writeString(folder.resolve("silent.bril"), "@main {}");
    Files.writeString(folder.resolve("silent.out"), "");
    Files.writeString(folder.resolve("library.bril"), "@helper {}");
    VariantSweep sweep = sweep(benchmarks(folder), FEW);
    assertThat(sweep.changes(1))
        .extracting(Change::program)
        .containsExactly("right", "silent", "unknown");
    assertThat(sweep.toString()).contains("stale: it gives 42 instead of 41");
    Files.writeString(folder.resolve("bare.bril"), twice.replace("#ARGS", "#"));
    assertThatThrownBy(() -> benchmarks(folder)).hasMessageContainingAll("bare.bril", "# ARGS:");
  }

  @Test
  void methodsAreCountedByLoopDepthAndJudgedByTheCheckers() {
    VariantSweep sweep =
        sweep(MethodSet.of(OWN), Variant.DEFAULT, FEW, Variant.DEFAULT.with(MemoryMode.NONE));
    long reloads =
        sweep.by("reloads").losses(1).stream().mapToLong(Change::after).max().orElseThrow();
    assertThat(sweep.by("weighted reloads").losses(1).get(0).after())
        .isGreaterThan(50 * reloads / 2);
    assertThat(sweep.wrong(2))
        .extracting(VariantSweep.Row::program)
        .containsExactly("Own.swap([I)V");
    assertThat(compare(sweep, "Own.nest").toString()).contains("reload");
  }

  @Test
  void scopsAreComparedByTheScalarsLeft() {
    VariantSweep sweep =
        sweep(Passbook.scop(Passbook.dataset("jacobi-1d.ll")), ZoneOptions.LIKE_POLLY);
    Change change = sweep.changes(1).get(0);
    assertThat(change.before()).isZero();
    assertThat(change.after()).isPositive();
    assertThat(sweep.geometricMean(1).orElseThrow())
        .isCloseTo((double) change.after(), Offset.offset(1e-9));
  }

  @Test
  void aRunCountsEachBlockAndItsChartShowsTheCounts() {
    var schedule = Passbook.schedule(OWN.graph("nest"));
    Outcome scheduled = Passbook.run(schedule, 10, 1, 2, 3);
    Outcome allocated = Passbook.run(Passbook.allocate(schedule, 3), 10, 1, 2, 3);
    Profile profile = scheduled.profiles().get(0);
    assertThat(profile.blockCounts()).containsOnly(1L, 11L, 10L, 110L, 100L, 50L);
    assertThat(profile.steps()).isEqualTo(scheduled.steps());
    assertThat(allocated.profiles().get(0).blockCounts()).isEqualTo(profile.blockCounts());
    assertThat(chart(scheduled).svg()).contains("110×");
    assertThat(chart(allocated).svg()).contains("times run", "moves that ran most");
    assertThatThrownBy(() -> chart(scheduled, "swap")).hasMessageContaining("it has Own.nest");
  }
}

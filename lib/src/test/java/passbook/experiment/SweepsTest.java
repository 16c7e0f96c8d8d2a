package passbook.experiment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import passbook.alloc.LinearScan;
import passbook.frontend.jvm.JavaProgram;
import passbook.graph.Method;
import passbook.graph.Program;
import passbook.graph.RefusedException;
import passbook.graph.Schedule;
import passbook.lir.Machine;
import passbook.opt.Feature;
import passbook.schedule.MemoryMode;
import passbook.schedule.Strategy;
import passbook.source.Interruption;
import passbook.source.PassbookException;
import passbook.source.SourceText;

class SweepsTest {
  private static final Program PROGRAM =
      JavaProgram.compile(
          new SourceText(
              "Box.java",
              """
      class Box {
        int a, b;
        static int sinks(Box box, int p) { int x = box.a; if (p > 0) box.b = 1; return x; }
        static int stays(Box box, int p) { int x = box.a; if (p > 0) box.a = 1; return x; }
        static int loops(Box box, int p) {
          int total = 0; box.b = 0;
          for (int i = 0; i < p; i++) total += box.a;
          return total;
        }
      }"""));

  private static Sweep table(String setting) {
    return new Sweep(
        "title",
        "setting",
        List.of("count"),
        List.of(new Sweep.Row(setting, List.of(-1L))),
        List.of());
  }

  @Test
  void readsAreCountedByWhereTheyWent() {
    List<Strategy> strategies = List.of(Strategy.EARLIEST, Strategy.LATEST, Strategy.OUT_OF_LOOPS);
    Sweep sinks = Sweeps.overOptions(PROGRAM.graph("sinks"), strategies);
    assertThat(sinks.column("sunk")).containsExactly(0L, 1L, 1L);
    assertThat(sinks.column("hoisted")).containsOnly(0L);
    Sweep loops = Sweeps.overOptions(PROGRAM.graph("loops"), strategies);
    assertThat(loops.column("hoisted")).containsExactly(1L, 0L, 1L);
    assertThat(loops.column("out of a loop")).containsExactly(1L, 0L, 1L);
  }

  @Test
  void anUnsoundModeShowsAsAnIllegalSchedule() {
    assertThat(
            Sweeps.overOptions(PROGRAM.graph("stays"), List.of(MemoryMode.NONE, MemoryMode.OPTIMAL))
                .csv())
        .isEqualTo(
            """
            memory mode,reads,sunk,hoisted,out of a loop,limited by a kill,illegal schedules\r
            none,1,1,0,0,0,1\r
            optimal,1,0,0,0,1,0\r
            """);
  }

  @Test
  void aFeatureIsMeasuredAgainstTheDefaults() {
    assertThat(Sweeps.overOptions(PROGRAM.graph("sinks"), List.of(Feature.INLINE)).rows())
        .extracting(Sweep.Row::setting)
        .containsExactly("default", "inline");
  }

  @Test
  void manyMethodsSumToWhatEachGivesAlone() {
    MethodSet methods = MethodSet.named("java.util.BitSet", JavaProgram.jdk());
    AtomicInteger done = new AtomicInteger();
    Sweep sweep = Sweeps.overRegisters(methods, List.of(16, 3), done::incrementAndGet);
    long spills =
        methods.methods().stream()
            .map(method -> Pipeline.schedule(methods.program().graph(method).orElseThrow()))
            .mapToLong(
                schedule -> LinearScan.allocate(schedule, Machine.generic(3)).counts().spills())
            .sum();
    assertThat(sweep.column("spills").get(1))
        .isEqualTo(spills)
        .isGreaterThan(sweep.column("spills").get(0));
    assertThat(done).hasValue(methods.methods().size());
  }

  @Test
  void aRefusedMethodIsLeftOutAndNamed() {
    Method refused = PROGRAM.find("stays").get(0);
    Program picky =
        method -> {
          if (method.equals(refused)) {
            throw new RefusedException(method, "too odd");
          }
          return PROGRAM.graph(method);
        };
    Sweep sweep =
        Sweeps.overOptions(
            new MethodSet("Box", picky, PROGRAM.methods()), List.of(Strategy.LATEST), () -> {});
    assertThat(sweep.column("reads")).containsExactly(2L);
    assertThat(sweep.toString()).contains("cannot be compiled: 1, such as Box.stays");
  }

  @Test
  void tooFewRegistersGetANoteOrAnError() {
    Schedule schedule = Pipeline.schedule(PROGRAM.graph("loops"));
    Sweep sweep = Sweeps.overRegisters(schedule, List.of(2, 4));
    assertThat(sweep.rows()).extracting(Sweep.Row::setting).containsExactly("4");
    assertThat(sweep.toString()).contains("no row for 2");
    assertThatThrownBy(() -> Sweeps.overRegisters(schedule, List.of(2)))
        .hasMessageContaining("at least 3");
    assertThatThrownBy(() -> Sweeps.overRegisters(schedule, List.of(4, -1)))
        .isInstanceOf(PassbookException.class);
  }

  @Test
  void anInterruptStopsASweep() {
    MethodSet methods = MethodSet.of(PROGRAM);
    Thread.currentThread().interrupt();
    try {
      assertThatThrownBy(() -> Sweeps.overRegisters(methods, List.of(4), () -> {}))
          .isInstanceOf(Interruption.class);
    } finally {
      Thread.interrupted();
    }
  }

  @Test
  void aPackageLeavesOutItsSubpackages() {
    assertThat(MethodSet.named("java.util.concurrent", PROGRAM).methods())
        .extracting(Method::owner)
        .contains("java/util/concurrent/Semaphore")
        .noneMatch(owner -> owner.contains("/atomic/"));
    assertThat(MethodSet.named("Box", PROGRAM)).hasToString("4 methods of Box");
    for (String name : List.of("java.utl", "", "..", "[", "a b")) {
      assertThatThrownBy(() -> MethodSet.named(name, PROGRAM))
          .hasMessageContaining("neither a class");
    }
  }

  @Test
  void csvQuotesTextAndDisarmsFormulas() {
    assertThat(table("-2.5").csv()).endsWith("\n-2.5,-1\r\n");
    assertThat(table("a;=1").csv()).endsWith("\n\"a;=1\",-1\r\n");
    assertThat(table("\t=1").csv()).endsWith("\n\"'\t=1\",-1\r\n");
    assertThat(table("\r=1").csv()).endsWith("\n\"'\r=1\",-1\r\n");
    assertThat(table("a,\"b\"\nc").csv()).isEqualTo("setting,count\r\n\"a,\"\"b\"\"\nc\",-1\r\n");
    for (String formula : List.of("=1+1", "+1", "-1+1", "\uFF1D1", "@SUM(A1)", " =1")) {
      assertThat(table(formula).csv()).endsWith("\n'" + formula + ",-1\r\n");
    }
  }

  @Test
  void onlyCsvIsSaved(@TempDir Path folder) throws IOException {
    table("a").save(folder.resolve("a.csv"));
    assertThat(Files.readString(folder.resolve("a.csv"))).isEqualTo(table("a").csv());
    Path chart = Files.writeString(folder.resolve("a.svg"), "old");
    assertThatThrownBy(() -> table("a").save(chart)).hasMessageContaining("must end in .csv");
    assertThat(chart).hasContent("old");
  }
}

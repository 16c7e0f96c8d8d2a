package passbook.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import passbook.experiment.GraphText;
import passbook.experiment.Pipeline;
import passbook.experiment.Runs;
import passbook.frontend.jvm.JavaProgram;
import passbook.graph.Graph;
import passbook.graph.Method;
import passbook.graph.Schedule;
import passbook.schedule.MemoryMode;
import passbook.schedule.Strategy;
import passbook.source.Interruption;
import passbook.source.PassbookException;
import passbook.source.SourceText;

class InterpreterTest {
  private static final String LATE_READ =
      """
      class Demo {
        int cell = 1;
        int late(int flag) { int seen = cell; if (flag > 0) cell = 2; return seen; }
        static int main(int flag) { Demo demo = new Demo() {}; return demo.late(flag); }
      }
      """;

  private static JavaProgram compile(String source) {
    return JavaProgram.compile(new SourceText("Cases.java", source));
  }

  private static Schedule schedule(String members, String name) {
    return Pipeline.schedule(compile("class Demo {" + members + "}").graph(name));
  }

  @ParameterizedTest
  @EnumSource(Strategy.class)
  void agreesWithTheJvm(Strategy strategy) throws Exception {
    String source;
    try (InputStream file = getClass().getResourceAsStream("/run/Cases.java")) {
      source = new String(file.readAllBytes(), StandardCharsets.UTF_8);
    }
    JavaProgram interpreted = compile(source);
    List<java.lang.reflect.Method> cases =
        Stream.of(compile(source).running().load("Cases").getDeclaredMethods())
            .filter(method -> java.lang.reflect.Modifier.isPublic(method.getModifiers()))
            .sorted(Comparator.comparing(java.lang.reflect.Method::getName))
            .toList();
    assertThat(cases).isNotEmpty();
    org.assertj.core.api.SoftAssertions softly = new org.assertj.core.api.SoftAssertions();
    for (java.lang.reflect.Method method : cases) {
      Outcome outcome =
          Runs.run(Pipeline.schedule(interpreted.graph("Cases." + method.getName()), strategy));
      softly.assertThat(outcome.value()).as("%s", outcome).isEqualTo(method.invoke(null));
    }
    softly.assertAll();
  }

  @Test
  void anIllegalScheduleOfAVirtualCalleeGivesTheWrongValue() {
    Graph main = compile(LATE_READ).graph("main");
    assertThat(Runs.run(Pipeline.schedule(main), 1).value()).isEqualTo(1);
    assertThat(Runs.run(Pipeline.schedule(main, MemoryMode.NONE), 1).value()).isEqualTo(2);
  }

  @Test
  void hoistingAReadIsSeenInTheCount() {
    Graph sum =
        compile(
                "class Demo { static int step = 2; static int sum(int count) { int total = 0; for (int turn = 0; turn < count; turn++) total += step; return total; } }")
            .graph("sum");
    assertThat(Runs.run(Pipeline.schedule(sum, Strategy.LATEST), 10).reads()).isEqualTo(10);
    assertThat(Runs.run(Pipeline.schedule(sum), 10).toString())
        .startsWith("Demo.sum returned 20 (1 read, ");
  }

  @Test
  void runsTheInsidesOfTheJdk() {
    Map<String, Integer> map = new HashMap<>(Map.of("key", 4));
    Schedule getNode = Pipeline.schedule(JavaProgram.jdk().graph("java.util.HashMap.getNode"));
    assertThat(Runs.run(getNode, map, "key").value()).hasToString("key=4");
  }

  @Test
  void aConstructorWritesFinalFieldsAndChains() throws Throwable {
    JavaProgram program =
        compile(
            "class Demo extends java.util.ArrayList<String> { final int size; Demo(int given) { super(given); size = given; } public String toString() { return size + super.toString(); } }");
    Object blank =
        Jvm.unsafe("allocateInstance", Object.class, Class.class)
            .invoke(program.running().load("Demo"));
    assertThat(
            Runs.run(
                    Pipeline.schedule(
                        program.graph(new Method("Demo", "<init>", "(I)V", false)).orElseThrow()),
                    blank,
                    3)
                .thrown())
        .isNull();
    assertThat(blank).hasToString("3[]");
  }

  @Test
  void anUncaughtExceptionAndAnExitAreOutcomes() {
    assertThat(Runs.run(schedule("static int half(int by) { return 1 / by; }", "half"), 0).ending())
        .isEqualTo("threw java.lang.ArithmeticException: / by zero in Demo.half, line 1");
    assertThat(Runs.run(schedule("static void quit() { System.exit(3); }", "quit")).exitStatus())
        .hasValue(3);
  }

  @Test
  void theLimitCannotBeCaughtAndCanBeRaised() {
    Schedule count =
        schedule(
            "static int spin(int end) { int turn = 0; while (turn < end) turn++; return turn; } static int guarded() { try { return spin(1000); } catch (Throwable any) { return -1; } }",
            "guarded");
    long needed = Runs.run(count).steps();
    assertThatThrownBy(() -> Runs.interpreter(count).withMaxSteps(needed - 1).run(count))
        .isInstanceOf(StepLimitException.class);
    assertThat(Runs.interpreter(count).withMaxSteps(needed).run(count).value()).isEqualTo(1000);
  }

  @Test
  void anInterruptStopsTheRunAndFreesItsMonitors() {
    Schedule spin =
        schedule(
            "static void spin(Object lock) { synchronized (lock) { Thread.currentThread().interrupt(); while (true) {} } }",
            "spin");
    Object lock = new Object();
    try {
      assertThatThrownBy(() -> Runs.run(spin, lock)).isInstanceOf(Interruption.class);
    } finally {
      Thread.interrupted();
    }
    assertThat(Thread.holdsLock(lock)).isFalse();
  }

  @Test
  void argumentsAreWidenedAndChecked() {
    Schedule twice = schedule("static double twice(double value) { return 2 * value; }", "twice");
    assertThat(Runs.run(twice, 2).value()).isEqualTo(4.0);
    assertThatThrownBy(() -> Runs.run(twice))
        .hasMessage("Demo.twice takes (double), but got 0 arguments");
    assertThatThrownBy(() -> Runs.run(twice, "two"))
        .hasMessage("argument 1 of Demo.twice must be of type double, but is of type String");
  }

  @Test
  void aGraphWhoseClassDoesNotExistSaysSo() {
    Graph graph =
        GraphText.parse(
            """
            graph static f(): int
              n0 = start
              n1 = load static Ghost.cell: int after n0
              n2 = return (n1) after n1
            """);
    assertThatThrownBy(() -> Runs.run(Pipeline.schedule(graph)))
        .isInstanceOf(PassbookException.class)
        .hasMessageContaining("there is no class Ghost");
  }
}

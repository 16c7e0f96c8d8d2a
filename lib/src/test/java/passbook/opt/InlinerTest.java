package passbook.opt;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import passbook.experiment.Pipeline;
import passbook.frontend.jvm.JavaProgram;
import passbook.graph.Graph;
import passbook.graph.Opcode;
import passbook.graph.Schedule;
import passbook.run.Interpreter;
import passbook.schedule.Strategy;
import passbook.source.SourceText;
import passbook.verify.ScheduleChecker;

class InlinerTest {
  private static final JavaProgram PROGRAM =
      JavaProgram.compile(
          new SourceText(
              "Calls.java",
              """
      class Shape { int size = 3; int area() { return size; } final int edge() { return size; } }
      class Square extends Shape { int area() { return size * size; } }
      class Middle extends Shape { int area() { synchronized (this) { return 8; } } }
      class Leaf extends Middle { int area() { return super.area() + 1; } }
      class Late { static int seen = Calls.count++; static int get() { return seen; } }
      class Calls {
        static int count;
        static int divide(int x) { if (x < 0) return -1; return 12 / x; }
        static int fail(RuntimeException e) { throw e; }
        static int forever() { for (;;) count++; }
        static int sum(int n) { int s = 0; while (n > 0) s += divide(n--); return s; }
        static int down(int n) { return n == 0 ? 0 : down(n - 1) + 1; }
        static synchronized int locked() { return 1; }
        static String text(int x) { return "x" + x; }
        static Object who() { return java.lang.invoke.MethodHandles.lookup(); }

        static int nested(int x) { return sum(divide(x)); }
        static int handled(int x) { try { return divide(x); } catch (ArithmeticException e) { return 77; } }
        static int throwing(int x) {
          try { return x > 0 ? fail(null) : x; } catch (NullPointerException e) { return 5; }
        }
        static int stuck(int x) { try { return x == 99 ? forever() + 1 : x; } finally { count = 0; } }
        static int exact(int x) { Shape shape = new Square(); return shape.area() + x; }
        static int guarded(int x) {
          Shape shape = x > 0 ? new Shape() : null;
          try { return shape.edge(); } catch (NullPointerException e) { return -2; }
        }
        static int viaSuper(int x) { return new Leaf().area() + x; }
        static int library(int x) { return Integer.valueOf(x).intValue() + "abc".charAt(x) + Math.abs(-x); }
        static int open(Shape shape) { return shape.area(); }
        static int recursive(int x) { return down(x); }
        static int initializing() { return Late.get(); }
        static void framed() { locked(); text(1); who(); }
      }
      """));

  @ParameterizedTest
  @CsvSource({
    "nested, ''",
    "handled, ''",
    "throwing, ''",
    "stuck, ''",
    "exact, <init>",
    "guarded, <init>",
    "open, area",
    "recursive, down",
    "initializing, ''",
    "framed, locked text who"
  })
  void onlyTheseCallsStay(String method, String expected) {
    Schedule schedule =
        Pipeline.schedule(PROGRAM.graph(method), Feature.INLINE, Feature.FRAME_STATES);
    assertThat(
            String.join(
                " ",
                schedule.graph().nodes(Opcode.CALL).stream()
                    .map(call -> call.op().callee().name())
                    .toList()))
        .isEqualTo(expected);
    assertThat(ScheduleChecker.check(schedule).isLegal()).isTrue();
  }

  @ParameterizedTest
  @CsvSource({
    "nested, 4, 22",
    "nested, -1, 0",
    "handled, 0, 77",
    "handled, 4, 3",
    "throwing, 1, 5",
    "stuck, 2, 2",
    "exact, 1, 10",
    "guarded, 0, -2",
    "guarded, 1, 3",
    "recursive, 6, 6",
    "viaSuper, 1, 10",
    "library, 1, 100"
  })
  void theResultIsTheSame(String method, int argument, int expected) {
    Schedule schedule = Pipeline.schedule(PROGRAM.graph(method), Feature.INLINE, Strategy.EARLIEST);
    Interpreter interpreter =
        new Interpreter(
            callee -> Pipeline.schedule(PROGRAM.graph(callee).orElseThrow(), Feature.INLINE));
    assertThat(interpreter.run(schedule, argument).value()).isEqualTo(expected);
  }

  @Test
  void aStaticCallStillInitializesItsClassOnItsOwnLine() {
    Graph graph = PROGRAM.graph("initializing");
    Graph inlined = Inliner.run(graph);
    assertThat(inlined.nodes(Opcode.INITIALIZE)).hasSize(1);
    assertThat(inlined.nodes(Opcode.LOAD).get(0).origin().line())
        .isEqualTo(graph.nodes(Opcode.CALL).get(0).origin().line());
  }

  @Test
  void itIsTooLateOnceReadsFloat() {
    Graph floated =
        new FloatingReads()
            .run(
                Inliner.run(
                    JavaProgram.compile(
                            new SourceText(
                                "Deep.java",
                                "class Deep { static int a; static int f(int n) { return n == 0 ? a : f(n - 1); } static int g() { return f(a); } }"))
                        .graph("g")));
    assertThatThrownBy(() -> Inliner.run(floated)).hasMessageContaining("too late to inline");
  }
}

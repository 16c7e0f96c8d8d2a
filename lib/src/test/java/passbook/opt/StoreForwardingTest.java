package passbook.opt;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import passbook.experiment.GraphText;
import passbook.experiment.Pipeline;
import passbook.experiment.Programs;
import passbook.graph.Graph;
import passbook.graph.Opcode;
import passbook.graph.Schedule;
import passbook.run.Interpreter;
import passbook.run.Outcome;
import passbook.source.SourceText;

/** The values that are forwarded. The other cases are in {@code passes/forward-stores}. */
class StoreForwardingTest {
  /** Unlike javac, other compilers may leave it to the store to drop the high bits. */
  @ParameterizedTest
  @CsvSource({
    "boolean[], byte[], 0",
    "byte[], byte[], -126",
    "char[], char[], 33154",
    "short[], short[], -32382"
  })
  void anElementKeepsOnlyItsLowBits(String type, String element, int expected) {
    assertForwards(
        """
        made = new-array %s (one)
        store = write %2$s (made, zero, x)
        value = load %2$s (made, zero)
        """
            .formatted(type, element),
        expected);
  }

  @ParameterizedTest
  @CsvSource({"boolean, 0", "byte, -126", "char, 33154", "short, -32382", "int, 98690"})
  void aFieldKeepsOnlyItsLowBits(String type, int expected) {
    assertForwards(
        """
        store = write static Box.f: %1$s (x)
        value = load static Box.f: %1$s
        """
            .formatted(type),
        expected);
  }

  private static void assertForwards(String accesses, int expected) {
    Graph graph =
        GraphText.parse(
            """
            graph static f(): int
            entry = start
            zero = constant 0
            one = constant 1
            x = constant 98690
            %sdone = return (value)
            """
                .formatted(accesses));
    Graph forwarded = Pipeline.schedule(graph, Feature.FORWARD_STORES).graph();
    int result = forwarded.nodes(Opcode.RETURN).get(0).input(0);
    assertThat(forwarded.node(result).op().number()).isEqualTo(expected);
  }

  @Test
  void anArrayThatMayHoldBytesOrBooleansIsRead() {
    Graph graph =
        GraphText.parse(
            """
            graph static f(java.lang.Object, int): int
            entry = start
            array = parameter.ref 0
            x = parameter.int 1
            store = write byte[] (array, x, x)
            value = load byte[] (array, x)
            done = return (value)
            """);
    assertThat(Pipeline.schedule(graph, Feature.FORWARD_STORES).graph().nodes(Opcode.READ))
        .hasSize(1);
  }

  @Test
  void brilCellsAreForwardedAndStillChecked() {
    String program =
        """
        @main {}
        @f(n: int): int {
          one: int = const 1;
          two: int = const 2;
          p: ptr<int> = alloc two;
          q: ptr<int> = ptradd p one;
          store p n;
          store q two;
          x: int = load p;
          free p;
          dead: bool = eq n one;
          br dead .again .done;
        .again:
          x: int = load p;
        .done:
          ret x;
        }
        """;
    Graph graph = Programs.parse(new SourceText("cells.bril", program)).graph("f");
    Schedule schedule = Pipeline.schedule(graph, Feature.FORWARD_STORES);
    Interpreter interpreter = new Interpreter(callee -> schedule);
    Outcome outcome = interpreter.run(schedule, 7L);
    assertThat(outcome.value()).isEqualTo(7L);
    assertThat(outcome.reads()).isZero();
    assertThat(interpreter.run(schedule, 1L).thrown()).hasMessageContaining("use after free");
  }
}

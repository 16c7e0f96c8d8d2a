package passbook.graph;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import passbook.experiment.GraphText;
import passbook.experiment.Pipeline;
import passbook.experiment.Runs;
import passbook.graph.build.GraphValue;
import passbook.graph.build.GraphVariable;
import passbook.source.PassbookException;
import passbook.verify.ScheduleChecker;

class GraphBuilderTest {
  static class Box {
    int a;
    int b;
    volatile int flag;
  }

  private final GraphBuilder code = new GraphBuilder("demo");
  private final GraphValue box = code.parameter("box", Box.class);
  private final GraphValue count = code.parameter("count", int.class);
  private final Field fieldA = code.field(Box.class, "a");
  private final Field fieldB = code.field(Box.class, "b");

  private Schedule schedule() {
    Graph graph = code.build();
    assertThat(GraphText.parse(graph.toString())).isEqualTo(graph);
    Schedule schedule = Pipeline.schedule(graph);
    assertThat(ScheduleChecker.check(schedule).messages()).isEmpty();
    return schedule;
  }

  private List<String> readsStopped() {
    Schedule schedule = schedule();
    return schedule.reads().stream()
        .filter(read -> read.kill() != null)
        .map(read -> schedule.graph().describe(read.read()))
        .toList();
  }

  @Test
  void onlyAssignedVariablesGetPhis() {
    GraphVariable index = code.variable("i", 0);
    GraphVariable limit = code.variable("limit", count);
    GraphVariable sum = code.variable("sum", 0);
    code.beginLoop().breakIf(index.get(), Condition.GE, limit.get());
    code.beginIf(index.get(), Condition.GT, 2);
    sum.set(sum.get().plus(code.read(box, fieldA))).endIf();
    index.set(index.get().plus(1)).endLoop().returns(sum.get());
    assertThat(code.build().nodes(Opcode.PHI))
        .extracting(phi -> phi.origin().variable())
        .containsExactly("i", "sum", "sum");
    assertThat(schedule().reads()).hasSize(1);
  }

  @Test
  void aCallStopsTheReadsThatItKills() {
    GraphValue first = code.read(box, fieldA).named("x");
    GraphValue second = code.read(box, fieldB).named("y");
    GraphValue frozen = code.read(box, fieldA, Location.FINAL).named("frozen");
    GraphValue any = code.read(box, fieldB, Location.ANY).named("any");
    code.call("pure").call("touch", fieldA, Element.INT);
    code.beginIf(count).returns(first.plus(second).plus(frozen).plus(any)).endIf().returns(count);
    assertThat(readsStopped()).containsExactly("x = box.a", "any = box.b");
  }

  @Test
  void aVolatileFieldIsAFence() {
    GraphValue first = code.read(box, fieldA).named("x");
    code.read(box, code.field(Box.class, "flag"));
    code.beginIf(count).returns(first).beginElse().returns(count).endIf();
    assertThat(readsStopped()).containsExactly("x = box.a");
  }

  @Test
  void aPlainCasKillsItsLocationAlone() {
    GraphValue both = code.read(box, fieldA).plus(code.read(box, fieldB));
    GraphValue swapped =
        code.cas(box, 16, code.constant(4L), count, count.plus(1), fieldB, MemoryOrder.PLAIN);
    code.beginIf(swapped).returns(both).endIf().returns(count);
    assertThat(readsStopped()).containsExactly("box.b");
    assertThat(code.build().program().layout().offsetOf(fieldB)).hasValue(20);
  }

  @Test
  void elementsAndDivisionsAreChecked() {
    GraphValue array = code.parameter("array", "int[]");
    code.returns(code.read(array, Element.INT, count).apply(Opcode.DIV, count));
    assertThat(schedule().graph().nodes())
        .extracting(Node::code)
        .contains(Opcode.NULL_CHECK, Opcode.BOUNDS_CHECK, Opcode.ZERO_CHECK);
  }

  @Test
  void fiveHundredNestedLoopsNeedNoStack() {
    for (int depth = 0; depth < 500; depth++) {
      GraphVariable index = code.variable("i" + depth, 0);
      code.beginLoop().breakIf(index.get(), Condition.GE, count);
      index.set(index.get().plus(1));
    }
    code.write(box, fieldB, code.read(box, fieldA));
    for (int depth = 0; depth < 500; depth++) {
      code.endLoop();
    }
    assertThat(code.returns().build().nodes(Opcode.PHI)).hasSize(500);
    Schedule schedule = schedule();
    assertThat(schedule.blocks().loops().depth(schedule.reads().get(0).chosen())).isEqualTo(500);
  }

  @Test
  void aBuiltGraphRunsOnRealObjects() {
    GraphVariable index = code.variable("i", 0);
    GraphVariable sum = code.variable("sum", 0);
    code.beginLoop().breakIf(index.get(), Condition.GE, count);
    index.set(index.get().plus(1));
    code.beginIf(index.get(), Condition.EQ, 2).continueLoop().endIf();
    sum.set(sum.get().plus(code.read(box, fieldA))).write(box, fieldA, index.get().negated());
    code.call("log", fieldB).endLoop();
    GraphValue size = code.call(code.method(Math.class, "abs", int.class), List.of(), sum.get());
    code.returns(
        code.cas(
            box,
            16,
            code.constant(4L),
            code.constant(0),
            size,
            Location.ANY,
            MemoryOrder.VOLATILE));
    Box real = new Box();
    real.a = -10;
    assertThat(Runs.run(schedule(), real, 4).value()).isEqualTo(1);
    assertThat(List.of(real.a, real.b)).containsExactly(-4, 10 + 1 + 3);
  }

  @Test
  void misuseIsExplained() {
    refused(other -> other.endIf(), "endIf() has no beginIf()");
    refused(other -> other.breakLoop(), "not inside a loop");
    refused(other -> other.beginLoop().endIf(), "endLoop() must come before endIf()");
    refused(other -> other.beginLoop().build(), "endLoop() must come before build()");
    refused(other -> other.build(), "runs off the end");
    refused(other -> other.returns().returns(), "nothing can run here");
    refused(other -> other.returns(count), "count belongs to another builder");
    refused(other -> other.constant(1L).plus(1), "takes [long, long], but was given [long, int]");
    refused(other -> other.variable("v", 0).set(other.constant(1.5)), "v is int");
    refused(other -> other.field(Box.class, "c"), "Box has no field c");
    refused(other -> other.parameter("p", "void"), "not the type of a value");
  }

  @Test
  void aValueStaysInItsBranch() {
    code.beginIf(count);
    GraphValue inner = code.read(box, fieldA).named("x");
    GraphVariable local = code.variable("local", 1);
    code.endIf();
    assertThatThrownBy(() -> code.returns(inner))
        .hasMessageContaining("x is not computed on every path");
    assertThatThrownBy(local::get).hasMessageContaining("local is not declared on every path");
  }

  private static void refused(Consumer<GraphBuilder> misuse, String message) {
    assertThatThrownBy(() -> misuse.accept(new GraphBuilder("other")))
        .isInstanceOf(PassbookException.class)
        .hasMessageContaining(message);
  }
}

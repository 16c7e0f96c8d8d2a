package passbook.experiment;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import passbook.alloc.LinearScan;
import passbook.frontend.jvm.JavaProgram;
import passbook.graph.Blocks;
import passbook.graph.Condition;
import passbook.graph.Field;
import passbook.graph.Graph;
import passbook.graph.GraphBuilder;
import passbook.graph.Schedule;
import passbook.graph.build.GraphValue;
import passbook.graph.build.GraphVariable;
import passbook.lir.Allocation;
import passbook.lir.Machine;
import passbook.schedule.MemoryMode;
import passbook.source.SourceText;
import passbook.verify.ScheduleChecker;
import passbook.verify.ScheduleVerdict;
import passbook.verify.SymbolicVerifier;

/** Inputs that would overflow the default stack if any pass recursed as deep as they are. */
class ScaleTest {
  private static Graph method(int count, String statement) {
    String body =
        IntStream.range(0, count)
            .mapToObj(index -> statement.replace("#", String.valueOf(200 + index)))
            .collect(Collectors.joining("\n"));
    return JavaProgram.compile(
            new SourceText(
                "Big.java",
                "class Big { int f, g; static int run(Big p, int[] a, int x, int y) {\n"
                    + body
                    + "\nreturn x + y; } }"))
        .graph("run");
  }

  private static Allocation goesThrough(Graph graph) {
    for (MemoryMode memory : MemoryMode.values()) {
      Schedule schedule = Pipeline.schedule(graph, memory);
      ScheduleVerdict legality = ScheduleChecker.check(schedule);
      if (memory == MemoryMode.CONSERVATIVE || memory == MemoryMode.OPTIMAL) {
        assertThat(legality.violations()).as("%s", memory).isEmpty();
      }
    }
    return LinearScan.allocate(Pipeline.schedule(graph), Machine.x86());
  }

  private static void goesThroughAndVerifies(Graph graph) {
    assertThat(SymbolicVerifier.verify(goesThrough(graph)).findings()).isEmpty();
  }

  @Test
  void longStraightCode() {
    // 23 bytes of bytecode each.
    goesThroughAndVerifies(method(2800, "x += p.f; p.f = a[y] ^ (x + #); y++;"));
  }

  @Test
  void manyBranches() {
    // 21 bytes of bytecode each.
    goesThroughAndVerifies(method(3000, "y = p.f; if (x < #) p.f = x; x += y;"));
  }

  @Test
  void longOperandChain() {
    // 8 bytes of bytecode each.
    goesThroughAndVerifies(method(7700, "x = x * # + y;"));
  }

  @Test
  void fiveHundredNestedLoops() {
    int depth = 500;
    GraphBuilder code = new GraphBuilder("nest");
    Field count = code.field("Box", "count", "int");
    GraphValue box = code.parameter("box", "Box");
    GraphValue limit = code.parameter("limit", int.class);
    GraphValue early = code.read(box, count);
    for (int level = 0; level < depth; level++) {
      GraphVariable index = code.variable("i" + level, 0);
      code.beginLoop().breakIf(index.get(), Condition.GE, limit);
      index.set(index.get().plus(1));
    }
    code.write(box, count, code.read(box, count).plus(early));
    for (int level = 0; level < depth; level++) {
      code.endLoop();
    }
    Graph graph = code.returns(early.plus(code.read(box, count))).build();

    Blocks blocks = Blocks.of(graph);
    assertThat(IntStream.range(0, blocks.size()).map(blocks.loops()::depth).max()).hasValue(depth);
    goesThroughAndVerifies(graph);
  }
}

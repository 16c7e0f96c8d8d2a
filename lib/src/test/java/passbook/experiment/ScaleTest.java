package passbook.experiment;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import passbook.alloc.LinearScan;
import passbook.frontend.jvm.JavaProgram;
import passbook.graph.Graph;
import passbook.graph.Schedule;
import passbook.lir.Allocation;
import passbook.lir.Machine;
import passbook.schedule.MemoryMode;
import passbook.source.SourceText;
import passbook.verify.Legality;
import passbook.verify.ScheduleChecker;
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

  private static void goesThrough(Graph graph) {
    for (MemoryMode memory : MemoryMode.values()) {
      Schedule schedule = Pipeline.schedule(graph, memory);
      Legality legality = ScheduleChecker.check(schedule);
      if (memory == MemoryMode.CONSERVATIVE || memory == MemoryMode.OPTIMAL) {
        assertThat(legality.violations()).as("%s", memory).isEmpty();
      }
    }
    Allocation allocation = LinearScan.allocate(Pipeline.schedule(graph), Machine.x86());
    assertThat(SymbolicVerifier.verify(allocation).findings()).isEmpty();
  }

  @Test
  void longStraightCode() {
    // 23 bytes of bytecode each.
    goesThrough(method(2800, "x += p.f; p.f = a[y] ^ (x + #); y++;"));
  }

  @Test
  void manyBranches() {
    // 21 bytes of bytecode each.
    goesThrough(method(3000, "y = p.f; if (x < #) p.f = x; x += y;"));
  }

  @Test
  void longOperandChain() {
    // 8 bytes of bytecode each.
    goesThrough(method(7700, "x = x * # + y;"));
  }
}

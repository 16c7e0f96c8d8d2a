package passbook.experiment;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import passbook.frontend.jvm.JavaProgram;
import passbook.graph.Graph;
import passbook.schedule.MemoryMode;
import passbook.source.SourceText;

class RunsTest {
  /** The callee has the fault of kill maps with calls: its read sinks below {@code clear}. */
  private static final String SOURCE =
      """
      class Calls {
        static int kept;

        static void clear() { kept = 0; }

        static int callee(int x) {
          int before = kept;
          if (x > 0) clear();
          return before;
        }

        static int caller(int x) {
          kept = 7;
          return callee(x);
        }
      }""";

  @Test
  void calleesAreScheduledInTheirCallersMemoryMode() {
    Graph caller = JavaProgram.compile(new SourceText("Calls.java", SOURCE)).graph("caller");
    assertThat(Runs.run(Pipeline.schedule(caller), 1).value()).isEqualTo(7);
    assertThat(Runs.run(Pipeline.schedule(caller, MemoryMode.KILL_MAPS), 1).value()).isEqualTo(0);
  }
}

package passbook.graph;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import passbook.experiment.Pipeline;
import passbook.frontend.jvm.JavaProgram;
import passbook.source.SourceText;
import passbook.verify.ScheduleChecker;

class GraphEditsTest {
  private final Graph graph =
      JavaProgram.compile(
              new SourceText(
                  "Demo.java",
                  """
                  class Demo {
                    int a, b;
                    static int pick(Demo box, int n) {
                      int x = box.a;
                      box.b = 2;
                      box.a = 1;
                      if (n > 0) return x;
                      int y = box.a;
                      return y;
                    }
                  }
                  """))
          .graph("pick");

  private static String killOfX(Graph edited) {
    Schedule schedule = Pipeline.schedule(edited);
    assertThat(ScheduleChecker.check(schedule).messages()).isEmpty();
    Node kill = schedule.why("x").decision().kill();
    return kill == null ? "none" : schedule.graph().describe(kill);
  }

  @Test
  void editsChangeWhatStopsARead() {
    assertThat(killOfX(graph.withLocation("box.b", Location.ANY))).isEqualTo("box.b = 2");
    assertThat(killOfX(graph.withLocation("x", Location.FINAL))).isEqualTo("none");
    assertThat(killOfX(graph.withoutWrite("box.a = 1"))).isEqualTo("none");
    assertThat(killOfX(graph)).isEqualTo("box.a = 1");
    assertThatThrownBy(() -> graph.withoutWrite("x")).hasMessageContaining("has no write 'x'");
  }

  @Test
  void anEditThatAFloatingReadWouldFeelIsRefused() {
    Graph floated = Pipeline.schedule(graph).graph();
    assertThat(killOfX(floated.withoutWrite("box.b"))).isEqualTo("box.a = 1");
    assertThat(killOfX(floated.withLocation("x", Location.FINAL))).isEqualTo("none");
    assertThatThrownBy(() -> floated.withoutWrite("box.a")).hasMessageContaining("already floats");
    assertThatThrownBy(() -> floated.withLocation("box.b", Location.ANY))
        .hasMessageContaining("already floats");
    assertThatThrownBy(() -> floated.withLocation("y", Location.ANY))
        .hasMessageContaining("already floats");
  }
}

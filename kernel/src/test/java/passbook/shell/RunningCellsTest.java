package passbook.shell;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import passbook.experiment.Pipeline;
import passbook.experiment.Runs;
import passbook.frontend.jvm.JavaProgram;
import passbook.graph.Graph;
import passbook.schedule.MemoryMode;

class RunningCellsTest {
  @Test
  void aRunSharesTheNotebooksVariablesClassesAndLambdas() throws CellException {
    try (TestShell cells = new TestShell()) {
      cells.run(
          """
          enum Colour { RED, GREEN }
          record Point(int x) {}
          class Box { private int cell = 1; int late(int flag) { int seen = cell; if (flag > 0) cell = 2; return seen; } }
          int total = 5;
          int twice(int value) { return 2 * value; }
          String pick() { return ""; }
          String pick(Colour colour) {
            IntSupplier later = () -> twice(total);
            Object inner = new Object() { public String toString() { return "inner" + colour; } };
            total++;
            switch (colour) { case RED: return "red"; default: return inner.toString() + later.getAsInt() + new Point(twice(2)) + new Box().late(1); }
          }
          String start() { return pick(Colour.GREEN); }
          """);
      Graph start = JavaProgram.of(cells.classes()).graph("start");
      assertThat(Runs.run(Pipeline.schedule(start)).ending())
          .isEqualTo("returned innerGREEN12Point[x=4]1");
      assertThat(cells.run("total")).isEqualTo(6);
      assertThat(Runs.run(Pipeline.schedule(start, MemoryMode.NONE)).ending()).endsWith("]2");
    }
  }
}

package passbook.graph;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import passbook.cfg.Ints;
import passbook.experiment.Pipeline;
import passbook.experiment.Programs;
import passbook.experiment.Runs;
import passbook.graph.rewrite.RegionCopier;
import passbook.source.SourceText;

/** {@code DifferentialTest} also copies random regions of random programs. */
class RegionCopierTest {
  /** B1 is the loop's header, B2 its body and B3 its exit. */
  private static final Graph GRAPH =
      Programs.parse(
              new SourceText(
                  "A.java",
                  "class A { static int f(int n) { int s = 1; while (n > 0) s *= n--; return s; } }"))
          .graph("f");

  @Test
  void aLoopCopiedForItsBackEdgeIsUnrolled() {
    Graph unrolled =
        new RegionCopier(GRAPH)
            .copy(GRAPH.blocks().loops().body(1), GRAPH.blocks().loops().latches(1))
            .build();
    Schedule schedule = Pipeline.schedule(unrolled);
    assertThat(schedule.graph().nodes(Opcode.MUL))
        .hasSize(2)
        .allMatch(node -> schedule.blocks().loops().depth(schedule.blockOf(node)) == 1);
    assertThat(Runs.run(schedule, 4).value()).isEqualTo(24);
    assertThat(Runs.run(schedule, 5).value()).isEqualTo(120);
  }

  @Test
  void whatIsNoRegionIsRefused() {
    refuses(Ints.EMPTY, Ints.of(0), "at least one block");
    refuses(Ints.of(1, 9), Ints.of(0), "has no block 9");
    refuses(Ints.of(2), Ints.of(1), "B2 is the head, and so must be a merge");
    refuses(Ints.of(1, 0), Ints.of(0), "B0 is entered from outside");
    refuses(Ints.of(1, 2), Ints.of(3), "B3 does not lead to the head");
    refuses(Ints.of(1, 2), Ints.EMPTY, "B1 has no predecessor that is to lead to the copy");
    refuses(Ints.of(1), Ints.of(0, 2), "B1 must keep a predecessor");
    assertThatThrownBy(
            () -> new RegionCopier(GRAPH).copy(Ints.of(1), Ints.of(0)).copy(Ints.of(1), Ints.of(2)))
        .hasMessageContaining("B1 is in another region too");
    assertThatThrownBy(() -> GRAPH.blocks().loops().body(2))
        .hasMessage("B2 is not the header of a loop");
  }

  private static void refuses(Ints region, Ints predecessors, String reason) {
    assertThatThrownBy(() -> new RegionCopier(GRAPH).copy(region, predecessors))
        .hasMessageContaining(reason);
  }
}

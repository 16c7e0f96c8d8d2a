package passbook.schedule;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import passbook.cfg.Dominators;
import passbook.experiment.Pipeline;
import passbook.experiment.programs.RandomProgram;
import passbook.experiment.programs.RandomPrograms;
import passbook.frontend.jvm.JavaProgram;
import passbook.graph.*;
import passbook.graph.ReadDecision.Reason;
import passbook.source.SourceText;
import passbook.verify.ScheduleChecker;

/** Explaining and moving the floating nodes that are not reads. */
class FloatingNodesTest {
  private static final Graph MOTION =
      JavaProgram.compile(
              new SourceText(
                  "Demo.java",
                  """
      class Demo { static int motion(int a) {
        int i = 0, c;
        do {
          int b = a + 1;
          i = i + b;
          c = i * 2;
        } while (i < 10);
        return c;
      } }"""))
          .graph("motion");

  private final Schedule best = Pipeline.schedule(MOTION);

  @Test
  void oneNodeRisesOutOfTheLoopAndOneSinksOutOfIt() {
    assertThat(best.why("b").toString())
        .contains(
            "earliest  B0",
            "latest    B1",
            "chosen    B0",
            "hoisted out of the loop",
            "i = i + b (line 5) in B1");
    assertThat(best.why("i * 2").toString())
        .contains(
            "earliest  B1", "its input i changes in the loop", "chosen    B3", "below the loop");
    assertThat(Pipeline.schedule(MOTION, Strategy.LATEST).why("b").decision().chosen())
        .isEqualTo(1);
    assertThat(Pipeline.schedule(MOTION, Strategy.EARLIEST).why("c").decision().chosen())
        .isEqualTo(1);
  }

  @Test
  void aMoveIsJudgedAndLeavesTheOtherReasons() {
    Schedule sunk = HandPlacement.move(best, best.node("b"), 1);
    assertThat(ScheduleChecker.check(sunk).isLegal()).isTrue();
    assertThat(sunk.why("b").decision().reason()).isEqualTo(Reason.BY_HAND);
    assertThat(sunk.why("c").decision()).isEqualTo(best.why("c").decision());
    assertThat(ScheduleChecker.check(HandPlacement.move(best, best.node("c"), 0)).toString())
        .contains("ILLEGAL", "before its input");
  }

  @Test
  void aNodeThatDoesNotFloatIsToldFromOneThatIsNotThere() {
    assertThatThrownBy(() -> best.why("a")).hasMessageContaining("does not float: it is pinned");
    assertThatThrownBy(() -> best.why("return c")).hasMessageContaining("it is fixed in B3");
    assertThatThrownBy(() -> best.why("d"))
        .hasMessageContainingAll("no floating node 'd'", "b = a + 1");
  }

  @Test
  void theBoundsAreWhereTheExtremeStrategiesPutEachNode() {
    List<RandomProgram> programs =
        LongStream.range(0, 30).mapToObj(RandomPrograms::generate).toList();
    JavaProgram compiled = RandomPrograms.compile(programs);
    int hoisted = 0;
    for (RandomProgram program : programs) {
      Graph graph = compiled.graph(program.className() + ".run");
      Schedule early = Pipeline.schedule(graph, Strategy.EARLIEST);
      Schedule late = Pipeline.schedule(graph, Strategy.LATEST);
      Schedule usual = Pipeline.schedule(graph);
      Dominators dominators = usual.blocks().dominators();
      for (ReadDecision decision : usual.otherDecisions()) {
        Node node = decision.read();
        String subject = node + " of seed " + program.seed();
        assertThat(decision.earliest()).as(subject).isEqualTo(early.blockOf(node));
        assertThat(decision.latest()).as(subject).isEqualTo(late.blockOf(node));
        assertThat(dominators.path(decision.earliest(), decision.latest()))
            .as(subject)
            .contains(decision.chosen());
        assertThat(decision.reason()).as(subject).isNotEqualTo(Reason.OWN_RULE);
        assertThat(usual.why(node).toString()).contains("used by   n");
        hoisted += decision.reason() == Reason.HOISTED ? 1 : 0;
      }
    }
    assertThat(hoisted).isPositive();
  }
}

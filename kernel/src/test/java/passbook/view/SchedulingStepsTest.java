package passbook.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import passbook.experiment.Pipeline;
import passbook.frontend.jvm.JavaProgram;
import passbook.graph.Graph;
import passbook.graph.ReadDecision;
import passbook.graph.Schedule;
import passbook.notebook.Passbook;
import passbook.opt.Feature;
import passbook.option.Option;
import passbook.schedule.HandPlacement;
import passbook.schedule.MemoryMode;
import passbook.schedule.Strategy;

class SchedulingStepsTest {
  private static final String LOOP =
      """
      int x = box.a;
      for (int i = 0; i < p; i++) box.a = i;
      return x;""";

  private static List<String> captions(Stepper stepper) {
    return IntStream.rangeClosed(1, stepper.size()).mapToObj(stepper::caption).toList();
  }

  private static Stepper climb(String body, String read, Option... options) {
    return Passbook.climbSteps(Pipeline.schedule(Samples.graph(body), options), read);
  }

  @Test
  void thePipelineMarksWhatEachPassDid() {
    Stepper stepper =
        Passbook.pipelineSteps(Samples.graph("if (p > 0) box.a = 1;\nreturn box.a + box.a;"));
    assertThat(stepper.caption(3)).isEqualTo("The pass 'narrow CAS' finds nothing to do.");
    assertThat(stepper.caption(5))
        .isEqualTo("The pass 'float reads': 1 node added, 2 nodes moved.");
    assertThat(stepper.step(5).text())
        .contains("box.a (line 3): moved from B3")
        .containsPattern("memory-phi Box.a.*: added");
    assertThat(stepper.step(6).text()).contains("box.a (line 3): removed");
    assertThat(Svg.of(stepper.step(6)).words()).contains("removed by this step");
    assertThat(stepper.caption(7)).startsWith("The scheduler (out-of-loops, optimal)");
  }

  @Test
  void attachingFrameStatesOnlyAdds() {
    assertThat(Passbook.pipelineSteps(Samples.graph(Samples.PICK), Feature.FRAME_STATES).caption(2))
        .isEqualTo("The pass 'attach frame states': 1 node added.");
  }

  @Test
  void aMergeOfDifferentKillersBecomesTheKiller() {
    Stepper stepper = Passbook.killSteps(Samples.schedule(Samples.PICK));
    assertThat(stepper.caption(2))
        .startsWith("B1 takes the map of B0; then")
        .endsWith("box.a = 1 kills Box.a.");
    assertThat(stepper.caption(4)).contains("merges the maps of B1, B2, which differ on Box.a,");
    assertThat(stepper.step(4).text())
        .containsPattern("Box.a: n\\d+ merge of B3")
        .contains("Box.b: n0 start");
  }

  @Test
  void bothFaultsOfTheKillMapsAreNamed() {
    assertThat(Passbook.killSteps(Samples.schedule(LOOP)).caption(4))
        .contains("header B1", "killer of Box.a", "keeps its old maps");
    assertThat(
            Passbook.killSteps(Samples.schedule("int x = box.a; run(box, p); return x;"))
                .caption(1))
        .contains("only the entry for 'any'");
  }

  @Test
  void aClimbSaysWhyItGoesOnInEachMode() {
    assertThat(climb(Samples.PICK, "x").caption(2))
        .contains("box.a = 1 (line 3) in B1 can kill Box.a on the way to B3");
    assertThat(climb(Samples.PICK, "x", MemoryMode.CONSERVATIVE).caption(2)).contains("as a use");
    assertThat(climb(Samples.PICK, "x", MemoryMode.NONE).caption(2))
        .contains("unsound, so B3 is allowed");
    assertThat(climb(Samples.PICK, "x", MemoryMode.KILL_MAPS).caption(3))
        .contains("map of B0 names its memory input", "kill by merge");
    assertThat(climb(Samples.SUM, "box.a").caption(3)).contains("from B2", "loop depth 1");
    assertThat(climb(Samples.SUM, "box.a", Strategy.LATEST).caption(3)).startsWith("B2 is chosen");
  }

  @Test
  void everyClimbEndsInTheBlockThatTheSchedulerChose() {
    for (String body : List.of(Samples.PICK, Samples.SUM, LOOP)) {
      Graph graph = Samples.graph(body);
      for (MemoryMode memory : MemoryMode.values()) {
        for (Strategy strategy : Strategy.values()) {
          Schedule schedule = Pipeline.schedule(graph, memory, strategy);
          for (ReadDecision decision : schedule.reads()) {
            List<String> captions = captions(Passbook.climbSteps(schedule, decision.read().name()));
            assertThat(captions.get(0)).startsWith("The read starts in B" + decision.latest());
            assertThat(captions.get(captions.size() - 1))
                .startsWith("B" + schedule.blockOf(decision.read()) + " is chosen");
          }
        }
      }
    }
  }

  @Test
  void aReadMovedByHandEndsWhereItWasPut() {
    Schedule schedule = Samples.schedule(Samples.PICK);
    Stepper stepper =
        Passbook.climbSteps(
            HandPlacement.move(schedule, schedule.why("x").decision().read(), 2), "x");
    assertThat(stepper.caption(stepper.size())).startsWith("B2 is chosen: it was placed by hand");
    assertThat(Svg.of(stepper.step(stepper.size())).words())
        .anyMatch(word -> word.endsWith(": chosen"));
  }

  @Test
  void blocksStandStillFromStepToStep() {
    Schedule schedule = Samples.schedule(LOOP);
    for (Stepper stepper :
        List.of(Passbook.killSteps(schedule), Passbook.climbSteps(schedule, "x"))) {
      assertThat(
              IntStream.rangeClosed(1, stepper.size())
                  .mapToObj(step -> Svg.of(stepper.step(step)).text("B3 loop exit"))
                  .distinct())
          .hasSize(1);
    }
  }

  @Test
  void aLargeMethodStaysLegibleAndSaysWhatIsLeftOut() {
    Graph graph = JavaProgram.jdk().graph("java.util.HashMap.putVal");
    Schedule schedule = Pipeline.schedule(graph);
    List<Svg> frames =
        Stream.of(
                Passbook.pipelineSteps(graph).step(5),
                Passbook.killSteps(schedule).step(20),
                Passbook.climbSteps(schedule, "oldValue").step(1))
            .map(Svg::of)
            .toList();
    assertThat(frames)
        .allSatisfy(
            frame -> {
              assertThat(frame.illegibleLabels()).isEmpty();
              assertThat(frame.words())
                  .anyMatch(word -> word.startsWith("Showing") || word.contains("only counted"));
            });
  }
}

package passbook.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.*;
import org.junit.jupiter.api.Test;
import passbook.alloc.Liveness;
import passbook.cfg.*;
import passbook.dataflow.DataFlow;
import passbook.graph.*;
import passbook.lir.Lir;
import passbook.notebook.Passbook;
import passbook.view.draw.Palette;

class DataFlowPicturesTest {
  private static final Schedule SUM = Samples.schedule(Samples.SUM);
  private static final Lir LIR = Samples.allocation(SUM).lir();

  private static DataFlow<Set<Integer>> blocksPassed(ControlFlow code) {
    return DataFlow.forward(code, Set.<Integer>of())
        .meet(DataFlow::union)
        .transfer((block, passed) -> DataFlow.union(passed, Set.of(block)));
  }

  @Test
  void factsStandAboveAndBelowTheirBlockOnEveryKindOfCode() {
    for (ControlFlow code : List.of(SUM.graph(), SUM, LIR, SUM.flow())) {
      Picture picture = Samples.picture(blocksPassed(code).solve());
      assertThat(Svg.labels(picture))
          .containsSubsequence("in", "{}", "out", "{0}", "in", "{0, 1, 2}", "out", "{0, 1, 2, 3}");
      assertThat(picture.blocks(3, 3).text()).contains("// in: {0, 1, 2}").doesNotContain("{0}");
    }
  }

  @Test
  void livenessNamesValuesAsTheCodeDoes() {
    Picture picture = Samples.picture(Liveness.of(LIR));
    assertThat(Svg.labels(picture))
        .anyMatch(label -> label.matches("\\{v\\d+ \\(total\\)}"))
        .anyMatch(label -> label.matches("return v\\d+ \\(total\\)"));
  }

  @Test
  void aFlowGraphDrawsWhateverItsShape() {
    FlowGraph flow = FlowGraph.of(Ints.of(3, 1), Ints.of(3, 1), Ints.of(0, 2), Ints.of(1, 0));
    assertThat(Svg.labels(Samples.picture(flow))).contains("B2 unreachable");
    assertThat(Samples.picture(blocksPassed(flow).solve()).text())
        .contains("B2 unreachable -> B0, B2\nB3");
  }

  @Test
  void aLongFactBreaksBetweenItsElements() {
    Set<String> fact =
        Set.of(
            "the first of three long elements",
            "the second of three long elements",
            "the third of three long elements");
    assertThat(Svg.labels(Passbook.annotate(SUM, Map.of(0, fact))))
        .contains("the second of three long elements,");
  }

  @Test
  void theStepperShowsTheSolversVisits() {
    List<DataFlow.Visit<Set<Integer>>> visits = new ArrayList<>();
    blocksPassed(SUM).solve(visits::add);
    Stepper steps = Passbook.dataFlowSteps(blocksPassed(SUM));
    assertThat(steps.size()).isEqualTo(visits.size() + 1);
    for (int step = 1; step <= visits.size(); step++) {
      DataFlow.Visit<?> visit = visits.get(step - 1);
      assertThat(steps.caption(step)).startsWith("Round " + visit.round() + ": B" + visit.block());
    }
    assertThat(steps.step(2).text()).contains("// out: {0, 1}\n", "not visited yet");
    assertThat(Svg.of(steps.step(2)).shapes("fill", Palette.MARK))
        .as("legend, in and out")
        .hasSize(3);
    assertThat(steps.step(steps.size()).svg())
        .isEqualTo(Samples.picture(blocksPassed(SUM).solve()).svg());
  }

  @Test
  void theStepperOfAnEndlessProblemEndsWithTheError() {
    Stepper steps =
        Passbook.dataFlowSteps(
            DataFlow.forward(SUM, 0).meet(Math::max).transfer((block, count) -> count + 1));
    assertThat(steps.caption(steps.size())).contains("Only the first 2000 visits", "do not settle");
  }

  @Test
  void notesGoOnBlocksNodesAndValuesAndStayText() {
    String markup = "<b>&</b>";
    Node read = SUM.node("box.a");
    for (Picture picture :
        List.of(
            Passbook.annotate(SUM.graph(), Map.of(read, markup)),
            Passbook.annotate(SUM.graph(), Map.of(read, markup, 1, "header")),
            Passbook.annotate(SUM, Map.of(read, markup)),
            Passbook.annotate(SUM, Map.of(2, markup)),
            Passbook.annotate(LIR, Map.of(LIR.value(0), markup)),
            Passbook.annotate(LIR, Map.of(LIR.phis(1).get(0), markup)),
            Passbook.annotate(LIR, Map.of(LIR.instruction(LIR.last(1)), markup)))) {
      assertThat(Svg.labels(picture)).filteredOn(label -> label.endsWith(markup)).hasSize(1);
      assertThat(picture.text()).containsOnlyOnce(markup);
      assertThat(picture.html()).doesNotContain(markup);
    }
  }

  @Test
  void aNoteOnOneInstructionIsNotPutOnItsTwins() {
    Lir lir =
        Samples.allocation(Samples.schedule("box.a = p; if (p > 0) box.a = p; return 0;")).lir();
    for (int index = 0; index < lir.instructions().size(); index++) {
      assertThat(Passbook.annotate(lir, Map.of(lir.instruction(index), "here")).text())
          .containsOnlyOnce("here");
    }
  }

  @Test
  void aKeyThatIsNoPartOfTheCodeIsRefused() {
    assertThatThrownBy(() -> Passbook.annotate(SUM, Map.of(9, "")))
        .hasMessageContaining("there is no block 9");
    assertThatThrownBy(() -> Passbook.annotate(SUM, Map.of("x", "")))
        .hasMessageContaining("cannot put a note on 'x'");
    assertThatThrownBy(() -> Passbook.annotate(LIR, Map.of(SUM.node("box.a"), "")))
        .hasMessageContaining("values, phis or instructions");
  }

  @Test
  void aRealMethodIsLegibleAndALargeOneStaysSmall() {
    assertThat(
            Svg.labels(
                Samples.picture(
                    Liveness.of(Samples.allocation(Samples.fromJdk("HashMap.getNode")).lir()))))
        .contains("B1");
    Picture large =
        Samples.picture(
            blocksPassed(
                    Samples.schedule("if (box.a > p) box.b = p++;\n".repeat(120) + "return p;"))
                .solve());
    assertThat(large.html()).hasSizeLessThan(2_000_000);
    assertThat(large.svg()).contains("Showing");
  }
}

package passbook.course;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import passbook.graph.Opcode;
import passbook.schedule.BlockChoice;
import passbook.schedule.Placer;

class PlacerJudgeTest {
  private static List<Integer> open(BlockChoice choice) {
    List<Integer> open = new ArrayList<>();
    for (int block : choice.candidates()) {
      if (!choice.killsOnWayTo(block).isEmpty()) {
        break;
      }
      open.add(block);
      if (!choice.killsIn(block).isEmpty()) {
        break;
      }
    }
    return open;
  }

  private static int late(BlockChoice choice) {
    return open(choice).get(open(choice).size() - 1);
  }

  private static int outOfLoops(BlockChoice choice) {
    return open(choice).stream()
        .reduce((best, next) -> choice.loopDepth(next) <= choice.loopDepth(best) ? next : best)
        .orElseThrow();
  }

  private static void assertWrong(Grade grade, String reason) {
    assertThat(grade.isRight()).isFalse();
    assertThat(grade + " " + grade.evidence()).contains(reason);
  }

  @Test
  void acceptsTheLastLegalBlockWhereverConstantsGo() {
    Grade grade =
        Exercises.LATE_PLACER.judge(
            choice -> choice.node().is(Opcode.CONSTANT) ? choice.earliest() : late(choice));
    assertThat(grade.isRight()).as("%s", grade).isTrue();
  }

  @Test
  void acceptsTheFewestLoopsAndCountsReads() {
    Grade grade =
        Exercises.READ_PLACER.judge(
            choice -> choice.node().is(Opcode.CONSTANT) ? choice.latest() : outOfLoops(choice));
    assertThat(grade.isRight()).as("%s", grade).isTrue();
    assertThat(grade.qualities().get(0).yours())
        .isPositive()
        .isEqualTo(grade.qualities().get(0).builtIn());
  }

  @Test
  void rejectsTimidPlacers() {
    assertWrong(Exercises.LATE_PLACER.judge(BlockChoice::earliest), "is later");
    assertWrong(Exercises.READ_PLACER.judge(BlockChoice::earliest), "is later, in no more loops");
    assertWrong(
        Exercises.LATE_PLACER.judge(choice -> choice.isRead() ? late(choice) : choice.earliest()),
        "is later");
  }

  @Test
  void rejectsTheAnswerToTheOtherExercise() {
    assertWrong(Exercises.LATE_PLACER.judge(PlacerJudgeTest::outOfLoops), "is later");
    assertWrong(Exercises.READ_PLACER.judge(PlacerJudgeTest::late), "lies in fewer loops");
  }

  @Test
  void rejectsAPlacerThatIgnoresKills() {
    assertWrong(Exercises.LATE_PLACER.judge(BlockChoice::latest), "kill");
  }

  @Test
  void eachSortOfKillEarnsAPartAndAFixedChoiceNone() {
    assertThat(
            Marks.of(
                Exercises.LATE_PLACER.judge(
                    choice ->
                        choice.candidates().stream()
                            .filter(block -> !choice.killsIn(block).isEmpty())
                            .findFirst()
                            .orElse(choice.latest()))))
        .isEqualTo("+--");
    for (Placer fixed : List.<Placer>of(BlockChoice::earliest, BlockChoice::latest)) {
      assertThat(Marks.of(Exercises.LATE_PLACER.judge(fixed))).isEqualTo("---");
      assertThat(Marks.of(Exercises.READ_PLACER.judge(fixed))).isEqualTo("--");
    }
    assertThat(Marks.of(Exercises.READ_PLACER.judge(PlacerJudgeTest::late))).isEqualTo("--");
  }

  @Test
  void aSmallExampleShowsADepthComparedWithTheEarliestAlone() {
    assertWrong(
        Exercises.READ_PLACER.judge(
            choice ->
                open(choice).stream()
                    .reduce(
                        (best, next) ->
                            choice.loopDepth(next) <= choice.loopDepth(choice.earliest())
                                ? next
                                : best)
                    .orElseThrow()),
        "int x = p * p;");
  }
}

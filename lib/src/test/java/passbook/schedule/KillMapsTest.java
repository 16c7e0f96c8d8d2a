package passbook.schedule;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import passbook.TestFiles;
import passbook.experiment.Pipeline;
import passbook.graph.Field;
import passbook.graph.Location;
import passbook.graph.Opcode;
import passbook.graph.ReadDecision;
import passbook.graph.Schedule;

class KillMapsTest {
  private static final Schedule SCHEDULE =
      Pipeline.schedule(
          TestFiles.graphOf(
              "static int f(Box box, int p) { int x = box.a; if (p > 0) box.a = 1; return x; }"),
          MemoryMode.KILL_MAPS);
  private static final Location A = new Field("Demo$Box", "a", "I", false);

  @Test
  void eachBlockNamesItsLastKillerAndAMergeStandsForSeveral() {
    BlockMaps maps = KillMaps.of(SCHEDULE);
    assertThat(IntStream.range(0, 4).mapToObj(block -> maps.atEnd(block).get(A).code()))
        .containsExactly(Opcode.START, Opcode.WRITE, Opcode.START, Opcode.MERGE);
  }

  @Test
  void theClimbIsData() {
    Climb climb = KillMaps.of(SCHEDULE).climb(SCHEDULE.reads().get(0));
    assertThat(climb.visited()).containsExactly(3, 0);
    assertThat(climb.reason()).isEqualTo(ReadDecision.Reason.KILL_BY_MERGE);
  }

  @Test
  void theDumpHasThreeStagesAndSaysThatTheModeIsUnsound() {
    assertThat(ScheduleTrace.of(SCHEDULE))
        .containsSubsequence(
            "(2013, unsound)) after the kill maps",
            "B0  dominator none, post-dominator B3",
            "kills [Box.a]",
            "climbs B3 B0 (2 steps): kill by merge, B0",
            "after block assignment",
            "memory input n0 start",
            "after sorting");
  }
}

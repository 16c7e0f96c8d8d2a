package passbook.verify;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import passbook.TestFiles;
import passbook.cfg.IntList;
import passbook.cfg.Ints;
import passbook.experiment.Options;
import passbook.experiment.Pipeline;
import passbook.graph.Graph;
import passbook.graph.GraphEditor;
import passbook.graph.Node;
import passbook.graph.Opcode;
import passbook.graph.Schedule;
import passbook.schedule.HandPlacement;
import passbook.schedule.MemoryMode;
import passbook.schedule.Strategy;

/** Breaks a legal schedule once for each rule. */
class ScheduleCheckerTest {
  private static final Schedule LEGAL =
      Pipeline.schedule(
          TestFiles.graphOf(
              """
              static int f(Box box, int p, int q) {
                int x = box.a;
                if (p > 0) box.a = 100 / q; else p = q;
                return x + p;
              }
              """));
  private static final int THEN = 1;
  private static final int ELSE = 2;
  private static final int MERGE = 3;

  private static Node the(Opcode code) {
    return LEGAL.graph().nodes(code).get(0);
  }

  private static List<List<Node>> listed(Schedule schedule) {
    List<List<Node>> blocks = new ArrayList<>();
    for (int block = 0; block < schedule.blocks().size(); block++) {
      blocks.add(new ArrayList<>(schedule.nodes(block)));
    }
    return blocks;
  }

  private static List<ScheduleViolation> after(Consumer<List<List<Node>>> damage) {
    List<List<Node>> blocks = listed(LEGAL);
    damage.accept(blocks);
    IntList starts = new IntList();
    starts.add(0);
    blocks.forEach(block -> starts.add(starts.last() + block.size()));
    List<Node> nodes = blocks.stream().flatMap(List::stream).toList();
    return ScheduleChecker.check(
            new Schedule(
                LEGAL.blocks(),
                nodes,
                starts.toInts(),
                List.of(),
                none -> List.of(),
                "damaged",
                List.of()))
        .violations();
  }

  private static List<ScheduleViolation> afterMoving(Node node, int block, int index) {
    return after(
        blocks -> {
          blocks.get(LEGAL.blockOf(node)).remove(node);
          blocks.get(block).add(Math.min(index, blocks.get(block).size()), node);
        });
  }

  @Test
  void theUndamagedScheduleIsLegal() {
    assertThat(after(blocks -> {})).isEmpty();
  }

  @Test
  void aLiveNodeStandsExactlyOnce() {
    Node read = the(Opcode.READ);
    assertThat(after(blocks -> blocks.get(0).remove(read)))
        .containsExactly(new ScheduleViolation.Missing(read));
    assertThat(after(blocks -> blocks.get(ELSE).add(read)))
        .containsExactly(new ScheduleViolation.Repeated(read));
  }

  @Test
  void fixedAndPinnedNodesKeepTheirPlaces() {
    assertThat(afterMoving(the(Opcode.WRITE), THEN, 1))
        .contains(new ScheduleViolation.OutOfPlace(the(Opcode.WRITE)));
    assertThat(afterMoving(the(Opcode.PHI), ELSE, 1))
        .contains(new ScheduleViolation.OutOfPlace(the(Opcode.PHI)));
  }

  @Test
  void nothingFollowsABranch() {
    assertThat(afterMoving(the(Opcode.READ), 0, 99))
        .containsExactly(new ScheduleViolation.OutOfPlace(the(Opcode.READ)));
  }

  @Test
  void aNodeComesAfterItsGuard() {
    assertThat(afterMoving(the(Opcode.DIV), THEN, 1))
        .contains(new ScheduleViolation.NotReady(the(Opcode.DIV), the(Opcode.ZERO_CHECK)));
  }

  @Test
  void aNodeDominatesItsUses() {
    assertThat(afterMoving(the(Opcode.READ), ELSE, 1))
        .containsExactly(new ScheduleViolation.NotReady(the(Opcode.ADD), the(Opcode.READ)));
  }

  @Test
  void aKillOnOnePathIsNamedWithThatPath() {
    assertThat(afterMoving(the(Opcode.READ), MERGE, 2))
        .containsExactly(
            new ScheduleViolation.Killed(
                the(Opcode.READ), the(Opcode.WRITE), Ints.of(0, THEN, MERGE)));
  }

  @Test
  void aKillEarlierInTheReadsOwnBlockIsFound() {
    Graph graph =
        TestFiles.graphOf("static int f(Box box) { int x = box.a; box.a = 1; return x; }");
    assertThat(ScheduleChecker.check(Pipeline.schedule(graph, MemoryMode.NONE)).messages())
        .singleElement()
        .asString()
        .contains("x = box.a (line 2)", "box.a = 1 (line 2)", "kills Box.a");
  }

  @Test
  void aMemoryPhiThatSkipsAKillIsFound() {
    Graph graph =
        Pipeline.schedule(
                TestFiles.graphOf(
                    "static int f(Box box, int p) { if (p > 0) box.a = 1; return box.a; }"))
            .graph();
    GraphEditor editor = new GraphEditor(graph);
    editor.set(graph.nodes(Opcode.MEMORY_PHI).get(0).withInputs(Ints.of(0, 0)));
    Schedule schedule =
        Pipeline.place(editor.build(), Options.of(Strategy.LATEST, MemoryMode.OPTIMAL));
    assertThat(ScheduleChecker.check(schedule).messages())
        .singleElement()
        .asString()
        .contains("memory-phi", "box.a = 1");
  }

  @Test
  void aPhisInputIsReadyAtTheEndOfItsPredecessor() {
    Schedule legal =
        Pipeline.schedule(
            TestFiles.graphOf("static int f(int p) { return p > 0 ? -p : p; }"), Strategy.LATEST);
    Node negation = legal.graph().nodes(Opcode.NEG).get(0);
    List<List<Node>> blocks = listed(legal);
    blocks.get(THEN).remove(negation);
    blocks.get(ELSE).add(negation);
    assertThat(ScheduleChecker.check(HandPlacement.of(legal.graph(), blocks)).violations())
        .containsExactly(
            new ScheduleViolation.NotReady(legal.graph().nodes(Opcode.PHI).get(0), negation));
  }

  @Test
  void aReadComesAfterItsMemoryInput() {
    Schedule legal =
        Pipeline.schedule(TestFiles.graphOf("static int f(Box box) { box.a = 1; return box.a; }"));
    Node read = legal.graph().nodes(Opcode.READ).get(0);
    List<List<Node>> blocks = listed(legal);
    blocks.get(0).remove(read);
    blocks.get(0).add(blocks.get(0).indexOf(legal.graph().node(read.memory())), read);
    assertThat(ScheduleChecker.check(HandPlacement.of(legal.graph(), blocks)).messages())
        .singleElement()
        .asString()
        .contains("can run before its memory input");
  }

  @Test
  void aScheduleListedByHandExplainsItsReads() {
    assertThat(HandPlacement.of(LEGAL.graph(), listed(LEGAL)).why("x").toString())
        .contains("placed by hand", "kills Box.a");
  }

  private static void assertRefused(Consumer<List<List<Node>>> damage, String message) {
    List<List<Node>> blocks = listed(LEGAL);
    damage.accept(blocks);
    assertThatThrownBy(() -> HandPlacement.of(LEGAL.graph(), blocks)).hasMessageContaining(message);
  }

  @Test
  void aListingThatIsNoScheduleOfItsGraphIsRefused() {
    Node division = the(Opcode.DIV);
    assertRefused(
        blocks -> blocks.get(THEN).add(division.withGuard(Node.NONE)),
        "is not a node of this graph");
    assertRefused(blocks -> blocks.remove(MERGE), "has 4 blocks, but 3 are listed");
    assertRefused(blocks -> blocks.get(ELSE).clear(), "is in no block");
    assertRefused(blocks -> blocks.get(THEN).add(division), "more than once");
    assertRefused(blocks -> Collections.reverse(blocks.get(0)), "breaks the order");
  }
}

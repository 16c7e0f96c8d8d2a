package passbook.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import passbook.graph.Graph;
import passbook.graph.Schedule;
import passbook.notebook.Passbook;
import passbook.source.PassbookException;

class SchedulingPicturesTest {
  private static List<Picture> pictures(Schedule schedule, String location) {
    return List.of(
        Passbook.dominatorTree(schedule),
        Passbook.memoryGraph(schedule, location),
        Passbook.sourceView(schedule));
  }

  @Test
  void aMergeStandsUnderTheBranchAndNotUnderAnArm() {
    assertThat(Passbook.dominatorTree(Samples.graph(Samples.PICK)).text())
        .contains("B0 start: the root", "B1 true: under B0", "B3 merge: under B0");
  }

  @Test
  void eachReadHangsOnItsLastKill() {
    Graph graph =
        Samples.graph("int x = box.a;\nif (p > 0) box.a = 1;\nbox.b = 2;\nreturn x + box.a;");
    assertThat(Passbook.memoryGraph(graph, "a").text())
        .startsWith("Memory graph of Box.a in Box.run: 1 kill and 2 floating reads.")
        .containsPattern("n0 start, in B0\n  n\\d+ x = box.a")
        .containsPattern("box.a = 1, in B1, after n0\n")
        .containsPattern("memory phi of B3, in B3, after n0, n\\d+\n  n\\d+ box.a \\(line 5\\)")
        .doesNotContain("box.b");
  }

  @Test
  void anUnknownLocationGetsTheKnownOnes() {
    assertThatThrownBy(() -> Passbook.memoryGraph(Samples.schedule(Samples.PICK), "c"))
        .isInstanceOf(PassbookException.class)
        .hasMessage("Box.run has no location 'c'; it has Box.a, Box.b");
    assertThatThrownBy(() -> Passbook.memoryGraph(Samples.graph("return p;"), "a"))
        .hasMessageEndingWith("it touches no memory");
  }

  @Test
  void theSourceLinksEachAccessToItsBlock() {
    assertThat(Passbook.sourceView(Samples.schedule(Samples.SUM)).text())
        .containsPattern("2  int total = 0; box.b = 0;\n +n\\d+ box.b = 0: kill in B0\n")
        .containsPattern("total \\+= box.a;\n +n\\d+ box.a: read in B0, hoisted\n");
  }

  @Test
  void sourceTextStaysText() {
    Picture picture = Passbook.sourceView(Samples.schedule("return box.a; // </script><b>\n"));
    assertThat(Svg.of(picture).words()).anyMatch(word -> word.contains("</script><b>"));
    assertThat(picture.html()).containsOnlyOnce("</script>");
  }

  @Test
  void aJdkMethodIsLegibleAndGoesByLineNumber() {
    Schedule schedule = Samples.fromJdk("java.util.HashMap.putVal");
    assertThat(Passbook.sourceView(schedule).text())
        .containsPattern("line \\d+\n +n\\d+ tab = this.table: read in B0");
    assertThat(pictures(schedule, "next"))
        .allSatisfy(picture -> assertThat(Svg.of(picture).illegibleLabels()).isEmpty());
  }

  @Test
  void aHugeMethodIsCutWithANote() {
    Schedule schedule = Samples.schedule("if (box.a > p) box.a = p++;\n".repeat(150) + "return p;");
    assertThat(pictures(schedule, "a"))
        .allSatisfy(
            picture ->
                assertThat(Svg.of(picture).words()).anyMatch(word -> word.startsWith("Showing")));
  }

  @Test
  void aLoopsExitStandsBelowTheWholeLoop() {
    Schedule schedule =
        Samples.schedule("for (int i = 0; i < p; i++) if (i > 3) box.a = i;\nreturn p;");
    Svg blocks = Svg.of(Samples.picture(schedule));
    assertThat(blocks.text("B5 loop exit").baseline())
        .isGreaterThan(blocks.text("box.a = i").baseline());
    Svg nodes = Svg.of(Samples.picture(schedule.graph()));
    assertThat(
            nodes.texts().stream()
                .filter(text -> text.content().endsWith(" return"))
                .findFirst()
                .orElseThrow()
                .baseline())
        .isGreaterThan(nodes.text("box.a = i").baseline());
  }
}

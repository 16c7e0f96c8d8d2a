package passbook.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import passbook.graph.Graph;
import passbook.graph.Node;
import passbook.graph.Schedule;
import passbook.view.draw.EdgeStyle;
import passbook.view.draw.Labels;
import passbook.view.draw.Palette;
import passbook.view.output.Rendering;

class DiagramsTest {
  @TempDir Path folder;

  @Test
  void aSmallGraphShowsEachKindOfEdgeAndRepeatsItsLeaves() {
    Svg svg = Svg.of(Samples.picture(Samples.schedule(Samples.PICK).graph()));
    assertThat(svg.words()).contains("control", "data", "guard", "memory (last kill)", "x = box.a");
    assertThat(svg.words()).filteredOn("box"::equals).hasSize(4);
    // One for each of the two reads, and one in the legend.
    assertThat(svg.shapes("stroke", EdgeStyle.MEMORY.colour())).hasSize(3);
  }

  @Test
  void aLargerGraphIsDrawnWholeInStrips() {
    Graph graph = Samples.fromJdk("java.util.HashMap.getNode").graph();
    Picture picture = Samples.picture(graph);
    Svg svg = Svg.of(picture);
    assertThat(svg.illegibleLabels()).isEmpty();
    for (Node node : graph.nodes().stream().filter(each -> !Labels.isLeaf(each)).toList()) {
      double height = svg.text(node.name() + " ").baseline();
      if (!node.code().isFloating()) {
        Rendering.Fold strip = picture.render().folds().get(graph.blocks().blockOf(node));
        assertThat(height).as("%s", node).isBetween((double) strip.top(), (double) strip.bottom());
      }
    }
    assertThat(picture.blocks(1, 2).svg())
        .contains("read length", "node outside this view")
        .doesNotContain("strip");
  }

  @Test
  void aGraphSavesAsDot() throws IOException {
    Schedule schedule = Samples.schedule(Samples.PICK);
    Node read = schedule.reads().get(0).read();
    Samples.picture(schedule.graph()).save(folder.resolve("pick.dot"));
    assertThat(Files.readString(folder.resolve("pick.dot")))
        .startsWith("digraph ")
        .containsPattern("n0 -> " + read.name() + " .*dashed");
  }

  @Test
  void aScheduleRunsTopDownWithItsReadsAndKills() {
    Svg svg = Svg.of(Samples.picture(Samples.schedule(Samples.PICK)));
    assertThat(svg.words()).contains("true", "false", "reads Box.a", "kills Box.a");
    assertThat(
            Stream.of("B0", "x = box.a", "B1", "box.a = 1", "B3")
                .map(start -> svg.text(start).baseline())
                .toList())
        .isSorted();
  }

  @Test
  void aLoopShowsItsDepthAndItsBackEdge() {
    Svg svg = Svg.of(Samples.picture(Samples.schedule(Samples.SUM)));
    assertThat(svg.words()).contains("B1 loop header, depth 1", "back edge of a loop", "B0, B2");
  }

  @Test
  void aLongScheduleFoldsAndUnfolds() {
    Picture picture =
        Samples.picture(
            Samples.schedule(
                "if (box.a > p) { p += box.b; box.a = p; box.b = p * 3; }".repeat(45)
                    + "return p;"));
    assertThat(picture.svg()).contains("Folded to blocks", "2 kills").doesNotContain("box.a = p");
    assertThat(picture.blocks(0, 3).svg()).contains("box.a = p", "to B4").doesNotContain("Folded");
  }

  @Test
  void focusOnAReadMarksItAndItsKill() {
    Schedule schedule = Samples.schedule(Samples.PICK);
    Svg svg = Svg.of(Samples.picture(schedule).read(schedule.reads().get(0).read().id()));
    assertThat(svg.shapes("fill", Palette.MARK)).as("legend, read and kill").hasSize(3);
    assertThatThrownBy(() -> Samples.picture(schedule).read(0))
        .hasMessageContaining("n0 is not a floating node");
  }
}

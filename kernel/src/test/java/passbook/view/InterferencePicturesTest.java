package passbook.view;

import static org.assertj.core.api.Assertions.assertThat;
import static passbook.notebook.Passbook.allocate;
import static passbook.notebook.Passbook.interference;
import static passbook.notebook.Passbook.lower;

import java.awt.Color;
import java.util.Map;
import org.junit.jupiter.api.Test;
import passbook.alloc.Interference;
import passbook.experiment.Variant;
import passbook.lir.Lir;
import passbook.lir.Machine;
import passbook.source.SourceText;
import passbook.view.draw.Palette;

class InterferencePicturesTest {
  private static Interference graph(String body) {
    return interference(lower(Samples.schedule(body), 4));
  }

  @Test
  void aRingHasTheUsersNamesAndAChordForEachEdge() {
    Picture picture = Samples.picture(graph("int x = box.a; box.a = p; return x + p;"));
    assertThat(Svg.labels(picture))
        .contains("box", "p", "x", "add, line 2")
        .doesNotContain("uncoloured");
    assertThat(picture.text()).contains("4 values, 3 edges");
    assertThat(Svg.of(picture).shapes("stroke", Palette.BOUNDARY))
        .as("and one in the legend")
        .hasSize(3 + 1);
  }

  @Test
  void aClashIsToldAndMarkedAndAColourStaysText() {
    Interference graph = graph("int x = box.a; box.a = p; return x + p;");
    Picture picture =
        Samples.picture(graph.colouredBy(Map.of("x", "<b>", "p", "<b>", "box", Color.CYAN)));
    assertThat(Svg.labels(picture))
        .contains("<b>", "#00ffff", "uncoloured", "clashes")
        .anyMatch(label -> label.startsWith("Clash: v1 (p) and v2 (x)"));
    assertThat(picture.html()).doesNotContain("<b>");
    assertThat(Svg.of(picture).shapes("stroke", Palette.RED)).isNotEmpty();
    assertThat(
            Svg.of(Samples.picture(graph.colouredBy(Map.of("x", 1, "p", 2))))
                .shapes("stroke", Palette.RED))
        .isEmpty();
  }

  @Test
  void moreValuesMakeAMatrix() {
    Picture picture =
        Samples.picture(
            interference(
                allocate(Samples.fromJdk("java.util.HashMap.putVal"), 16, Variant.COLOURING)));
    assertThat(Svg.labels(picture))
        .anyMatch(label -> label.endsWith("no clash"))
        .anyMatch(label -> label.contains("is the cell below"));
  }

  @Test
  void aLargeGraphKeepsItsClashesAndCanBeNarrowed() {
    Interference graph =
        graph(
            "if (box.a > p) box.b = p++;\n".repeat(100)
                + "int last = box.b; box.b = 0; return last;");
    Picture picture = Samples.picture(graph.colouredBy(Map.of("last", 1, "box", 1)));
    assertThat(Svg.labels(picture))
        .contains("last")
        .anyMatch(label -> label.startsWith("Showing 56 of"));
    assertThat(Svg.labels(picture.blocks(0, 2))).contains("box").doesNotContain("last");
  }

  @Test
  void aMethodWithoutValuesDraws() {
    Interference none =
        interference(Lir.parse(new SourceText("empty", "return"), Machine.generic(4)));
    assertThat(Svg.labels(Samples.picture(none)).get(0)).contains("0 values");
  }
}

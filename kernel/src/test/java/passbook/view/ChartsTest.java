package passbook.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.awt.Color;
import java.awt.geom.Point2D;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jfree.data.xy.XYSeries;
import org.junit.jupiter.api.Test;
import passbook.experiment.Pipeline;
import passbook.graph.Graph;
import passbook.graph.Schedule;
import passbook.lir.Allocation;
import passbook.lir.Lir;
import passbook.lir.Register;
import passbook.lir.RegisterClass;
import passbook.notebook.Passbook;
import passbook.schedule.Strategy;
import passbook.verify.SymbolicVerifier;
import passbook.view.alloc.PressureLine;
import passbook.view.draw.Band;
import passbook.view.draw.Palette;
import passbook.view.draw.Sheet;

class ChartsTest {
  /** The block whose column holds each marker of a colour; the first is the legend's. */
  private static List<String> markedBlocks(Svg svg, Color colour) {
    return svg.shapes("fill", colour).stream()
        .skip(1)
        .sorted(Comparator.comparingDouble(Point2D::getY))
        .map(
            marker ->
                svg.texts().stream()
                    .filter(text -> text.content().matches("B\\d+"))
                    .min(
                        Comparator.comparingDouble(text -> Math.abs(text.centre() - marker.getX())))
                    .orElseThrow()
                    .content())
        .toList();
  }

  @Test
  void markersStandInTheChosenBlocksAndTheCrossInTheKills() {
    Picture chart = Passbook.chart(Samples.schedule(Samples.PICK));
    Svg svg = Svg.of(chart);
    assertThat(markedBlocks(svg, Palette.BLUE)).containsExactly("B0", "B3");
    assertThat(markedBlocks(svg, Palette.RED)).containsExactly("B1");
    assertThat(svg.words()).contains("kill: box.a = 1 (line 3)", "forbidden by a kill");
    assertThat(chart.text()).contains("x = box.a (line 2)", "earliest B0, latest B3, chosen B0");
  }

  @Test
  void eachScheduleHasItsOwnMarker() {
    Graph graph = Samples.graph(Samples.SUM);
    Svg svg =
        Svg.of(
            Passbook.chart(
                Pipeline.schedule(graph),
                Pipeline.schedule(graph, Strategy.EARLIEST),
                Pipeline.schedule(graph, Strategy.LATEST)));
    assertThat(markedBlocks(svg, Palette.BLUE)).containsExactly("B0");
    assertThat(markedBlocks(svg, Palette.PURPLE)).containsExactly("B2");
    assertThat(svg.words()).contains("loop depth 1", "chosen by latest, optimal");
    assertThat(svg.illegibleLabels()).isEmpty();
  }

  @Test
  void schedulesOfDifferentMethodsAreRefused() {
    assertThatThrownBy(
            () -> Passbook.chart(Samples.schedule(Samples.PICK), Samples.fromJdk("HashMap.hash")))
        .hasMessageContaining("one method");
    assertThatThrownBy(Passbook::chart).hasMessageContaining("at least one");
  }

  @Test
  void intervalsAndRegistersShareTheirAxis() {
    Picture chart = Passbook.chart(Samples.allocation(Samples.schedule(Samples.PICK)));
    Svg svg = Svg.of(chart);
    Svg.Text cell =
        svg.texts().stream()
            .filter(text -> text.content().equals("v1 (p)"))
            .skip(1)
            .findFirst()
            .orElseThrow();
    assertThat(cell.baseline()).isCloseTo(svg.text("r1 holds").baseline(), within(3.0));
    assertThat(cell.centre()).isCloseTo(svg.text("r1").centre(), within(2.0));
    assertThat(svg.words()).contains("registers 4", "r3 holds", "2 null-check");
    assertThat(chart.text()).contains("null-check | r0=v0 r1=v1");
  }

  @Test
  void pressureCountsTheLiveValues() {
    Allocation allocation = Samples.allocation(Samples.schedule("return p * p + p;"));
    Band band = new Band(0, allocation.lir().positionCount(), 10);
    XYSeries live =
        new PressureLine(allocation, band, new Sheet("")).liveValues(RegisterClass.INTEGER);
    // The multiplication reads p, and leaves p and the product; the return reads the sum.
    assertThat(IntStream.rangeClosed(2, 7).map(position -> live.getY(position).intValue()))
        .containsExactly(1, 2, 2, 1, 1, 0);
  }

  @Test
  void aFaultIsOutlinedWithWhatWasExpectedAndFound() {
    Allocation good = Samples.allocation(Samples.schedule(Samples.PICK));
    Register other = good.machine().register("r1").orElseThrow();
    Allocation bad = good.toBuilder().place(1, 0, other).build();
    Svg svg = Svg.of(Samples.picture(SymbolicVerifier.verify(bad)));
    double row = svg.text("r1 holds").baseline();
    assertThat(svg.text("r1 at 2: expected v0 (box), found v1 (p)").baseline())
        .isBetween(row, svg.text("r2 holds").baseline());
    assertThat(svg.shapes("stroke", Palette.RED))
        .anyMatch(
            shape ->
                Math.abs(shape.getY() - row) < 6
                    && Math.abs(shape.getX() - svg.text("2 null-check").left()) < 25);
    assertThat(Passbook.chart(good).svg()).doesNotContain("expected");
  }

  @Test
  void anAllocationWithoutIntervalsOrPlacesStillDraws() {
    Lir lir = Samples.allocation(Samples.schedule(Samples.PICK)).lir();
    assertThat(Passbook.chart(Allocation.builder(lir).build()).svg())
        .contains("has no location")
        .doesNotContain("interval");
  }

  @Test
  void aKilledReadIsToldTheFirstBlockThatItCannotEnter() {
    Schedule schedule =
        Samples.schedule("int x = box.a; if (p > 0) box.a = 1; if (p > 5) return x; return 0;");
    assertThat(Passbook.chart(schedule).text())
        .contains("latest B4, chosen B0: it cannot sink to B3, as box.a = 1");
  }
}

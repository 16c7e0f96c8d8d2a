package passbook.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import passbook.alloc.LinearScan;
import passbook.experiment.Pipeline;
import passbook.experiment.Sweep;
import passbook.graph.Graph;
import passbook.graph.Schedule;
import passbook.lir.Allocation;
import passbook.lir.Machine;
import passbook.notebook.Passbook;
import passbook.opt.Feature;
import passbook.option.Option;
import passbook.schedule.Strategy;
import passbook.scop.Access;
import passbook.scop.Scop;
import passbook.view.compare.Alignment;
import passbook.view.compare.AllocationComparison;
import passbook.view.compare.Listing;
import passbook.view.compare.NodeComparison;
import passbook.view.draw.Palette;

class ComparisonsTest {
  private static final String CALLS =
      """
      int x = box.a; int y = larger(p, box.b); box.b = y; return x; }
      static int larger(int p, int q) { if (p > q) return p; return q;""";

  private static Schedule schedule(String body, Option... options) {
    return Pipeline.schedule(Samples.graph(body), options);
  }

  private static String summary(Picture picture) {
    assertThat(Svg.of(picture).illegibleLabels()).isEmpty();
    return picture.text().lines().toList().get(1);
  }

  @Test
  void aMovedReadIsMarkedInBothPlaces() {
    Picture picture =
        Passbook.compare(
            schedule(Samples.SUM), schedule(Samples.SUM, Strategy.LATEST), schedule(Samples.SUM));
    assertThat(summary(picture))
        .startsWith("Against #1, #2 has 1 read moved")
        .endsWith("#3 has no difference.");
    assertThat(picture.text().lines().filter(line -> line.contains("(reads Box.a)")))
        .satisfiesExactly(
            line -> assertThat(line).matches("> .*\\| +\\(in B2\\) +\\| > .*"),
            line -> assertThat(line).matches(" +\\(in B0\\) +\\| > .*\\| +\\(in B0\\)"));
  }

  @Test
  void anEditThatShiftsEveryIdAndLineShowsAsItself() {
    Picture picture =
        Passbook.compare(schedule(Samples.PICK), schedule("box.b = p;\n" + Samples.PICK));
    assertThat(summary(picture)).contains("added").doesNotContain("block");
    assertThat(picture.text()).containsPattern("(?m)^  n\\d+: x = box.a .*\\|   n\\d+: x = box.a");
  }

  @Test
  void whatFollowsAnInlinedCallStaysSideBySide() {
    Picture picture = Passbook.compare(schedule(CALLS), schedule(CALLS, Feature.INLINE));
    assertThat(summary(picture)).contains("3 blocks added");
    assertThat(picture.text()).containsPattern("(?m)^  .*kills Box.b.*\\|   .*kills Box.b");
  }

  @Test
  void aChartTakesSchedulesWithDifferentBlocks() {
    Picture picture =
        Passbook.chart(
            schedule(CALLS), schedule(CALLS, Feature.INLINE), schedule(CALLS, Strategy.LATEST));
    assertThat(Svg.of(picture).illegibleLabels()).isEmpty();
    assertThat(picture.text()).contains("different blocks", "(2 schedules)", "optimal, inline)");
    assertThat(Svg.of(picture.blocks(2, 3)).words()).contains("B3").doesNotContain("B0");
    assertThat(picture.read(schedule(CALLS).why("x").decision().read().id()).text())
        .contains("x = box.a")
        .doesNotContain(" box.b (line");
  }

  @Test
  void graphsShowWhatThePassesRemovedRedirectedAndLetFloat() {
    Graph before = Samples.graph("int x = box.a * 1; if (p > 0) box.b = 1; return x;");
    Picture picture = Passbook.compare(before, Pipeline.schedule(before).graph());
    assertThat(summary(picture))
        .contains("1 read moved", "changed", "removed")
        .doesNotContain("added");
    assertThat(picture.text())
        .containsPattern("(?m)^- n\\d+: x = box.a \\* 1")
        .containsPattern("\\| ~ n\\d+: return x")
        .contains("(floating)");
    assertThat(summary(Passbook.compare(before, before))).endsWith("no difference.");
  }

  @Test
  void arithmeticIsChartedAndClimbs() {
    String body =
        "int i = 0, c; do { int b = p + 1; i = i + b; c = i * 2; } while (i < 10); return c;";
    Schedule best = schedule(body);
    Picture chart = Passbook.chart(List.of(best, schedule(body, Strategy.LATEST)), "b");
    assertThat(Svg.labels(chart)).anyMatch(label -> label.contains("hoisted out of the loop"));
    assertThat(chart.text()).contains("Node placement", "b = p + 1").doesNotContain("c = i * 2");
    assertThat(Passbook.chart(best).text()).contains("b = p + 1", "c = i * 2");
    assertThatThrownBy(() -> Passbook.chart(best, "d"))
        .hasMessageContaining("no floating node 'd'");
    Stepper climb = Passbook.climbSteps(best, "b");
    assertThat(climb.text()).contains("The node starts in B1", "B0 is chosen");
    assertThat(Svg.labels(climb.step(climb.size()))).contains("the node is here");
  }

  @Test
  void allocationsShowEveryInsertedMove() {
    Schedule schedule = Samples.fromJdk("HashMap.getNode");
    Allocation tight = LinearScan.allocate(schedule, Machine.generic(3));
    Allocation roomy = LinearScan.allocate(schedule, Machine.x86());
    Picture picture = Passbook.compare(tight, roomy);
    assertThat(summary(picture))
        .startsWith("Spills " + tight.counts().spills() + " → " + roomy.counts().spills() + ";");
    assertThat(picture.text().lines().filter(line -> line.matches("[-~>] reload .*")).count())
        .isPositive()
        .isLessThanOrEqualTo(tight.counts().reloads());
    assertThat(new AllocationComparison(List.of(tight)).listings().get(0).lines())
        .filteredOn(line -> line.text().startsWith("reload "))
        .hasSize(tight.counts().reloads());
    assertThat(summary(Passbook.compare(tight, tight))).endsWith("no difference.");
  }

  @Test
  void aRedirectedAccessCountsAsChanged() {
    Scop before = Passbook.scop(Passbook.dataset("gemm.ll"));
    Scop after = Passbook.delicm(before).after();
    long redirected =
        after.statements().stream()
            .flatMap(statement -> statement.accesses().stream())
            .filter(Access::isRedirected)
            .count();
    assertThat(summary(Passbook.compare(before, after)))
        .isEqualTo("Against #1, #2 has " + redirected + " accesses changed.");
  }

  @Test
  void everyLineOfUnrelatedMethodsAppearsOnceAndInOrder() {
    List<Listing> listings =
        NodeComparison.ofSchedules(
                Stream.of("HashMap.putVal", "HashMap.getNode", "HashMap.resize")
                    .map(Samples::fromJdk)
                    .toList())
            .listings();
    List<Alignment.Row> rows = new Alignment(listings).rows();
    for (int side = 0; side < listings.size(); side++) {
      int column = side;
      assertThat(rows.stream().map(row -> row.lines().get(column)).filter(Objects::nonNull))
          .containsExactlyElementsOf(listings.get(side).lines());
    }
  }

  @Test
  void aLongComparisonFoldsOrIsCutAndSaysSo() {
    String body = "if (p > box.a) box.b += p;\n".repeat(300) + "return p;";
    Schedule schedule = schedule(body);
    assertThat(Passbook.compare(schedule, schedule).text())
        .contains("rows the same")
        .hasLineCount(4);
    Picture picture =
        Passbook.compare(schedule, schedule(body, Strategy.EARLIEST, Feature.FRAME_STATES));
    assertThat(picture.html().length()).isLessThan(500_000);
    assertThat(Svg.of(picture).words()).anyMatch(text -> text.startsWith("Cut after 300"));
    assertThat(picture.blocks(600, 602).text()).contains("B601").doesNotContain("B3 ");
  }

  @Test
  void oneValueIsNoComparison() {
    assertThatThrownBy(() -> Passbook.compare(schedule(Samples.PICK)))
        .hasMessage("compare takes 2 to 8 schedules, not 1");
  }

  @Test
  void aSweepDrawsItsCountsToScaleAndItsNamesAsText() {
    Sweep sweep =
        new Sweep(
            "<init>",
            "</script>",
            List.of("spills"),
            List.of(new Sweep.Row("a", List.of(10L)), new Sweep.Row("b", List.of(30L))),
            List.of());
    Svg svg = Svg.of(Samples.picture(sweep));
    assertThat(svg.words()).contains("<init>", "</script>", "10", "30");
    assertThat(svg.illegibleLabels()).isEmpty();
    double axis = svg.shapes("stroke", Palette.MUTED).get(0).getX();
    List<Double> halves =
        svg.shapes("fill", Palette.READ).stream()
            .skip(1)
            .map(middle -> middle.getX() - axis)
            .toList();
    assertThat(halves.get(1) / halves.get(0)).isBetween(2.98, 3.02);
  }
}

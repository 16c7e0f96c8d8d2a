package passbook.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static passbook.schedule.Strategy.LATEST;

import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import passbook.experiment.Variant;
import passbook.graph.Blocks;
import passbook.graph.Graph;
import passbook.graph.Node;
import passbook.graph.Schedule;
import passbook.lir.Lir;
import passbook.lir.Machine;
import passbook.notebook.Passbook;
import passbook.schedule.Strategy;
import passbook.scop.Scop;
import passbook.view.draw.LirSubjects;
import passbook.view.draw.ScheduleSubjects;
import passbook.view.draw.Subject;
import passbook.view.explore.ScopPanes;
import passbook.view.output.Rendering;

/** What the parts of pictures stand for. {@code PointingIT} has what a browser makes of it. */
class SubjectsTest {
  private static final Graph GRAPH =
      Samples.graph("int sum = 0;\nwhile (p-- > 0)\n  sum += box.a;\nreturn sum;");
  private static final Schedule SCHEDULE = Passbook.schedule(GRAPH);

  private static List<Subject> subjects(Object value) {
    return Samples.picture(value).render().marks().stream()
        .map(Rendering.Mark::subject)
        .distinct()
        .toList();
  }

  private static Subject subject(Object value, String words) {
    return subjects(value).stream()
        .filter(each -> each.tip().lines().limit(1).anyMatch(line -> line.contains(words)))
        .findFirst()
        .orElseThrow();
  }

  /** The headings of what lights up with a subject, in another picture. */
  private static List<String> counterparts(Subject subject, Object other) {
    return subjects(other).stream()
        .filter(each -> !Collections.disjoint(each.names(), subject.names()))
        .map(each -> each.tip().lines().findFirst().orElseThrow())
        .distinct()
        .toList();
  }

  @Test
  void aReadIsOneThingFromTheGraphToTheRegisters() {
    Subject read = subject(SCHEDULE, "box.a (read");
    assertThat(read.tip()).contains("line 4: sum += box.a;", "earliest B", "latest B");
    assertThat(counterparts(read, GRAPH)).singleElement().asString().contains("box.a (load");
    assertThat(counterparts(read, Passbook.chart(SCHEDULE))).hasSize(1);
    assertThat(counterparts(read, Passbook.allocate(SCHEDULE, 3)))
        .hasSize(2)
        .anyMatch(tip -> tip.contains("= read Box.a"))
        .anyMatch(tip -> tip.matches("v\\d+, line 4"));
  }

  @Test
  void aComparisonIsLinkedToWhatItCompares() {
    Object both = Passbook.compare(Passbook.allocate(SCHEDULE, 3), Passbook.allocate(SCHEDULE, 6));
    assertThat(counterparts(subject(SCHEDULE, "box.a (read"), both))
        .anyMatch(tip -> tip.contains("read Box.a"));
  }

  @Test
  void anInstanceIsOneThingInEveryOrderAndNeedsWhatItDependsOn() {
    Scop scop =
        Passbook.scop(
            Passbook.graph(
                "void sums(int[][] a, int n) { for (int i = 1; i < n; i++) for (int j = 0; j < n; j++)\n a[i][j] += a[i - 1][j]; }",
                "sums"));
    Object swapped = Passbook.iterations(Passbook.interchange(scop, "i", "j"));
    Subject second = subject(Passbook.iterations(scop), "i = 2, j = 1");
    assertThat(counterparts(second, swapped)).singleElement().asString().contains("i = 2, j = 1");
    assertThat(second.needs()).isEqualTo(subject(swapped, "i = 1, j = 1").names());
    assertThat(subjects(Passbook.compare(scop, scop)))
        .anyMatch(line -> line.names().equals(second.within()));
  }

  @Test
  void everyValueLeadsToTheNodeThatDefinesIt() {
    Schedule schedule = Samples.fromJdk("java.util.HashMap.getNode");
    Lir lir = Passbook.lower(schedule, 6);
    ScheduleSubjects nodes = new ScheduleSubjects(schedule);
    Map<String, Node> byName = new HashMap<>();
    schedule
        .graph()
        .nodes()
        .forEach(node -> nodes.of(node).names().forEach(name -> byName.put(name, node)));
    LirSubjects values = new LirSubjects(lir, List.of());
    assertThat(lir.values())
        .filteredOn(value -> value.origin().line() > 0)
        .hasSizeGreaterThan(15)
        .allSatisfy(
            value -> {
              Node node = byName.get(values.value(value.id()).names().get(0));
              assertThat(List.of(node.origin(), node.kind()))
                  .containsExactly(value.origin(), value.kind());
            });
  }

  @Test
  void codeInAnotherOrderIsNotTakenForTheSame() {
    Subject start = subject(Passbook.allocate(SCHEDULE, 3), "= start");
    Schedule early = Passbook.schedule(GRAPH, Strategy.EARLIEST);
    assertThat(counterparts(start, Passbook.allocate(SCHEDULE, 6))).hasSize(1);
    assertThat(counterparts(start, Passbook.allocate(early, 3))).isEmpty();
  }

  @Test
  void aBlockThatThePassesRenumberSaysSoAndStaysLinked() {
    Graph graph = Passbook.graph(HashMap.class, "getNode");
    Schedule schedule = Passbook.schedule(graph);
    Subject last = subject(graph, Blocks.name(graph.blocks().size() - 1) + " ");
    String renumbered = Blocks.name(schedule.blocks().size() - 1);
    assertThat(schedule.blocks().size()).isLessThan(graph.blocks().size());
    assertThat(last.tip()).endsWith(renumbered + " in schedule");
    assertThat(counterparts(last, schedule))
        .singleElement()
        .asString()
        .startsWith(renumbered + " ");
  }

  @Test
  void aLongScanHasEveryStepInUnder400Kilobytes() {
    Stepper scan =
        Passbook.scanSteps(Passbook.schedule(Passbook.graph(HashMap.class, "putVal")), 6);
    Map<String, String> forms = Displays.forms(scan, () -> "");
    assertThat(String.join("", forms.values()).length()).isLessThan(400_000);
    assertThat(forms.get("text/html").contains("Step " + scan.size() + " of")).isTrue();
    assertThat(forms.get("image/svg+xml"))
        .startsWith("<svg")
        .contains("Allocation of HashMap.putVal");
  }

  @Test
  void anExplorerStartsAsItsVariantSays(@TempDir Path folder) {
    Explorer explorer = Passbook.explore(GRAPH, Variant.COLOURING.with(LATEST, Machine.x86()));
    assertThat(explorer.html()).contains(">latest</span>", ">" + Machine.x86() + "</span>");
    assertThat(explorer.text()).contains("sum += box.a;", "Allocated code", "@rax");
    explorer.save(folder.resolve("run.html"));
    assertThat(folder.resolve("run.html")).content().contains("passbook-panes");
    assertThatThrownBy(() -> explorer.save(folder.resolve("run.png")))
        .hasMessageEndingWith("must end in .html");
  }

  @Test
  void aStatementIsOneThingInTheSourceTheCodeAndTheTimeline() {
    Scop scop = Passbook.scop(Passbook.dataset("matrix-vector.ll"));
    List<Picture> panes =
        new ScopPanes(scop, Variant.DEFAULT)
            .panes(List.of(1)).stream().map(pane -> new Picture(pane.figure())).toList();
    Subject product = subject(panes.get(1), " * ");
    assertThat(product.tip().lines())
        .as("its text, and what the passes decided")
        .hasSizeGreaterThan(1);
    assertThat(subjects(panes.get(0)))
        .anyMatch(line -> !line.names().isEmpty() && product.within().containsAll(line.names()));
    for (Object other : List.of(panes.get(0), panes.get(2), scop)) {
      assertThat(counterparts(product, other)).singleElement().asString().contains(" * ");
    }
  }

  @Test
  void aClassDrawsItselfWithASketch() {
    Node read = SCHEDULE.reads().get(0).read();
    Drawable mine =
        () ->
            new Sketch("Mine")
                .box(1, "<one>", "why")
                .node(SCHEDULE.graph(), read)
                .arrow(1, read)
                .arrow(read, "two")
                .arrow("two", 1)
                .picture();
    assertThat(Svg.labels(Samples.picture(mine))).contains("Mine", "<one>", "two");
    assertThat(subject(mine, "<one>").tip()).isEqualTo("<one>\nwhy");
    assertThat(subject(mine, "two").needs()).isSubsetOf(subject(mine, "box.a").names()).hasSize(1);
    assertThat(counterparts(subject(mine, "box.a"), SCHEDULE)).hasSize(1);
    assertThat(Displays.forms(mine, () -> ""))
        .containsOnlyKeys("text/plain", "text/html", "image/svg+xml");
  }
}

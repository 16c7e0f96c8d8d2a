package passbook.experiment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import passbook.alloc.LinearScan;
import passbook.experiment.programs.Specimen;
import passbook.experiment.search.CompiledSpecimen;
import passbook.experiment.search.Reductions;
import passbook.graph.Graph;
import passbook.graph.Opcode;
import passbook.lir.Allocation;
import passbook.lir.Machine;
import passbook.opt.Canonicalizer;
import passbook.opt.CasMode;
import passbook.option.Option;
import passbook.schedule.MemoryMode;
import passbook.source.Interruption;

class CounterexamplesTest {
  private static Counterexamples mode(Option... options) {
    return Counterexamples.of(graph -> Pipeline.schedule(graph, options)).withoutFormulas();
  }

  private static Counterexample found(Counterexamples settings) {
    return settings.search().counterexample().orElseThrow();
  }

  private static Allocation allocate(Graph graph) {
    return LinearScan.allocate(Pipeline.schedule(graph), Machine.generic(4));
  }

  private static void assertIsTheCallFault(Counterexample found) {
    assertThat(found.statements()).as(found.toString()).isLessThanOrEqualTo(5);
    assertThat(found.findings().get(0))
        .as(found.toString())
        .containsPattern("can run after .*(set|bump|tick|swap|require)\\(");
    assertThat(found.difference().orElseThrow())
        .matches(run -> !run.expected().equals(run.actual()));
  }

  @Test
  void killMapsMissACall() {
    assertIsTheCallFault(found(mode(MemoryMode.KILL_MAPS)));
  }

  @Test
  void randomProgramsAloneShowThatToo() {
    assertIsTheCallFault(
        found(mode(MemoryMode.KILL_MAPS).withoutFixedPrograms().withPrograms(200)));
  }

  @Test
  void aReadSinksPastAWriteWithoutMemoryScheduling() {
    Counterexample found = found(mode(MemoryMode.NONE));
    assertThat(found.statements()).isEqualTo(3);
    assertThat(found.toString())
        .contains("run(Cell p)", "Arguments: p.f = 29", "Expected:  returns 29", "(line 3)");
  }

  @Test
  void soundPassesGiveNone() {
    assertThat(mode(MemoryMode.CONSERVATIVE).withPrograms(8).withSeed(40).search().toString())
        .startsWith("No counterexample in 24 fixed and 8 random programs (from seed 40)");
    assertThat(mode(CasMode.NARROW).withFences().search().counterexample()).isEmpty();
    assertThat(
            Counterexamples.of(new Canonicalizer()::run)
                .withoutFormulas()
                .withPrograms(4)
                .search()
                .counterexample())
        .isEmpty();
    Search search =
        Counterexamples.of(CounterexamplesTest::allocate)
            .withoutFormulas()
            .comparedWith(CounterexamplesTest::allocate)
            .withPrograms(4)
            .search();
    assertThat(search.counterexample()).isEmpty();
    assertThat(search.cost()).isEqualTo(search.baselineCost()).matches(cost -> cost.reloads() > 0);
  }

  @Test
  void aLostFenceShowsOnlyIfAsked() {
    assertThat(found(mode(CasMode.UNFENCED).withFences().withPrograms(0)).findings().get(0))
        .contains("fence was dropped");
    assertThat(mode(CasMode.UNFENCED).withPrograms(0).search().neverApplied()).isTrue();
  }

  @Test
  void anAllocatorThatForgetsTheMovesOnEdges() {
    Counterexample found =
        found(
            Counterexamples.of(
                graph -> {
                  Allocation allocation = allocate(graph);
                  Allocation.Builder broken = allocation.toBuilder();
                  allocation.lir().edges().forEach(edge -> broken.movesOn(edge, List.of()));
                  return broken.build();
                }));
    assertThat(found.findings()).isNotEmpty();
    assertThat(found.difference()).isPresent();
    assertThat(found.statements()).isLessThanOrEqualTo(5);
  }

  @Test
  void aGraphPassThatDropsAWriteShowsInTheHeap() {
    Counterexample found =
        found(
            Counterexamples.of(
                graph ->
                    graph.nodes().stream()
                        .filter(
                            node ->
                                graph.kills(node).stream()
                                    .anyMatch(passbook.graph.Field.class::isInstance))
                        .findFirst()
                        .map(graph::withoutWrite)
                        .orElse(graph)));
    assertThat(found.findings()).isEmpty();
    assertThat(found.statements()).isEqualTo(2);
    assertThat(found.difference().orElseThrow().actual()).isEqualTo("returns 0, leaving p.f = 29");
  }

  private static Graph refuseBranches(Graph graph) {
    if (!graph.nodes(Opcode.IF).isEmpty()) {
      throw new IllegalStateException("no branches");
    }
    return graph;
  }

  @Test
  void aPassThatThrowsFailsUnlessThatIsLetThrough() {
    Counterexamples settings = Counterexamples.of(CounterexamplesTest::refuseBranches);
    Counterexample found = found(settings);
    assertThat(found.toString()).contains("if (", "IllegalStateException: no branches");
    assertThat(found.statements()).isEqualTo(2);
    assertThatThrownBy(settings.lettingThrough(IllegalStateException.class)::search)
        .hasMessage("no branches");
    assertThatThrownBy(
            () ->
                Counterexamples.of(
                        graph -> {
                          throw new Interruption();
                        })
                    .search())
        .isInstanceOf(Interruption.class);
  }

  @Test
  void aPassMustGiveSomethingToJudge() {
    assertThatThrownBy(() -> Counterexamples.of(Graph::toString).search())
        .hasMessageEndingWith("but it gave a value of type String");
    assertThatThrownBy(() -> Counterexamples.of(graph -> null).search())
        .hasMessageEndingWith("but it gave null");
  }

  @Test
  void everyReductionCompilesAndEnds() {
    Random random = new Random(1);
    List<Specimen> sample = new ArrayList<>();
    for (int seed = 0; seed < Integer.getInteger("passbook.seeds", 24); seed++) {
      Specimen specimen = Specimen.random(seed);
      for (int step = 0; step < 12 && !specimen.body().isEmpty(); step++) {
        List<Specimen> simpler = Reductions.of(specimen);
        specimen = simpler.get(random.nextInt(simpler.size()));
        sample.add(specimen);
      }
    }
    for (CompiledSpecimen subject : CompiledSpecimen.compile(sample)) {
      assertThat(subject.expected(0).ending()).containsPattern("^(returns|throws) ");
    }
  }
}

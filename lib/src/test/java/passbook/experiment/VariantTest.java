package passbook.experiment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static passbook.experiment.Variant.DEFAULT;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import passbook.TestFiles;
import passbook.frontend.jvm.JavaProgram;
import passbook.graph.CasDecision;
import passbook.graph.Graph;
import passbook.graph.Schedule;
import passbook.opt.Canonicalizer;
import passbook.opt.CasMode;
import passbook.opt.Feature;
import passbook.opt.GraphPass;
import passbook.option.Option;
import passbook.schedule.BlockChoice;
import passbook.schedule.KillMaps;
import passbook.schedule.MemoryMode;
import passbook.schedule.Scheduler;
import passbook.schedule.Strategy;
import passbook.verify.ScheduleChecker;

class VariantTest {
  private record OfAnotherTopic() implements Option {}

  private static final Graph HELD =
      TestFiles.graphOf(
          """
          static int f(Box box, int p) { int x = box.a; if (p > 0) box.a = g(p); return x; }
          static int g(int p) { return p; }""");

  private static List<String> passes(Option... choices) {
    return Pipeline.passes(Options.of(choices)).stream().map(GraphPass::name).toList();
  }

  private static Counterexamples shortSearch(Variant variant) {
    return Counterexamples.of(variant).withPrograms(2);
  }

  @Test
  void aPassReplacesEachOfItsNameAndIsHandedOnToCallees() {
    List<String> seen = new ArrayList<>();
    GraphPass spy =
        new Pipeline.Pass(
            "canonicalise",
            graph -> {
              seen.add(graph.method().name());
              return new Canonicalizer().run(graph);
            });
    Pipeline.schedule(HELD, DEFAULT.with(spy));
    assertThat(seen).containsExactly("f", "f");

    Graph caller = TestFiles.graphOf("static int f() { return g(); } static int g() { return 4; }");
    assertThat(Runs.run(Pipeline.schedule(caller, DEFAULT.with(spy))).value()).isEqualTo(4);
    assertThat(seen).contains("g");
  }

  @Test
  void passesGoWhereTheyAreToldAndCanBeLeftOut() {
    Variant variant =
        DEFAULT
            .withPass(graph -> graph)
            .withPass(new Pipeline.Pass("second", graph -> graph))
            .withPassAfter("inline", graph -> graph)
            .withPassBefore("schedule", new Pipeline.Pass("last", graph -> graph))
            .withoutPass("canonicalise")
            .withoutPass("narrow array copies");
    assertThat(passes(variant))
        .containsExactly("pass 2", "pass 1", "second", "narrow CAS", "float reads", "last");
    assertThat(passes(variant, Feature.INLINE)).startsWith("inline", "pass 2");
    assertThat(Pipeline.schedule(HELD, DEFAULT.withoutPass("float reads")).reads()).isEmpty();
  }

  @Test
  void anUnknownPassIsRefusedAtOnceWithTheKnownOnes() {
    assertThatThrownBy(() -> DEFAULT.withoutPass("canonicalize"))
        .hasMessageContainingAll("no graph pass 'canonicalize'", "'canonicalise', 'narrow CAS'");
    assertThatThrownBy(() -> DEFAULT.withPassAfter("schedule", graph -> graph))
        .hasMessageContaining("no graph pass 'schedule'");
  }

  @Test
  void itPrintsItsNameAndTheChoicesInForce() {
    Variant variant =
        DEFAULT
            .with(Strategy.EARLIEST, new Scheduler(), Strategy.LATEST, CasMode.ANY)
            .withSpillHeuristic(candidate -> 0)
            .withPassAfter("float reads", graph -> graph);
    String choices =
        "Scheduler, latest, cas any, custom spill heuristic, 'pass 1' after 'float reads'";
    assertThat(DEFAULT).hasToString("default");
    assertThat(variant.name()).isEqualTo(choices);
    assertThat(variant.named("mine")).hasToString("mine (" + choices + ")");
    assertThatThrownBy(() -> variant.named("two\nlines")).hasMessageContaining("one line");
  }

  @Test
  void aSchedulesFirstLineNamesTheVariant() {
    Variant maps = DEFAULT.with(new KillMaps()).named("mine");
    assertThat(Pipeline.schedule(HELD, DEFAULT).label()).isEqualTo("out-of-loops, optimal");
    assertThat(Pipeline.schedule(HELD, MemoryMode.KILL_MAPS, maps).toString().lines().findFirst())
        .hasValueSatisfying(line -> assertThat(line).endsWith("(out-of-loops, kill-maps, mine)"));
    assertThat(Pipeline.schedule(HELD, maps).label()).endsWith("run only under KILL_MAPS");
    assertThat(Pipeline.schedule(HELD, DEFAULT.with(Strategy.LATEST, new Scheduler())).label())
        .isEqualTo("latest, optimal, Scheduler");
  }

  @Test
  void anotherTopicsOptionIsRefusedUnlessItIsInAVariant() {
    assertThatThrownBy(() -> Pipeline.schedule(HELD, new OfAnotherTopic()))
        .hasMessageContaining("is not an option of the scheduler");
    assertThat(Pipeline.schedule(HELD, DEFAULT.with(new OfAnotherTopic())))
        .hasToString(Pipeline.schedule(HELD).toString());
  }

  @Test
  void ofAPlacerAndASchedulerTheLaterCounts() {
    Variant blind = DEFAULT.withPlacer(BlockChoice::latest).named("blind");
    Schedule schedule = Pipeline.schedule(HELD, blind);
    assertThat(schedule.label()).isEqualTo("by hand, blind");
    assertThat(ScheduleChecker.check(schedule).isLegal()).isFalse();
    assertThat(ScheduleChecker.check(Pipeline.schedule(HELD, blind, new Scheduler())).isLegal())
        .isTrue();
  }

  @Test
  void aCasRuleDecides() {
    Graph swaps =
        JavaProgram.jdk().graph("java.util.concurrent.atomic.AtomicBoolean.compareAndSet");
    Variant variant =
        DEFAULT.withCasRule(
            (graph, cas) -> CasDecision.unchanged(cas, CasDecision.Reason.READS_FLOAT));
    assertThat(Pipeline.schedule(swaps, variant).casDecisions())
        .extracting(CasDecision::reason)
        .containsExactly(CasDecision.Reason.READS_FLOAT);
  }

  @Test
  void aScheduleIsPlacedAgainOnlyByAVariantThatLeavesItsGraphAlone() {
    Schedule schedule = Pipeline.schedule(HELD, Strategy.LATEST);
    assertThat(Pipeline.placeAgain(schedule, DEFAULT.with(MemoryMode.NONE)).label())
        .isEqualTo("latest, none");
    assertThatThrownBy(() -> Pipeline.placeAgain(schedule, DEFAULT.withoutPass("canonicalise")))
        .hasMessageContaining("changes the graph");
  }

  @Test
  void aSweepHasARowForEachVariant() {
    Variant blind = DEFAULT.withPlacer(BlockChoice::latest).named("blind");
    assertThat(Sweeps.overOptions(HELD, List.of(DEFAULT, blind)).rows())
        .containsExactly(
            new Sweep.Row("default", List.of(1L, 0L, 0L, 0L, 1L, 0L)),
            new Sweep.Row("blind", List.of(1L, 1L, 0L, 0L, 1L, 1L)));
  }

  @Test
  void theSearchGivesAGraphPassTheFormulas() {
    Variant variant = DEFAULT.withPass(Rewrite.of("int: div x 8 -> shr x 3"));
    assertThat(shortSearch(variant).search().counterexample().orElseThrow().source())
        .contains("/ 8");
  }

  @Test
  void anAddedPassThatChangesNothingHasNotPassed() {
    Search search = shortSearch(DEFAULT.withPass(graph -> graph)).withoutFormulas().search();
    assertThat(search.neverApplied()).isTrue();
    assertThat(search.toString()).contains("No graph was changed by 'pass 1'");
  }

  @Test
  void anOptionalPassCountsAsAddedWhetherItIsShippedOrEdited() {
    assertThat(shortSearch(DEFAULT.with(Feature.PEEL)).search().toString())
        .containsPattern("'peel' changed [1-9]");
    Variant idle = DEFAULT.with(new Pipeline.Pass("peel", graph -> graph));
    assertThat(shortSearch(idle).withoutFormulas().search().neverApplied()).isTrue();
  }

  @Test
  void theSearchAllocatesForASpillHeuristicAndSaysWhatItLeftOut() {
    List<Object> asked = new ArrayList<>();
    Variant variant =
        DEFAULT.with(new OfAnotherTopic()).withSpillHeuristic(each -> asked.add(each) ? 1 : 0);
    Search search = shortSearch(variant).search();
    assertThat(asked).isNotEmpty();
    assertThat(search.passed()).isTrue();
    assertThat(search.toString()).contains("allocated 26", "has not tried OfAnotherTopic");
  }

  @Test
  void aVariantOutOfTheSearchsReachHasNotPassed() {
    Search search = shortSearch(DEFAULT.with(new OfAnotherTopic())).search();
    assertThat(search.neverApplied()).isTrue();
    assertThat(search.toString()).contains("no program", "has not tried OfAnotherTopic");
  }

  @Test
  void theSearchRunsKillMapsUnderTheirMode() {
    Object product =
        shortSearch(DEFAULT.with(new KillMaps()))
            .search()
            .counterexample()
            .flatMap(Counterexample::product)
            .orElseThrow();
    assertThat(((Schedule) product).madeWith(MemoryMode.KILL_MAPS)).isTrue();
  }
}

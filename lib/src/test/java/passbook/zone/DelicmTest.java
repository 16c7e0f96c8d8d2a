package passbook.zone;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import passbook.experiment.ZonePipeline;
import passbook.isl.IslMap;
import passbook.isl.IslSet;
import passbook.isl.IslUnionSet;
import passbook.scop.Access;
import passbook.scop.Scop;
import passbook.scop.ScopArray;
import passbook.scop.ScopBuilder;
import passbook.zone.MappingDecision.Outcome;
import passbook.zone.decision.Conflict;
import passbook.zone.decision.Conflict.Rule;
import passbook.zone.decision.ZoneDecision;
import passbook.zone.model.Site;

class DelicmTest {
  private static final String EACH_ROW = "[i] : 0 <= i < n }";

  private static ScopBuilder statement(ScopBuilder scop, String name, int position) {
    return scop.statement(
        "[n] -> { " + name + EACH_ROW, "{ " + name + "[i] -> [i, " + position + ", 0, 0] }");
  }

  /** Starts a statement that runs twice for each {@code i}, before all at later positions. */
  private static ScopBuilder inner(ScopBuilder scop, String name, int position) {
    return scop.statement(
        "[n] -> { " + name + "[i, j] : 0 <= i < n and 0 <= j < 2 }",
        "{ " + name + "[i, j] -> [i, 1, j, " + position + "] }");
  }

  private static ScopBuilder start() {
    return new ScopBuilder("f").input("x");
  }

  private static ScopBuilder defined() {
    return statement(start(), "Def", 1).compute("v", "x", "+", "x");
  }

  private static Scop stored(ScopBuilder scop) {
    return statement(scop, "Store", 5).store("A[i]", "v").build();
  }

  private static Scop reduction() {
    ScopBuilder scop = statement(start(), "Init", 0).incoming("sum", "x");
    inner(scop, "Add", 0).phi("sum").compute("v", "sum", "+", "x").incoming("sum", "v");
    return stored(scop);
  }

  private static MappingDecision lastDecision(Scop scop) {
    List<ZoneDecision> decisions =
        ZonePipeline.run(scop, ZonePass.DELICM, ZoneOptions.DEFAULT).decisions().stream()
            .filter(decision -> decision.statement().equals("Store"))
            .filter(decision -> decision.subject().equals("MemRef_v"))
            .toList();
    assertThat(decisions).hasSize(1);
    return (MappingDecision) decisions.get(0);
  }

  private static void assertConflict(Scop scop, Rule rule, Long... time) {
    String array =
        scop.statement("Store").orElseThrow().accesses().stream()
            .filter(Access::isWrite)
            .findFirst()
            .orElseThrow()
            .array()
            .name();
    assertThat(lastDecision(scop).conflict())
        .contains(new Conflict(rule, Map.of("n", 3L), array, List.of(0L), List.of(time)));
  }

  @Test
  void mapsAValueToTheElementThatItIsStoredTo() {
    PassResult result = ZonePipeline.run(stored(defined()), ZonePass.DELICM, ZoneOptions.DEFAULT);
    assertThat(result.statistics().values()).containsExactly(1, 1, 1, 0);
    assertThat(written(result.after(), "Def", ScopArray.Kind.VALUE))
        .isEqualTo(IslMap.parse("[n] -> { Def[i] -> A[i] : 0 <= i < n }"));
  }

  @Test
  void mapsAPhiAndLeavesOutTheWriteThatNeverReachesIt() {
    PassResult result = ZonePipeline.run(reduction(), ZonePass.DELICM, ZoneOptions.DEFAULT);
    assertThat(result.statistics().values()).containsExactly(1, 1, 1, 1);
    assertThat(written(result.after(), "Add", ScopArray.Kind.PHI))
        .isEqualTo(IslMap.parse("[n] -> { Add[i, 0] -> A[i] : 0 <= i < n }"));
  }

  private static IslMap written(Scop scop, String statement, ScopArray.Kind kind) {
    return Site.all(scop, access -> access.isWrite() && access.originalArray().kind() == kind)
        .stream()
        .filter(site -> site.statement().name().equals(statement))
        .findFirst()
        .orElseThrow()
        .relation()
        .intersectParams(IslSet.parse("[n] -> { : n <= 100 }"))
        .gistParams(IslSet.parse("[n] -> { : n <= 100 }"));
  }

  @Test
  void refusesToOccupyAnElementThatIsStillToBeRead() {
    Scop scop = stored(statement(defined(), "Copy", 3).load("old", "A[i]").store("B[i]", "old"));
    assertConflict(scop, Rule.OCCUPIED, 0L, 3L, 0L, 0L);
    assertThat(lastDecision(scop).reason()).contains("rule 1", "A[0]", "[0, 3, 0, 0]", "n = 3");
  }

  @Test
  void refusesALifetimeInWhichAStoreLands() {
    Scop scop = stored(statement(defined(), "Other", 3).store("A[i]", "x"));
    assertConflict(scop, Rule.OVERWRITTEN, 0L, 3L, 0L, 0L);
  }

  @Test
  void refusesAnUnusedDefinitionThatDestroysALiveContent() {
    ScopBuilder scop = inner(start(), "Def", 1).compute("v", "x", "+", "x");
    inner(scop, "Copy", 0).load("old", "A[i]").store("B[i]", "old");
    assertConflict(stored(scop), Rule.CLOBBERS, 0L, 1L, 0L, 1L);
  }

  @Test
  void refusesTwoValuesForOneElementAtOneTime() {
    ScopBuilder scop =
        inner(start(), "Def", 0).compute("v", "x", "+", "x").store("A[i] : j = 0", "x");
    assertConflict(stored(scop), Rule.SIMULTANEOUS_WRITES, 0L, 1L, 0L, 0L);
  }

  @Test
  void sharesAnElementThatHoldsTheSameValue() {
    ScopBuilder scop = defined().store("A[i]", "v");
    statement(scop, "Copy", 3).load("old", "A[i]").store("B[i]", "old");
    assertThat(lastDecision(stored(scop)).outcome()).isEqualTo(Outcome.MAPPED);
  }

  @Test
  void believesOnlyTheLastOfTwoStoresInAStatement() {
    ScopBuilder last = defined().store("A[i]", "x").store("A[i]", "v");
    assertThat(lastDecision(stored(last)).outcome()).isEqualTo(Outcome.MAPPED);
    ScopBuilder hidden = defined().store("A[i]", "v").store("A[i]", "x");
    assertConflict(stored(hidden), Rule.OVERWRITTEN, 0L, 1L, 0L, 0L);
  }

  @Test
  void findsTheZonesBetweenTheLastReadAndTheOverwrite() {
    Scop scop =
        new ScopBuilder("f")
            .statement("{ Copy[] }", "{ Copy[] -> [2] }")
            .load("old", "A[0]")
            .store("A[1]", "old")
            .statement("{ Clear[] }", "{ Clear[] -> [5] }")
            .store("A[0]", "old")
            .build();
    assertThat(ZonePipeline.zones(scop, ZoneOptions.DEFAULT).unused())
        .isEqualTo(IslUnionSet.parse("{ [A[0] -> [t]] : 2 < t <= 5; [A[1] -> [t]] : t <= 2 }"));
  }

  @Test
  void mapsAScalarWhollyOrNotAtAllWhateverTheBudget() {
    Scop scop = reduction();
    assertThat(
            ZonePipeline.run(scop, ZonePass.DELICM, ZoneOptions.DEFAULT.withBudget(1))
                .outOfBudget())
        .isTrue();
    for (long budget = 1; budget < 1_000_000; budget *= 2) {
      PassResult result =
          ZonePipeline.run(scop, ZonePass.DELICM, ZoneOptions.DEFAULT.withBudget(budget));
      List<String> mapped =
          result.decisions().stream()
              .filter(ZoneDecision::isApplied)
              .map(ZoneDecision::subject)
              .toList();
      assertThat(result.outOfBudget() || mapped.size() == 2).isTrue();
      assertThat(Site.all(result.after(), access -> true))
          .allMatch(
              site ->
                  site.access().isRedirected()
                      == mapped.contains(site.access().originalArray().name()));
    }
  }
}

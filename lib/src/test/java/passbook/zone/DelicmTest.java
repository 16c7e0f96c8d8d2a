package passbook.zone;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import passbook.experiment.ZonePipeline;
import passbook.isl.IslMap;
import passbook.isl.IslSet;
import passbook.isl.IslUnionSet;
import passbook.scop.Scop;
import passbook.scop.ScopArray;
import passbook.scop.ScopBuilder;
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

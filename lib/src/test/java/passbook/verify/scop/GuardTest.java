package passbook.verify.scop;

import static org.assertj.core.api.Assertions.assertThat;
import static passbook.verify.scop.Edits.loop;
import static passbook.verify.scop.Edits.model;
import static passbook.verify.scop.Edits.redirect;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import passbook.experiment.ZonePipeline;
import passbook.isl.IslSet;
import passbook.run.scop.Overlap;
import passbook.run.scop.Trial;
import passbook.scop.Guard;
import passbook.scop.Jscop;
import passbook.scop.Scop;
import passbook.source.SourceText;
import passbook.verify.scop.ScopVerdict.Status;
import passbook.zone.ZoneOptions;
import passbook.zone.ZonePass;

class GuardTest {
  /** Forwarding loads {@code %x} again after the store, which is right unless the two meet. */
  private static final String RELOAD =
      """
        %x = load double, ptr LOADED
        %turn = sitofp i64 %i to double
        store double %turn, ptr STORED
        br label %use
      use:
        %c = getelementptr inbounds double, ptr %C, i64 %i
        store double %x, ptr %c
      """;

  private static final String POINTERS =
      loop(
          "ptr %A, ptr %B, ptr noalias %C", RELOAD.replace("LOADED", "%a").replace("STORED", "%b"));

  /** A row has four elements, so from i = 4 on the load runs into the next, where the store is. */
  private static final String ROWS =
      loop(
          "ptr noalias %A, ptr noalias %B, ptr noalias %C",
          """
 %row0 = getelementptr inbounds [4 x double], ptr %A, i64 1, i64 %i
 %row1 = getelementptr inbounds [4 x double], ptr %A, i64 2, i64 0
 """
              + RELOAD.replace("LOADED", "%row0").replace("STORED", "%row1"));

  private static Scop forwarded(Scop scop) {
    return ZonePipeline.run(scop, ZonePass.OPTREE, ZoneOptions.DEFAULT).after();
  }

  /** The same statements behind a guard that tests nothing. */
  private static Scop unguarded(Scop scop) {
    return new Scop(
        scop.region(),
        scop.context(),
        scop.arrays(),
        scop.statements(),
        true,
        new Guard(List.of(), List.of()),
        List.of(),
        List.of(),
        scop.synthesis());
  }

  @Test
  void overlappingPointersFallBackToTheOriginal() {
    Scop scop = model(POINTERS);
    assertThat(scop.guard().toString()).startsWith("B does not overlap A; and n <= 2^60, so that");
    ScopVerdict verdict = ScopVerifier.verify(scop, forwarded(scop));
    assertThat(verdict.isProved()).isTrue();
    assertThat(verdict.fallbackTrials()).isPositive();
    assertThat(verdict.toString())
        .contains("Without it, at {n=3}, with B = A, MemRef_C[0] ends as 0.0");
  }

  @Test
  void arraysSideBySidePassAndOneElementMoreFails() {
    Scop scop = model(POINTERS);
    Optional<Overlap> threeOn =
        Optional.of(
            new Overlap(
                scop.array("MemRef_B").orElseThrow(), scop.array("MemRef_A").orElseThrow(), 3));
    assertThat(new Trial(scop, 0, Map.of("n", 3L), threeOn).passesGuardOf(scop)).isTrue();
    assertThat(new Trial(scop, 0, Map.of("n", 4L), threeOn).passesGuardOf(scop)).isFalse();
  }

  @Test
  void rowsThatRunIntoEachOtherFallBackToTheOriginal() {
    Scop scop = model(ROWS);
    assertThat(scop.guard()).hasToString("n <= 4, so that subscripts stay in their rows");
    ScopVerdict verdict = ScopVerifier.verify(scop, forwarded(scop));
    assertThat(verdict.isProved()).isTrue();
    assertThat(verdict.toString())
        .contains("Without it, at {n=", "MemRef_C[4] ends as 4.0 instead of 3.0");
  }

  @Test
  void aGuardThatIsTooWeakIsFoundOut() {
    Scop scop = model(ROWS);
    assertThat(ScopVerifier.verify(scop, unguarded(forwarded(scop))).status())
        .isEqualTo(Status.DIFFERENT);
  }

  @Test
  void theGuardCoversWhatAnEditWrites() {
    Scop scop =
        model(
            loop(
                "ptr %A, ptr %B, ptr noalias %C",
                """
                %x = load double, ptr %a
                %y = load double, ptr %b
                %sum = fadd double %x, %y
                store double %sum, ptr %C
                """));
    assertThat(scop.guard().apart()).isEmpty();
    Scop edited = redirect(scop, "Stmt_body", "MemRef_C", "{ Stmt_body[i] -> MemRef_A[i] }");
    assertThat(edited.guard().toString()).contains("A does not overlap B");
  }

  @Test
  void anUnknownCallAndAnEditedContextAreInTheGuard() {
    String checked =
        loop(
            "ptr noalias %A, ptr noalias %B",
            """
              %bad = icmp eq i64 %i, 100
              br i1 %bad, label %report, label %fine
            report:
              call void @complain()
              br label %fine
            fine:
              store double 1.0, ptr %a
            """);
    Scop scop = model("declare void @complain()\n" + checked);
    assertThat(scop.guard().toString()).contains("n <= 100, so that no unknown function is called");
    String narrowed =
        Jscop.export(scop)
            .replaceFirst("\"context\": \".*\"", "\"context\": \"[n] -> { : n >= 2 }\"");
    assertThat(Jscop.apply(scop, new SourceText("f.jscop", narrowed)).guard().toString())
        .contains("n >= 2, so that the edited context holds");
  }

  @Test
  void theLimitsOfTypesAreWrittenAsPowers() {
    IslSet values = IslSet.parse("[n] -> { : -4294967295 <= n <= 1152921504606846974 }");
    assertThat(new Guard.Condition(values, "it fits"))
        .hasToString("-2^32 + 1 <= n <= 2^60 - 2, so that it fits");
  }

  @Test
  void withNothingToAssumeTheGuardIsTrue() {
    assertThat(Edits.dataset("gemm").guard()).hasToString("true");
  }
}

package passbook.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static passbook.view.Svg.labels;

import java.util.Map;
import org.junit.jupiter.api.Test;
import passbook.experiment.ZonePipeline;
import passbook.notebook.Passbook;
import passbook.scop.Scop;
import passbook.scop.ScopBuilder;
import passbook.view.zone.ConflictSpot;
import passbook.view.zone.Refusal;
import passbook.view.zone.SmallRun;
import passbook.zone.PassResult;
import passbook.zone.ZoneOptions;
import passbook.zone.ZonePass;

class MappingPicturesTest {
  /** A sum that a PHI carries into {@code A[i]}, whose old content may be read on the way. */
  private static Scop reduction(boolean readsOldContent) {
    ScopBuilder builder = new ScopBuilder("sum");
    builder
        .statement("[n] -> { Init[i] : 0 <= i < n }", "[i, 0]")
        .load("x", "B[i]")
        .incoming("p", "x");
    if (readsOldContent) {
      builder
          .statement("[n] -> { Peek[i] : 0 <= i < n }", "[i, 1]")
          .load("old", "A[i]")
          .store("C[i]", "old");
    }
    return builder
        .statement("[n] -> { Put[i] : 0 <= i < n }", "[i, 2]")
        .phi("p")
        .store("A[i]", "p")
        .build();
  }

  @Test
  void anElementIsUnusedFromItsLastReadToItsNextWrite() {
    Picture picture =
        Passbook.chart(ZonePipeline.zones(reduction(true), ZoneOptions.DEFAULT), Map.of("n", 1));
    assertThat(picture.text()).containsPattern("A\\[0]: .*\n(  .*\n)*  unused in zones 2 to 2\n");
    assertThat(labels(picture)).contains("unused: overwritten before any read");
  }

  @Test
  void aConflictIsOutlinedInItsZoneWithItsRule() {
    PassResult result = ZonePipeline.run(reduction(true), ZonePass.DELICM, ZoneOptions.LIKE_POLLY);
    assertThat(labels(Passbook.chart(result)))
        .containsSubsequence("conflict", "rule 1: PHI %p would occupy needed content");
    Refusal refusal = Refusal.of(result, 1);
    SmallRun run = SmallRun.of(refusal.scop(), refusal.conflict().parameters());
    assertThat(run.instances().get(ConflictSpot.of(refusal, run).zone()).statement().name())
        .isEqualTo("Peek");
  }

  @Test
  void aResultWithoutAConflictOutlinesNothing() {
    PassResult result = ZonePipeline.run(reduction(false), ZonePass.DELICM, ZoneOptions.LIKE_POLLY);
    assertThat(labels(Passbook.chart(result))).contains("A[0]").doesNotContain("conflict");
    assertThatThrownBy(() -> Passbook.chart(result, 1))
        .hasMessageStartingWith("there is no conflict 1");
  }

  @Test
  void removedAccessesAndStatementsComeWithTheirCauses() {
    Scop scop =
        new ScopBuilder("copy")
            .statement("{ S[] }", "[0]")
            .load("x", "A[0]")
            .store("A[0]", "x")
            .build();
    assertThat(
            labels(
                Passbook.picture(ZonePipeline.run(scop, ZonePass.SIMPLIFY, ZoneOptions.DEFAULT))))
        .containsSubsequence(
            "removed: nothing that has an effect needs the access",
            "removed: the write puts back the value just read from there",
            "the statement",
            "removed: it writes nothing");
  }
}

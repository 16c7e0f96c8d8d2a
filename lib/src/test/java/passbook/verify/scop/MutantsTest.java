package passbook.verify.scop;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import passbook.experiment.ZonePipeline;
import passbook.run.scop.NotExecutable;
import passbook.run.scop.Stage;
import passbook.run.scop.Trial;
import passbook.scop.Scop;
import passbook.scop.Sizes;
import passbook.zone.PassResult;
import passbook.zone.ZoneOptions;

/** A mutant of the passes' result is valid only if it is proved, and then no run may differ. */
class MutantsTest {
  private static final int EACH = Integer.getInteger("passbook.mutants", 6);

  @ParameterizedTest
  @ValueSource(
      strings = {
        "atax",
        "biquad",
        "cheapest-path",
        "cholesky",
        "fixed-rows",
        "gemm",
        "jacobi-1d",
        "load-ahead",
        "lower-solve",
        "lu",
        "matrix-vector",
        "running-sums",
        "seidel-2d",
        "self-referring-phi",
        "smooth-in-place",
        "upper-solve",
        "wave-1d"
      })
  void noMutantThatChangesAResultIsValid(String dataset) {
    Scop scop = Edits.dataset(dataset);
    List<PassResult> results = ZonePipeline.run(scop, ZonePipeline.DEFAULT, ZoneOptions.DEFAULT);
    List<Stage> mutants = new ArrayList<>(Mutants.of(results.get(results.size() - 1).after()));
    Collections.shuffle(mutants, new Random(1));
    int refuted = 0;
    for (Stage mutant : mutants.subList(0, Math.min(EACH, mutants.size()))) {
      ScopVerdict verdict = ScopVerifier.verify(scop, List.of(mutant));
      if (verdict.isValid()) {
        assertThat(verdict.isProved()).as("%s: %s", mutant.name(), verdict).isTrue();
        assertRunsAlike(scop, mutant);
      } else {
        refuted++;
      }
    }
    assertThat(refuted).isPositive();
  }

  private static void assertRunsAlike(Scop scop, Stage mutant) {
    int ran = 0;
    for (long size : List.of(5L, 13L)) {
      try {
        Trial trial = new Trial(scop, 7, Sizes.of(scop).all(size), Optional.empty());
        assertThat(trial.compare(List.of(mutant))).isEmpty();
        ran++;
      } catch (NotExecutable tooLarge) {
        // The other size serves.
      }
    }
    assertThat(ran).isPositive();
  }
}

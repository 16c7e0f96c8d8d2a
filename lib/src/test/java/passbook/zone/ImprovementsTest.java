package passbook.zone;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import passbook.experiment.RandomLoopNests;
import passbook.experiment.ZonePipeline;
import passbook.frontend.llvm.LlvmReader;
import passbook.scop.Granularity;
import passbook.scop.Scop;
import passbook.scop.detect.Scops;

/** Each improvement has a dataset in which it alone makes a forwarding possible. */
class ImprovementsTest {
  private static int trees(Scop scop, ZoneOptions options) {
    return ZonePipeline.run(scop, ZonePass.OPTREE, options)
        .statistics()
        .get("Operand trees forwarded");
  }

  @ParameterizedTest
  @CsvSource({
    "NORMALIZE_STORED_VALUES, stored-phi",
    "ASSUME_IN_BOUNDS, fixed-rows",
    "RELOAD_FALLBACK, lost-operand",
    "LOADS_AHEAD, load-ahead",
    "RECURSIVE_PHIS, self-referring-phi",
    "AWKWARD_STATEMENTS, awkward-statement"
  })
  void forwardsMoreThanWithoutIt(Improvement improvement, String dataset) {
    Scop scop = ForwardingTest.dataset(dataset);
    assertThat(trees(scop, ZoneOptions.DEFAULT))
        .isGreaterThan(trees(scop, ZoneOptions.DEFAULT.without(improvement)));
  }

  @Test
  void theWholePipelineIsNeverWorseThanWithPollysSettings() {
    for (int seed = 0; seed < 8; seed++) {
      Scop scop =
          Scops.detect(LlvmReader.read(RandomLoopNests.generate(seed)), Granularity.BB)
              .scops()
              .get(0);
      assertThat(left(scop, ZoneOptions.DEFAULT))
          .as("seed %d", seed)
          .isLessThanOrEqualTo(left(scop, ZoneOptions.LIKE_POLLY));
    }
  }

  private static int left(Scop scop, ZoneOptions options) {
    List<PassResult> results = ZonePipeline.run(scop, ZonePipeline.DEFAULT, options);
    return results.get(results.size() - 1).after().scalarAccesses();
  }
}

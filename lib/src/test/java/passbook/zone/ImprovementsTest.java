package passbook.zone;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import passbook.scop.Scop;

/** Each improvement has a dataset in which it alone makes a forwarding possible. */
class ImprovementsTest {
  private static int trees(Scop scop, ZoneOptions options) {
    return Forwarding.run(scop, options).statistics().get("Operand trees forwarded");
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
}

package passbook.notebook;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static passbook.notebook.Passbook.chart;
import static passbook.notebook.Passbook.dataset;
import static passbook.notebook.Passbook.forward;
import static passbook.notebook.Passbook.scop;
import static passbook.notebook.Passbook.zones;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import passbook.scop.Granularity;
import passbook.scop.Scop;
import passbook.zone.ZoneOptions;

class ZoneCallsTest {
  private static final String TWO_FUNCTIONS =
      dataset("forwarded-phi.ll").text() + dataset("atax.ll").text();

  @Test
  void takesTheFirstScopUnlessAFunctionIsNamed() {
    assertThat(scop(TWO_FUNCTIONS).function().name()).isEqualTo("relay");
    assertThat(scop(TWO_FUNCTIONS, "atax", Granularity.BB).function().name()).isEqualTo("atax");
    assertThatThrownBy(() -> scop(TWO_FUNCTIONS, "gemm"))
        .hasMessage("IR: there is no function gemm; it defines relay, atax");
  }

  @Test
  void saysWhyThereIsNoScop() {
    String calling =
        dataset("forwarded-phi.ll")
            .text()
            .replace("br label %put", "call void @log()\nbr label %put");
    assertThatThrownBy(() -> scop(calling + "declare void @log()"))
        .hasMessageContaining("there is no SCoP")
        .hasMessageContaining("region %loop---%done")
        .hasMessageContaining("call");
    assertThatThrownBy(() -> scop("")).hasMessageContaining("no function is defined");
    assertThatThrownBy(() -> scop("atax.ll")).hasMessageContaining("dataset(NAME)");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "atax.ll | normalised, holds %total(0,0) in zones 2 to 2",
        "jacobi-1d.ll | normalised, holds %second(0) in zones 2 to 2",
        "forwarded-phi.ll | normalised, holds %loaded(0) in zones 1 to 1",
        "self-referring-phi.ll | normalised, holds %loaded(0) in zones"
      })
  void chartsEachDataset(String name, String fact) {
    Scop scop = scop(dataset(name), Granularity.BB);
    assertThat(chart(zones(scop)).text()).contains(fact);
    assertThat(chart(zones(scop)).html()).contains("Zones of @" + scop.function().name());
  }

  @Test
  void passesItsOptionsOn() {
    Scop scop = scop(dataset("jacobi-1d.ll"), Granularity.BB);
    assertThat(forward(scop).statistics()).containsEntry("Reloads", 2);
    assertThat(forward(scop, ZoneOptions.LIKE_POLLY).statistics()).containsEntry("Reloads", 0);
    assertThat(zones(scop, ZoneOptions.LIKE_POLLY).normalizedPhis()).isEmpty();
  }

  @Test
  void onlyAPhiThatIsLeftIsCalledRecursive() {
    Scop scop = scop(dataset("self-referring-phi.ll"), Granularity.BB);
    assertThat(chart(zones(scop, ZoneOptions.LIKE_POLLY.withNormalizePhi(true))).text())
        .contains("Recursive, and so not normalised: %kept.");
    assertThat(chart(zones(scop)).text()).doesNotContain("Recursive");
  }
}

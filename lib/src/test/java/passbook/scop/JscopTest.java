package passbook.scop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import passbook.isl.IslMap;
import passbook.source.SourceText;

class JscopTest {
  private final Scop scop = ScopBuilderTest.scale().build();

  private Scop edit(String old, String replacement) {
    return Jscop.apply(scop, Jscop.export(scop).replace(old, replacement));
  }

  @Test
  void anExportReadsBackUnchanged() {
    assertThat(Jscop.apply(scop, Jscop.export(scop)).statements()).isEqualTo(scop.statements());
  }

  @Test
  void aWriteMayBecomePartialAndGoToANewArray() {
    String text =
        Jscop.export(scop)
            .replace("B[i]", "C[i] : i > 3")
            .replace(
                "\"arrays\": [",
                "\"arrays\": [{\"name\": \"C\", \"sizes\": [\"9\"], \"type\": \"double\"},");
    assertThat(Jscop.apply(scop, text).statements().get(1).accesses().get(1).relation())
        .isEqualTo(IslMap.parse("{ T[i] -> C[i] : i > 3 }"));
  }

  @Test
  void likePollyItReadsNeitherDomainsNorKinds() {
    String stale = Jscop.export(scop).replace("i < n", "i < 9").replace("read", "write");
    assertThat(
            Jscop.applyLikePolly(List.of(scop), new SourceText("stale", stale)).get(0).statements())
        .isEqualTo(scop.statements());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "A[i]|A[i] : i > 0|only a write may be partial",
        "B[i]|C[i]|no array 'C'",
        "B[i]|B[i, 0]|subscripts",
        "B[i]|B[j + k]|cannot read",
        "[i, 1]|[i, -1]|breaks a dependence: ",
        "i < n|i < 9|domain cannot be edited",
        "double|float|cannot be edited",
        "\"context\":|\"context\"|malformed JSON"
      })
  void aBadEditIsPlaced(String old, String replacement, String cause) {
    assertThatThrownBy(() -> edit(old, replacement))
        .hasMessageContaining(cause)
        .hasMessageFindingMatch("^JSCoP:\\d+:\\d+: ");
  }
}

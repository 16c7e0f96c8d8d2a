package passbook.isl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MistakesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "{ S[i] : i == 0 }|{ S[i] : i = 0 }",
        "{ S[i] : 0 <= i < n }|[n] -> { S[i] : 0 <= i < n }",
        "[n] -> { S[i] : m <= i < n and i mod 2 < k }|[n, m, k] -> { S[i] : m <= i < n and i mod 2 < k }",
        "[n] -> { S[i, j] : 1 <= i < n, 0 <= j }|[n] -> { S[i, j] : 1 <= i < n and 0 <= j }",
        "[n] -> { S[i, j] : i < n, j < n }|[n] -> { S[i, j] : i < n and j < n }",
        "[n] -> { S[i, j] : 0 <= i, j < n, i > 2 }|[n] -> { S[i, j] : 0 <= i, j < n and i > 2 }"
      })
  void aUsualMistakeGetsAFixThatParses(String text, String fix) {
    assertThatThrownBy(() -> IslSet.parse(text)).hasMessageContaining("write '" + fix + "'");
    assertThat(IslSet.parse(fix).isEmpty()).isFalse();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "[n] -> { S[i, j] : 0 <= i, j < n }",
        "[n, m] -> { S[i] : 0 <= n, m < 9 and i < min(n, m) }",
        "[n] -> { S[i, j] : i, j >= 0 and n > i, j }",
        "{ S[i] : exists a = floor(i/2), b = floor(i/3) : a = b }"
      })
  void aListThatIsMeantIsRead(String text) {
    assertThat(IslSet.parse(text).isEmpty()).isFalse();
  }

  @Test
  void aMismatchNamesTheSidesThatDiffer() {
    IslMap access = IslMap.parse("{ S[i] -> A[j] }");
    assertThatThrownBy(() -> access.applyRange(access))
        .hasMessageEndingWith(
            "the range of the first is A[j], but the domain of the second is S[i]");
    assertThatThrownBy(() -> access.isSubset(IslMap.parse("{ S[k] -> B[k] }")))
        .hasMessageContaining("the range of the first is A[j], but the range of the second is B[")
        .hasMessageNotContaining("domain");
    assertThatThrownBy(access::deltas).hasMessageContaining("the domain of the map is S[i], but");
  }
}

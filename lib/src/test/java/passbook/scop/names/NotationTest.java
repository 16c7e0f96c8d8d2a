package passbook.scop.names;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NotationTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      0 < i <= -2 + n                    | 1 <= i < n - 1
      0 <= i <= 7 and i < j <= n         | 0 <= i < 8 and i < j <= n
      -1 - 2i + m                        | m - 2 * i - 1
      9 - i                              | 9 - i
      (1 + t) mod 2 = 0                  | (t + 1) % 2 = 0
      -3*floor((1 + n)/2) + n            | n - 3 * floor((n + 1) / 2)
      n - 2*((i) mod 3)                  | n - 2 * (i % 3)
      n > 0 and (i = 0 or i >= -1 + n)   | n > 0 and (i = 0 or i >= n - 1)
      n <= 2147483646                    | n <= 2^31 - 2
      n >= -2147483647 + m               | n >= m - 2^31 + 1
      exists (e0: 2e0 <= i and 3e0 > n)  | exists(e0: 2 * e0 <= i and 3 * e0 > n)
      p - 1                              | n * m
      2p                                 | 2 * n * m + 2
      """)
  void formulasReadAsAProgrammerWritesThem(String isl, String expected) {
    Sum product = Sum.of("n").times(Sum.of("m")).plus(1);
    assertThat(Notation.rewrite(isl, Map.of("p", product))).isEqualTo(expected);
  }
}

package passbook.source;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import passbook.frontend.bril.BrilProgram;

class JsonInputTest {
  /** The second line of a Bril program, the column of its error, and a piece of the message. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          "functions": [{"name": 1234}]}     | 24 | expected a name
          "functions": [],}                  | 17 | was expecting double-quote
          "functions": [] // none            | 17 | comment
          "functions": [], "functions": []}  | 29 | Duplicate
          "functions": [}                    | 15 | expected ']'
          "functions": [                     | 15 | end-of-input
          "other": NaN}                      | 13 | NaN
          "other": +1}                       | 11 | plus sign
          "functions": []} []                | 18 | expected the end of the text
          """)
  void anErrorHasItsLineAndColumnAndNoWordOfTheParser(String line, int column, String cause) {
    assertThatThrownBy(() -> BrilProgram.parse(new SourceText("a.json", "{\n" + line)))
        .hasMessageStartingWith("a.json:2:" + column + ": ")
        .hasMessageContaining(cause)
        .hasMessageNotContainingAny("Feature", "Source", "`");
  }
}

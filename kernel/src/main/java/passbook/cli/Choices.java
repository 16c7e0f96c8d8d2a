package passbook.cli;

import passbook.source.PassbookException;
import passbook.source.Spelling;

/** Reads a flag's word as one of an enum's constants. */
final class Choices {
  private Choices() {}

  static <E extends Enum<E>> E one(String flag, String word, Class<E> type) {
    return Spelling.find(type, word)
        .orElseThrow(
            () ->
                new PassbookException(
                    flag + " takes " + Spelling.choices(type) + ", not '" + word + "'"));
  }
}

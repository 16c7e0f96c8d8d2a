package passbook.graph.text;

import passbook.source.Characters;
import passbook.source.Lexer;

/**
 * The version in the first line of graph, LIR and allocation text, which share their operations.
 */
public final class FormatVersion {
  public static final String CURRENT = "v1";

  private FormatVersion() {}

  /** Takes the version, if the text gives one, and refuses any that this release cannot read. */
  public static void read(Lexer lexer) {
    String word = lexer.peek();
    if (word.matches("v\\d+") && !lexer.accept(CURRENT)) {
      throw lexer.errorAt(
          lexer.offset(),
          "this Passbook reads format "
              + CURRENT
              + ", not "
              + Characters.describe(word)
              + "; the text may come from a later release");
    }
  }
}

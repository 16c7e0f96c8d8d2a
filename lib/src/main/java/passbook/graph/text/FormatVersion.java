package passbook.graph.text;

import passbook.graph.Op;
import passbook.graph.Opcode;
import passbook.source.Characters;
import passbook.source.Lexer;

/**
 * The version in the first line of graph, LIR and allocation text, which share their operations. A
 * text gets the oldest version that can say it, so that older releases read all that they can.
 */
public final class FormatVersion {
  private FormatVersion() {}

  public static String name(boolean needsSecond) {
    return needsSecond ? "v2" : "v1";
  }

  /** Version 1 reinterprets only between long and double. */
  public static boolean needsSecond(Op op) {
    return op.code() == Opcode.REINTERPRET && op.kind().bytes() == Integer.BYTES;
  }

  /** Takes the version, if the text gives one, and refuses any that this release cannot read. */
  public static void read(Lexer lexer) {
    String word = lexer.peek();
    if (word.matches("v\\d+") && !lexer.accept("v1") && !lexer.accept("v2")) {
      throw lexer.errorAt(
          lexer.offset(),
          "this Passbook reads formats v1 and v2, not "
              + Characters.describe(word)
              + "; the text may come from a later release");
    }
  }
}

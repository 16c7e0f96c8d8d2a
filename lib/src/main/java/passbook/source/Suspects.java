package passbook.source;

import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds the character that may lie behind an error, among those that look like another or like
 * nothing. No grammar is known here, so javac's, clang's and Gson's errors are served alike.
 */
final class Suspects {
  /** Neither printable ASCII, nor a tab or line end, nor a letter or digit of any script. */
  private static final Pattern ODD = Pattern.compile("[^ -~\\t\\n\\p{L}\\p{M}\\p{Nd}]");

  /** Some signs, a string or a word, and the character after it. Gson may point one too early. */
  private static final Pattern TOKEN =
      Pattern.compile("[ \\t]?[\\p{Punct}&&[^\"/;]]*+(?:\"[^\"\\n]*+|[\\p{L}\\w.-]*+).?");

  /** The joiner is left out, as emoji in comments hold it. */
  private static final Pattern INVISIBLE = Pattern.compile("[\\x00\\p{Cf}&&[^\\x{200D}]]");

  private Suspects() {}

  /**
   * The offset of an odd character that touches the token at an error. Failing that, of the first
   * invisible one anywhere, since in a declaration it makes a name that no use matches.
   */
  static OptionalInt near(String text, int offset) {
    Matcher token = TOKEN.matcher(text).region(offset, text.length());
    int end = token.lookingAt() ? token.end() : offset;
    int before = offset == 0 ? 0 : text.offsetByCodePoints(offset, -1);
    return Stream.of(
            ODD.matcher(text).region(offset, end),
            ODD.matcher(text).region(before, offset),
            INVISIBLE.matcher(text))
        .filter(Matcher::find)
        .mapToInt(Matcher::start)
        .findFirst();
  }
}

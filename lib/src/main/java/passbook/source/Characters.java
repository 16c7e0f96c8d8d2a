package passbook.source;

import java.util.Locale;
import java.util.Objects;

/** How readers treat, and name, the characters that come with text pasted from slides. */
@Internal
public final class Characters {
  private static final int LONGEST_QUOTE = 40;

  private Characters() {}

  /** Whether a character is white space, no-break spaces included. */
  public static boolean isBlank(char character) {
    return Character.isWhitespace(character) || Character.isSpaceChar(character);
  }

  /** A token as an error quotes it. A lone character outside printable ASCII gets its name. */
  public static String describe(String token) {
    if (token.codePointCount(0, token.length()) == 1
        && (token.charAt(0) < ' ' || token.charAt(0) > '~')) {
      return name(token.codePointAt(0));
    }
    boolean tooLong = token.length() > LONGEST_QUOTE;
    return "'" + (tooLong ? token.substring(0, LONGEST_QUOTE) + "..." : token) + "'";
  }

  /** As in {@code U+2013 (en dash)}. */
  static String name(int character) {
    String name = Objects.requireNonNullElse(Character.getName(character), "unassigned");
    return String.format(Locale.ROOT, "U+%04X (%s)", character, name.toLowerCase(Locale.ROOT));
  }
}

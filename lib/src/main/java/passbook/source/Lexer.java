package passbook.source;

import java.util.Locale;

/**
 * Splits our own line-based text forms into words, quoted strings and single signs. A comment runs
 * from {@code //} to the end of its line. A word may hold dots, dashes and brackets, so {@code
 * add.int}, {@code -1.5E-3}, {@code int[]} and {@code Box.<init>} are one word each.
 */
@Internal
public final class Lexer {
  private static final String WORD_SIGNS = "._$-+<>[]/";

  private final SourceText source;
  private final String text;
  private int position;
  private int lastStart;
  private int words;

  public Lexer(SourceText source) {
    this.source = source;
    this.text = source.text();
  }

  /** The offset of the next token, to keep for an error that is found later. */
  public int offset() {
    while (position < text.length() && text.charAt(position) != '\n') {
      if (text.startsWith("//", position)) {
        int end = text.indexOf('\n', position);
        position = end < 0 ? text.length() : end;
      } else if (Characters.isBlank(text.charAt(position))) {
        position++;
      } else {
        break;
      }
    }
    return position;
  }

  /** The next token as it is written: {@code "\n"} at a line's end, empty at the text's end. */
  public String peek() {
    int start = offset();
    return text.substring(start, tokenEnd(start));
  }

  private int tokenEnd(int start) {
    if (start == text.length()) {
      return start;
    }
    int end = text.offsetByCodePoints(start, 1);
    if (text.charAt(start) == '"') {
      while (end < text.length() && text.charAt(end) != '"' && text.charAt(end) != '\n') {
        end += text.charAt(end) == '\\' ? 2 : 1;
      }
      if (end >= text.length() || text.charAt(end) != '"') {
        throw source.error(start, "this string has no closing quote");
      }
      return end + 1;
    }
    while (isWordPart(text.charAt(start))
        && end < text.length()
        && isWordPart(text.charAt(end))
        && !text.startsWith("//", end)) {
      end++;
    }
    return end;
  }

  private static boolean isWordPart(char character) {
    return Character.isLetterOrDigit(character) || WORD_SIGNS.indexOf(character) >= 0;
  }

  private String take() {
    String token = peek();
    lastStart = position;
    if ((atWord() || atString()) && ++words > Limits.WORDS) {
      throw errorAtLast(Limits.TOO_MANY_WORDS);
    }
    position += token.length();
    return token;
  }

  /** Takes the next token if it is the given one. */
  public boolean accept(String token) {
    boolean found = peek().equals(token);
    if (found) {
      take();
    }
    return found;
  }

  public void expect(String token) {
    if (!accept(token)) {
      throw expected("'" + token + "'");
    }
  }

  private boolean atWord() {
    return offset() < text.length() && isWordPart(text.charAt(position));
  }

  public boolean atString() {
    return offset() < text.length() && text.charAt(position) == '"';
  }

  public boolean atLineEnd() {
    return offset() == text.length() || text.charAt(position) == '\n';
  }

  /** Skips empty lines, and says whether another line follows. */
  public boolean nextLine() {
    while (offset() < text.length() && text.charAt(position) == '\n') {
      position++;
    }
    return position < text.length();
  }

  public void expectLineEnd() {
    if (!atLineEnd()) {
      throw expected("the end of the line");
    }
  }

  /** Takes a word. {@code what} names it for an error, as in "a block". */
  public String word(String what) {
    if (!atWord()) {
      throw expected(what);
    }
    return take();
  }

  /** Takes a word, or a string that spells an unusual name. */
  public String name(String what) {
    return atString() ? string() : word(what);
  }

  public int integer(String what) {
    String word = word(what);
    try {
      return Integer.parseInt(word);
    } catch (NumberFormatException e) {
      throw errorAtLast("expected " + what + ", found " + Characters.describe(word));
    }
  }

  public String string() {
    if (!atString()) {
      throw expected("a string in double quotes");
    }
    String token = take();
    StringBuilder value = new StringBuilder();
    for (int index = 1; index < token.length() - 1; index++) {
      char character = token.charAt(index);
      if (character != '\\') {
        value.append(character);
        continue;
      }
      char escape = token.charAt(++index);
      String digits = token.substring(index + 1, Math.min(index + 5, token.length()));
      if (escape == 'u' && digits.matches("\\p{XDigit}{4}")) {
        value.append((char) Integer.parseInt(digits, 16));
        index += digits.length();
      } else if ("\"\\nt".indexOf(escape) >= 0) {
        value.append(escape == 'n' ? '\n' : escape == 't' ? '\t' : escape);
      } else {
        throw source.error(lastStart + index - 1, "unknown escape in a string");
      }
    }
    return value.toString();
  }

  /** An error at the next token, which is not what the grammar wants there. */
  public InputException expected(String what) {
    String found = atLineEnd() ? "the end of the line" : Characters.describe(peek());
    return source.error(offset(), "expected " + what + ", found " + found);
  }

  /** An error at the token taken last. */
  public InputException errorAtLast(String reason) {
    return source.error(lastStart, reason);
  }

  public InputException errorAt(int offset, String reason) {
    return source.error(offset, reason);
  }

  /** Writes text so that {@link #string} reads it back. */
  public static String quote(String value) {
    StringBuilder quoted = new StringBuilder("\"");
    for (int index = 0; index < value.length(); index++) {
      char character = value.charAt(index);
      if (character == '"' || character == '\\') {
        quoted.append('\\').append(character);
      } else if (character == '\n') {
        quoted.append("\\n");
      } else if ((character >= ' ' && character <= '~') || Character.isLetter(character)) {
        quoted.append(character);
      } else {
        quoted.append(String.format(Locale.ROOT, "\\u%04x", (int) character));
      }
    }
    return quoted.append('"').toString();
  }

  /** Writes a name so that {@link #name} reads it back. */
  public static String quoteIfNeeded(String name) {
    boolean plain =
        !name.isEmpty()
            && !name.contains("//")
            && name.chars().allMatch(part -> isWordPart((char) part));
    return plain ? name : quote(name);
  }
}

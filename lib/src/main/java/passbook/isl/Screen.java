package passbook.isl;

import java.math.BigInteger;
import java.util.HashSet;
import java.util.Set;
import passbook.source.Characters;

/**
 * Keeps from isl's parser the texts that would overflow its stack, make it divide by zero, or keep
 * it in one step that cannot be aborted. A text that is only costly is left to a budget.
 */
final class Screen {
  private static final int MAX_DEPTH = 64;
  private static final int MAX_LENGTH = 1 << 20;

  /** isl multiplies the numbers of one piece together, and cannot be aborted within a number. */
  private static final int MAX_DIGITS = 5000;

  private final String text;

  /** For each open bracket, the depth outside it. */
  private final int[] outer = new int[MAX_DEPTH + 1];

  private int brackets;
  private int depth;

  private boolean dividing;

  private Screen(String text) {
    this.text = text;
  }

  /** Refuses a text that isl must not see, and returns its width. */
  static int check(String text) {
    Screen screen = new Screen(text);
    screen.limit(text.length(), MAX_LENGTH, "characters");
    if (text.length() > MAX_DIGITS) {
      screen.limit(Syntax.mostInOnePiece(text, "0123456789"), MAX_DIGITS, "digits in one piece");
    }
    for (int index = 0; index < text.length(); ) {
      index = screen.token(index);
    }
    int width = Syntax.width(text);
    screen.limit(width, Syntax.MAX_WIDTH, "dimensions");
    screen.outline();
    Mistakes.onCommas(text).ifPresent(fix -> screen.require(false, fix));
    return width;
  }

  private void outline() {
    int body = text.indexOf('{');
    String head = body < 0 ? "" : text.substring(0, body).strip();
    int close = head.indexOf(']');
    require(
        body >= 0
            && (head.isEmpty()
                || (head.startsWith("[") && head.substring(close + 1).strip().equals("->"))),
        "it must start with '{' or with '[parameters] -> {'");
    if (close > 0 && !head.substring(1, close).isBlank()) {
      parameters(head.substring(1, close));
    }
    require(text.indexOf('}') >= 0, "the closing '}' is missing");
    require(
        text.indexOf('}') == text.stripTrailing().length() - 1,
        "there is more after the closing '}'");
  }

  /** isl would take anything else as a parameter without a name. */
  private void parameters(String list) {
    Set<String> seen = new HashSet<>();
    for (String written : list.split(",", -1)) {
      String name = written.strip();
      if (!Syntax.isName(name) || !seen.add(name)) {
        throw Syntax.unreadable(
            text, "each parameter needs a name of its own, unlike " + Characters.describe(name));
      }
    }
  }

  /** Checks the word, number or sign at an index, and returns where it ends. */
  private int token(int start) {
    char first = text.charAt(start);
    int end = start + 1;
    if (first >= '0' && first <= '9') {
      while (end < text.length() && text.charAt(end) >= '0' && text.charAt(end) <= '9') {
        end++;
      }
      number(start, end);
    } else if (Syntax.isWordPart(first)) {
      while (end < text.length() && Syntax.isWordPart(text.charAt(end))) {
        end++;
      }
      word(start, end);
    } else if (" \t\n\r".indexOf(first) < 0) {
      sign(start);
    }
    limit(depth, MAX_DEPTH, "levels of nesting");

    return end;
  }

  private void number(int start, int end) {

    if (dividing && new BigInteger(text.substring(start, end)).signum() == 0) {
      throw refusal(start, "it divides by zero");
    }
    dividing = false;
  }

  /** The parser recurses at some words, until the bracket around them closes. */
  private void word(int start, int end) {
    if (isWord(start, end, "rat")) {
      throw refusal(start, "only integer sets are supported");
    } else if (isWord(start, end, "not")
        || isWord(start, end, "implies")
        || (isWord(start, end, "exists") && !text.startsWith(" (", end))) {
      depth++;
    }
    dividing = isWord(start, end, "mod");
  }

  private boolean isWord(int start, int end, String word) {
    return end - start == word.length() && text.regionMatches(true, start, word, 0, end - start);
  }

  private void sign(int index) {
    char sign = text.charAt(index);
    switch (sign) {
      case '(', '[', '{' -> outer[brackets++] = depth++;
      case ')', ']' -> depth = brackets > 0 ? outer[--brackets] : depth;
      case '?' -> depth++;
      case '!' -> depth += text.startsWith("!=", index) ? 0 : 1;

      case ';' -> depth = brackets == 1 ? 1 : depth;
      case '+', '-', '*', '<', '>', '=', ',', ':', '/', '%', '&', '|', '}' -> {}
      default -> {
        String character = Character.toString(text.codePointAt(index));
        throw refusal(index, "unexpected character " + Characters.describe(character));
      }
    }

    dividing = sign == '/' || sign == '%' || (dividing && sign == '-');
  }

  private void limit(int count, int most, String things) {
    if (count > most) {
      throw Syntax.tooLarge(text, "it has more than " + most + " " + things);
    }
  }

  private void require(boolean holds, String cause) {
    if (!holds) {
      throw Syntax.unreadable(text, cause);
    }
  }

  private IslException refusal(int index, String cause) {
    return Syntax.unreadable(text, cause + " (column " + (index + 1) + ")");
  }
}

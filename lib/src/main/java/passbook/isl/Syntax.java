package passbook.isl;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;

/** Keeps from isl the texts and sizes that would overflow its stack or exhaust memory. */
final class Syntax {
  /** The most tuples and dimensions that one space may have. */
  static final int MAX_WIDTH = 512;

  private static final int MAX_DEPTH = 64;
  private static final int MAX_LENGTH = 1 << 20;
  private static final int QUOTED_LENGTH = 200;

  private static final int SHORT_LENGTH = 500;
  private static final long STACK_PER_CHARACTER = 512;

  private Syntax() {}

  /**
   * Parses a screened text. A long one gets a stack on which the parser could recurse at every
   * character.
   */
  static long read(Kind kind, long context, String text) {
    if (text.length() <= SHORT_LENGTH) {
      return kind.read(context, text);
    }
    CompletableFuture<Long> result = new CompletableFuture<>();
    Runnable parse =
        () -> {
          try {
            result.complete(kind.read(context, text));
          } finally {
            result.complete(0L);
          }
        };
    Thread parser =
        new Thread(null, parse, "isl-parser", (1 << 20) + STACK_PER_CHARACTER * text.length());
    parser.start();
    // The lock is held until isl returns. Waiting must keep the interrupt flag, for the watchdog.
    while (!result.isDone()) {
      LockSupport.parkNanos(50_000);
    }
    return result.join();
  }

  static String name(String name) {
    boolean valid = !name.isEmpty() && !Character.isDigit(name.charAt(0));
    for (int index = 0; index < name.length(); index++) {
      valid &= isWordPart(name.charAt(index));
    }
    if (!valid) {
      throw new IslException(
          "'" + abridged(name) + "' is not an isl name: use letters, digits and '_'");
    }
    return name;
  }

  static int bounded(int number) {
    if (number < 0 || number > MAX_WIDTH) {
      throw new IslException(
          "a dimension or a count of dimensions is from 0 to " + MAX_WIDTH + ", not " + number);
    }
    return number;
  }

  /** The most tuples and dimensions in any one piece of a text. */
  static int width(String text) {
    int widest = 0;
    int width = 0;
    for (int index = 0; index < text.length(); index++) {
      char next = text.charAt(index);
      if (next == '[' || next == ',') {
        widest = Math.max(widest, ++width);
      } else if (next == ';' || next == '{' || (next == ' ' && text.startsWith(" or ", index))) {
        width = 0;
      }
    }
    return widest;
  }

  /** Refuses a text that isl must not see, and returns its width. */
  static int screen(String text) {
    String body = text.strip();
    require(text.length() <= MAX_LENGTH, text, "it is longer than " + MAX_LENGTH + " characters");
    require(
        body.startsWith("{") || body.startsWith("["),
        text,
        "it must start with '{' or with '[parameters] -> {'");
    require(text.indexOf('}') >= 0, text, "the closing '}' is missing");
    require(
        text.indexOf('}') == text.stripTrailing().length() - 1,
        text,
        "there is more after the closing '}'");
    screenNesting(text);
    int width = width(text);
    require(width <= MAX_WIDTH, text, "it has more than " + MAX_WIDTH + " dimensions");
    return width;
  }

  /**
   * The parser recurses at a bracket, and at some operators until the bracket around them closes.
   */
  private static void screenNesting(String text) {
    int[] outer = new int[MAX_DEPTH + 1];
    int brackets = 0;
    int depth = 0;
    for (int index = 0; index < text.length(); index++) {
      char next = text.charAt(index);
      if (next > '~'
          || (next < ' ' && !Character.isWhitespace(next))
          || "^#\"\\".indexOf(next) >= 0) {
        throw unreadable(text, "unexpected character (column " + (index + 1) + ")");
      }
      if (next == '(' || next == '[' || next == '{') {
        outer[brackets++] = depth++;
      } else if ((next == ')' || next == ']') && brackets > 0) {
        depth = outer[--brackets];
      } else if (next == ';' && brackets == 1) {
        depth = 1;
      } else if (recurses(text, index)) {
        depth++;
      }
      require(depth <= MAX_DEPTH, text, "it is nested more than " + MAX_DEPTH + " deep");
    }
  }

  private static boolean recurses(String text, int index) {
    return switch (text.charAt(index)) {
      case '?' -> true;
      case '!' -> !text.startsWith("!=", index);
      case 'n', 'N' -> isKeyword(text, index, "not");
      case 'e', 'E' -> isKeyword(text, index, "exists") && !text.startsWith("exists (", index);
      case 'i', 'I' -> isKeyword(text, index, "implies");
      default -> false;
    };
  }

  private static boolean isKeyword(String text, int index, String word) {
    int end = index + word.length();
    return text.regionMatches(true, index, word, 0, word.length()) && !isWordPart(text.charAt(end));
  }

  private static boolean isWordPart(char next) {
    return next < 128 && (Character.isLetterOrDigit(next) || next == '_');
  }

  private static void require(boolean holds, String text, String cause) {
    if (!holds) {
      throw unreadable(text, cause);
    }
  }

  static IslException unreadable(String text, String cause) {
    return new IslException("isl cannot read '" + abridged(text) + "': " + cause);
  }

  static String abridged(String text) {
    return text.length() <= QUOTED_LENGTH ? text : text.substring(0, QUOTED_LENGTH) + "...";
  }
}

package passbook.isl;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;

/** The texts, names and dimensions that pass to isl. */
final class Syntax {
  /** The most tuples and dimensions that one space may have. */
  static final int MAX_WIDTH = 512;

  private static final int QUOTED_LENGTH = 200;

  private static final int SHORT_LENGTH = 500;
  private static final long STACK_PER_CHARACTER = 512;

  private Syntax() {}

  /**
   * Parses a text that has passed the {@link Screen}. A long one gets a stack on which the parser
   * could recurse at every character.
   */
  static long read(ValueKind kind, long context, String text) {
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

  static int bounded(int number) {
    if (number < 0 || number > MAX_WIDTH) {
      throw new IslException(
          "a dimension or a count of dimensions is from 0 to " + MAX_WIDTH + ", not " + number);
    }
    return number;
  }

  static String name(String name) {
    if (!isName(name)) {
      throw new IslException(
          "'" + abridged(name) + "' is not an isl name: use letters, digits and '_'");
    }
    return name;
  }

  static boolean isName(String name) {
    boolean valid = !name.isEmpty() && (Character.isLetter(name.charAt(0)) || name.startsWith("_"));
    for (int index = 0; index < name.length(); index++) {
      valid &= isWordPart(name.charAt(index));
    }
    return valid;
  }

  static boolean isWordPart(char next) {
    return next < 128 && (Character.isLetterOrDigit(next) || next == '_' || next == '\'');
  }

  /** A bound on the tuples, dimensions and existential variables in any one piece of a text. */
  static int width(String text) {
    return mostInOnePiece(text, "[,");
  }

  /**
   * How often some characters occur in one piece of a text, at most. A piece ends at an outermost
   * ';' or 'or', but an 'exists' without brackets reaches past an 'or'.
   */
  static int mostInOnePiece(String text, String counted) {
    int most = 0;
    int count = 0;
    int brackets = 0;
    boolean quantified = false;
    for (int index = 0; index < text.length(); index++) {
      char next = text.charAt(index);
      brackets += next == '(' || next == '[' ? 1 : next == ')' || next == ']' ? -1 : 0;
      if (counted.indexOf(next) >= 0) {
        most = Math.max(most, ++count);
      } else if (brackets == 0) {
        if (next == ';' || next == '{' || (!quantified && text.startsWith(" or ", index))) {
          count = 0;
          quantified = false;
        } else if (text.regionMatches(true, index, "exists", 0, "exists".length())) {
          quantified |= !text.startsWith("exists (", index);
        }
      }
    }
    return most;
  }

  static IslException unreadable(String text, String cause) {
    return new IslException(cannotRead(text, cause));
  }

  static IslOutOfBudget tooLarge(String text, String cause) {
    return new IslOutOfBudget(cannotRead(text, cause));
  }

  private static String cannotRead(String text, String cause) {
    return "isl cannot read '" + abridged(text) + "': " + cause;
  }

  static String abridged(String text) {
    return text.length() <= QUOTED_LENGTH ? text : text.substring(0, QUOTED_LENGTH) + "...";
  }
}

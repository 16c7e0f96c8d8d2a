package passbook.jupyter.help;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads from unfinished Java the names that could be notebook calls. No such name gives "". */
public final class CallNames {
  private static final Pattern TOKEN =
      Pattern.compile("\"(?:[^\"\\\\]++|\\\\.)*+\"?|'\\\\?.'|//[^\n]*|[()]");

  private CallNames() {}

  /** The name that the cursor touches, unless it is a member of something else. */
  public static String at(String code, int cursor) {
    int start = cursor;
    while (start > 0 && Character.isJavaIdentifierPart(code.charAt(start - 1))) {
      start--;
    }
    int end = cursor;
    while (end < code.length() && Character.isJavaIdentifierPart(code.charAt(end))) {
      end++;
    }
    String before = code.substring(0, start);
    return before.endsWith(".") && !before.endsWith("Passbook.") ? "" : code.substring(start, end);
  }

  /** The name before the innermost parenthesis that is open at the cursor. */
  static String around(String code, int cursor) {
    Deque<Integer> open = new ArrayDeque<>();
    Matcher token = TOKEN.matcher(code).region(0, cursor);
    while (token.find()) {
      if (token.group().equals("(")) {
        open.push(token.start());
      } else if (token.group().equals(")")) {
        open.poll();
      }
    }
    return open.isEmpty() ? "" : at(code, open.getFirst());
  }
}

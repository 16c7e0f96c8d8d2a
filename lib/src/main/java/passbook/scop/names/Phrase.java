package passbook.scop.names;

import java.util.ArrayList;
import java.util.List;

/**
 * A piece of an expression.
 *
 * @param binding how tightly its outermost operator binds, as in C and Java; more is tighter
 */
record Phrase(String text, int binding) {
  static final int CHOICE = 0;
  static final int PREFIX = 9;
  private static final int ATOM = 10;

  /** The binary operators, from the loosest to the tightest. */
  private static final List<List<String>> LEVELS =
      List.of(
          List.of("|", "||"),
          List.of("^"),
          List.of("&", "&&"),
          List.of("==", "!="),
          List.of("<", "<=", ">", ">="),
          List.of("<<", ">>", ">>>"),
          List.of("+", "-"),
          List.of("*", "/", "%"));

  static Phrase atom(String text) {
    return new Phrase(text, ATOM);
  }

  Phrase with(String operator, Phrase right) {
    int level = 1;
    while (!LEVELS.get(level - 1).contains(operator)) {
      level++;
    }
    return new Phrase(within(level) + " " + operator + " " + right.within(level + 1), level);
  }

  Phrase after(String prefix) {
    return new Phrase(prefix + within(ATOM), PREFIX);
  }

  /** The text, as the operand of something that binds so tightly. */
  String within(int level) {
    return binding < level ? "(" + text + ")" : text;
  }

  /** A text in parentheses, unless it is one word or one element. */
  static String enclosed(String text) {
    return split(text, " ").size() > 1 ? "(" + text + ")" : text;
  }

  /** Cuts a text at each separator that lies in no brackets. */
  static List<String> split(String text, String separator) {
    List<String> parts = new ArrayList<>();
    int depth = 0;
    int start = 0;
    for (int at = 0; at < text.length(); at++) {
      if (depth == 0 && at >= start && text.startsWith(separator, at)) {
        parts.add(text.substring(start, at));
        start = at + separator.length();
      }
      char next = text.charAt(at);
      depth += next == '(' || next == '[' ? 1 : next == ')' || next == ']' ? -1 : 0;
    }
    parts.add(text.substring(start));
    return parts;
  }
}

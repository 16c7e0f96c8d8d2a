package passbook.loop.code;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * An expression in Java, with no more brackets than it needs. A flag that the IR holds as 0 or 1
 * may have the type {@code boolean} here.
 *
 * @param binding how tightly it holds together
 * @param update for {@code x + y}, the assignment {@code x += y}; for most, the empty string
 */
record Java(String text, int binding, String type, String update) {
  /** From the loosest to the tightest. */
  private static final List<String> OPERATORS =
      List.of("?", "||", "&&", "|", "^", "&", "== !=", "< <= > >=", "<< >> >>>", "+ -", "* / %");

  private static final int PREFIX = OPERATORS.size();
  private static final int ATOM = PREFIX + 1;

  Java(String text, int binding, String type) {
    this(text, binding, type, "");
  }

  static Java atom(String text, String type) {
    return new Java(text, ATOM, type);
  }

  static Java number(long value, String type) {
    return literal(value + (type.equals("long") ? "L" : ""), type);
  }

  static Java literal(String text, String type) {
    return new Java(text, text.startsWith("-") ? PREFIX : ATOM, type);
  }

  static Java call(String method, String type, Java... arguments) {
    return atom(
        Stream.of(arguments).map(Java::text).collect(joining(", ", method + "(", ")")), type);
  }

  boolean isAtom() {
    return binding == ATOM;
  }

  Java with(String operator, Java right, String result) {
    int level = bindingOf(operator);
    String compound = operator.matches("[-+*/]") ? text + " " + operator + "= " + right : "";
    return new Java(
        within(level) + " " + operator + " " + right.within(level + 1), level, result, compound);
  }

  String assignedTo(Java place) {
    return update.matches(Pattern.quote(place.text) + " .= .*") ? update : place + " = " + text;
  }

  Java test(String operator, Java right) {
    return with(operator, right, "boolean");
  }

  Java negated(String result) {
    return new Java("-" + within(ATOM), PREFIX, result);
  }

  Java not() {
    return text.startsWith("!") && binding == PREFIX
        ? atom(text.substring(1), type)
        : new Java("!" + within(ATOM), PREFIX, type);
  }

  Java choose(Java then, Java otherwise, String result) {
    return new Java(within(1) + " ? " + then.within(1) + " : " + otherwise.text, 0, result);
  }

  Java at(Java subscript) {
    return atom(within(ATOM) + "[" + subscript.text + "]", type.substring(0, type.length() - 2));
  }

  Java dot(String member, String result) {
    return atom(within(ATOM) + "." + member, result);
  }

  /** The same number with exactly some type. */
  Java as(String wanted) {
    if (type.equals(wanted)) {
      return this;
    } else if (wanted.equals("boolean")) {
      return text.matches("[01]")
          ? atom(String.valueOf(text.equals("1")), wanted)
          : test("!=", number(0, "int"));
    } else if (type.equals("boolean")) {
      return choose(number(1, "int"), number(0, "int"), "int").as(wanted);
    } else if (wanted.equals("long") && text.matches("-?\\d+")) {
      return literal(text + "L", wanted);
    }
    return wanted.equals("int") && List.of("byte", "short", "char").contains(type)
        ? this
        : new Java("(" + wanted + ") " + within(PREFIX), PREFIX, wanted);
  }

  private String within(int level) {
    return binding >= level ? text : "(" + text + ")";
  }

  private static int bindingOf(String operator) {
    int level = 0;
    while (!List.of(OPERATORS.get(level).split(" ", -1)).contains(operator)) {
      level++;
    }
    return level;
  }

  @Override
  public String toString() {
    return text;
  }
}

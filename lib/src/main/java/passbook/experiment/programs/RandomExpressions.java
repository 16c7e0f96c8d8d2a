package passbook.experiment.programs;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * The expressions of one random program. Its variables are named as {@link RandomVariables} says.
 */
public final class RandomExpressions {
  private final Random random;
  private final int intLocals;
  private final int wideLocals;

  /** Makes expressions over some number of int locals, and as many longs as doubles. */
  RandomExpressions(Random random, int intLocals, int wideLocals) {
    this.random = random;
    this.intLocals = intLocals;
    this.wideLocals = wideLocals;
  }

  String oneOf(String... choices) {
    return choices[random.nextInt(choices.length)];
  }

  String intLocal() {
    return "i" + random.nextInt(intLocals);
  }

  String longLocal() {
    return "w" + random.nextInt(wideLocals);
  }

  String doubleLocal() {
    return "d" + random.nextInt(wideLocals);
  }

  /** An object, which now and then is null. */
  String cell() {
    return random.nextInt(12) == 0 ? oneOf("p.next", "c0.next") : oneOf("p", "p", "q", "c0");
  }

  String array() {
    return oneOf("a", "a", "b", "m0");
  }

  /** An index, which now and then is out of bounds. */
  String index() {
    return switch (random.nextInt(16)) {
      case 0 -> "x";
      case 1, 2, 3, 4 -> intLocal() + " & 3";
      case 5, 6 -> "k0 & 3";
      default -> oneOf("0", "0", "1", "3");
    };
  }

  /** A field, static or element. There are few, so that reads and writes often meet. */
  String intPlace() {
    return switch (random.nextInt(20)) {
      case 0 -> cell() + ".flag";
      case 1, 2, 3 -> oneOf("Cell.s", "Cell.s", "Cell.t");
      case 4, 5, 6, 7, 8 -> array() + "[" + index() + "]";
      default -> cell() + oneOf(".f", ".f", ".g");
    };
  }

  String longPlace() {
    return cell() + (random.nextBoolean() ? ".wide" : ".longs[" + index() + "]");
  }

  String intValue(int depth) {
    return switch (random.nextInt(depth == 0 ? 8 : 20)) {
      case 0, 1, 2, 3 -> intLocal();
      case 4 -> oneOf("x", "y", "k0");
      case 5 -> oneOf("0", "1", "2", "7", "-1", "33", "Integer.MIN_VALUE");
      case 6, 7, 8 -> intPlace();
      case 9 ->
          oneOf(
              cell() + ".small",
              array() + ".length",
              "(int) " + longLocal(),
              "(int) " + doubleLocal());
      case 10 ->
          "(" + condition(0) + " ? " + intValue(depth - 1) + " : " + intValue(depth - 1) + ")";
      case 11 ->
          oneOf(
              cell() + ".get()",
              cell() + ".bump()",
              "Cell.tick()",
              "Cell.twice(" + intLocal() + ")");
      case 12 ->
          "(" + intValue(depth - 1) + oneOf(" / ", " % ") + oneOf("x", "3", "-1", intLocal()) + ")";
      case 13 -> oneOf("(byte) ", "(char) ", "(short) ", "~") + intValue(depth - 1);
      default -> "(" + intValue(depth - 1) + integerOperator() + intValue(depth - 1) + ")";
    };
  }

  String longValue() {
    return oneOf(longPlace(), longLocal())
        + integerOperator()
        + oneOf(longLocal(), intValue(0), "(long) " + doubleLocal());
  }

  String doubleValue() {
    return oneOf(cell() + ".real", doubleLocal())
        + oneOf(" + ", " - ", " * ", " / ")
        + oneOf(doubleLocal(), intValue(0), longLocal(), "1.5", "0.0");
  }

  private String integerOperator() {
    return oneOf(
        " + ", " + ", " + ", " - ", " - ", " * ", " ^ ", " ^ ", " & ", " | ", " << ", " >> ",
        " >>> ");
  }

  String condition(int depth) {
    String comparison = oneOf(" < ", " <= ", " > ", " >= ", " == ", " != ");
    return switch (random.nextInt(depth == 0 ? 10 : 12)) {
      case 0, 1, 2 -> "(" + intValue(0) + " & " + oneOf("1", "2") + ") == 0";
      case 3 -> cell() + oneOf(" == ", " != ") + oneOf("q", "null", "c0");
      case 4 -> oneOf(longLocal(), doubleLocal()) + comparison + oneOf(longLocal(), doubleLocal());
      case 5, 6 -> "x" + comparison + random.nextInt(5);
      case 7, 8, 9 -> intLocal() + comparison + intValue(depth);
      default -> condition(0) + oneOf(" && ", " || ") + condition(0);
    };
  }

  /** A term for most of the locals, weighted so that two wrong values seldom cancel. */
  List<String> resultTerms() {
    List<String> terms = new ArrayList<>();
    for (int local = 0; local < intLocals; local++) {
      terms.add((2 * local + 3) + "L * i" + local);
    }
    for (int local = 0; local < wideLocals; local++) {
      terms.add("w" + local);
      terms.add("(long) (8 * d" + local + ")");
    }
    terms.removeIf(term -> random.nextInt(4) == 0);
    return terms;
  }
}

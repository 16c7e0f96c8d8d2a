package passbook.scop.names;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * A constant plus multiples of terms that are known only by their text. It prints as a programmer
 * would write it: {@code n - 2 * i - 1}.
 */
record Sum(Map<String, BigInteger> terms, BigInteger constant) {
  static Sum of(BigInteger constant) {
    return new Sum(Map.of(), constant);
  }

  static Sum of(long constant) {
    return of(BigInteger.valueOf(constant));
  }

  static Sum of(String term) {
    return new Sum(Map.of(term, ONE), ZERO);
  }

  boolean isConstant() {
    return terms.isEmpty();
  }

  Sum plus(Sum other) {
    Map<String, BigInteger> all = new LinkedHashMap<>(terms);
    other.terms.forEach((term, factor) -> all.merge(term, factor, BigInteger::add));
    all.values().removeIf(ZERO::equals);
    return new Sum(all, constant.add(other.constant));
  }

  Sum plus(long number) {
    return plus(of(number));
  }

  Sum times(long number) {
    return times(BigInteger.valueOf(number));
  }

  private Sum times(BigInteger number) {
    Map<String, BigInteger> all = new LinkedHashMap<>();
    terms.forEach((term, factor) -> all.put(term, factor.multiply(number)));
    return new Sum(all, constant.multiply(number)).plus(0);
  }

  Sum times(Sum other) {
    if (isConstant() || other.isConstant()) {
      return isConstant() ? other.times(constant) : times(other.constant);
    }
    return with("*", other);
  }

  /** An operation that is not linear makes a new term. */
  Sum with(String operator, Sum other) {
    return of(operand() + " " + operator + " " + other.operand());
  }

  Sum extreme(String function, Sum other) {
    return of(function + "(" + this + ", " + other + ")");
  }

  private String operand() {
    return Phrase.enclosed(toString());
  }

  /** What is added comes before what is subtracted, and within each the constant comes last. */
  @Override
  public String toString() {
    boolean constantLeads = terms.values().stream().allMatch(factor -> factor.signum() < 0);
    StringBuilder text = new StringBuilder();
    boolean isLeading = constantLeads && constant.signum() > 0;
    if (isLeading) {
      appendConstant(text);
    }
    terms.entrySet().stream()
        .sorted(Comparator.comparing(term -> term.getValue().signum() < 0))
        .forEach(term -> append(text, term.getValue(), multiple(term.getValue(), term.getKey())));
    if (!isLeading && constant.signum() != 0) {
      appendConstant(text);
    }
    return text.isEmpty() ? "0" : text.toString();
  }

  /** The limits of the integer types are easier to read as {@code 2^31 - 1}. */
  private void appendConstant(StringBuilder text) {
    int exponent = constant.abs().add(BigInteger.TEN).bitLength() - 1;
    BigInteger rest = constant.subtract(BigInteger.valueOf(constant.signum()).shiftLeft(exponent));
    boolean isLimit = exponent >= Integer.SIZE - 2 && rest.abs().compareTo(BigInteger.TEN) <= 0;
    append(text, constant, isLimit ? "2^" + exponent : constant.abs().toString());
    if (isLimit && rest.signum() != 0) {
      append(text, rest, rest.abs().toString());
    }
  }

  private static String multiple(BigInteger factor, String term) {
    boolean divides = term.contains(" / ") || term.contains(" % ");
    return factor.abs().equals(ONE)
        ? term
        : factor.abs() + " * " + (divides ? Phrase.enclosed(term) : term);
  }

  private static void append(StringBuilder text, BigInteger sign, String magnitude) {
    if (text.isEmpty()) {
      text.append(sign.signum() < 0 ? "-" : "");
    } else {
      text.append(sign.signum() < 0 ? " - " : " + ");
    }
    text.append(magnitude);
  }
}

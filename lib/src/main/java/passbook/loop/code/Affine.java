package passbook.loop.code;

import static java.util.Objects.requireNonNull;
import static passbook.isl.AstExpression.Operator.ADD;
import static passbook.isl.AstExpression.Operator.MAX;
import static passbook.isl.AstExpression.Operator.MIN;
import static passbook.isl.AstExpression.Operator.MULTIPLY;
import static passbook.isl.AstExpression.Operator.NEGATE;
import static passbook.isl.AstExpression.Operator.SUBTRACT;

import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongPredicate;
import passbook.isl.AstExpression;
import passbook.isl.AstExpression.Applied;
import passbook.isl.AstExpression.Constant;
import passbook.isl.AstExpression.Name;

/**
 * One of isl's expressions as a sum, so that it comes out simple after a substitution.
 *
 * @param terms the coefficient of each name, and of each operation that is no sum
 */
record Affine(Map<AstExpression, Long> terms, long constant) {
  static Affine of(long constant) {
    return new Affine(Map.of(), constant);
  }

  static Affine of(AstExpression expression) {

    if (expression instanceof Constant number) {
      return of(number.value());
    } else if (expression instanceof Name name) {
      return term(name);
    }
    Applied applied = (Applied) expression;
    List<Affine> parts = applied.operands().stream().map(Affine::of).toList();
    Affine first = parts.get(0);
    Affine last = parts.get(parts.size() - 1);
    if (applied.operator() == MULTIPLY && (first.terms.isEmpty() || last.terms.isEmpty())) {
      return first.terms.isEmpty() ? last.times(first.constant) : first.times(last.constant);
    }
    return switch (applied.operator()) {
      case ADD -> first.plus(last);
      case SUBTRACT -> first.minus(last);
      case NEGATE -> first.times(-1);
      default ->
          term(new Applied(applied.operator(), parts.stream().map(Affine::expression).toList()));
    };
  }

  private static Affine term(AstExpression term) {
    return new Affine(Map.of(term, 1L), 0);
  }

  Affine plus(Affine other) {
    Map<AstExpression, Long> sum = new LinkedHashMap<>(terms);
    other.terms.forEach((term, coefficient) -> sum.merge(term, coefficient, Long::sum));
    sum.values().removeIf(coefficient -> coefficient == 0);
    return new Affine(sum, constant + other.constant);
  }

  Affine plus(long number) {
    return plus(of(number));
  }

  Affine minus(Affine other) {
    return plus(other.times(-1));
  }

  Affine times(long factor) {
    Map<AstExpression, Long> product = new LinkedHashMap<>();
    terms.forEach((term, coefficient) -> product.put(term, coefficient * factor));
    return of(0).plus(new Affine(product, constant * factor));
  }

  long coefficient(String name) {
    return terms.getOrDefault(new Name(name), 0L);
  }

  /** The terms whose coefficients pass a test, without the constant. */
  Affine only(LongPredicate test) {
    Map<AstExpression, Long> some = new LinkedHashMap<>(terms);
    some.values().removeIf(coefficient -> !test.test(coefficient));
    return new Affine(some, 0);
  }

  /**
   * The greatest number that divides each coefficient of a name, however deep; 0 if it has none.
   */
  static long commonFactor(AstExpression expression, String name) {
    Affine sum = of(expression);
    long common = sum.coefficient(name);
    for (AstExpression term : sum.terms.keySet()) {
      if (term instanceof Applied applied) {
        for (AstExpression operand : applied.operands()) {
          common = gcd(common, commonFactor(operand, name));
        }
      }
    }
    return Math.abs(common);
  }

  static long gcd(long first, long second) {
    return BigInteger.valueOf(first).gcd(BigInteger.valueOf(second)).longValue();
  }

  /** Puts a sum in the place of {@code factor * name}. The factor must be a common one. */
  static AstExpression replace(AstExpression expression, String name, long factor, Affine by) {
    Affine old = of(expression);
    Affine sum = of(old.constant);
    for (Map.Entry<AstExpression, Long> term : old.terms.entrySet()) {
      if (term.getKey() instanceof Applied applied) {
        List<AstExpression> operands =
            applied.operands().stream().map(operand -> replace(operand, name, factor, by)).toList();
        sum = sum.plus(of(new Applied(applied.operator(), operands)).times(term.getValue()));
      } else if (term.getKey().equals(new Name(name))) {
        sum = sum.plus(by.times(term.getValue() / factor));
      } else {
        sum = sum.plus(term(term.getKey()).times(term.getValue()));
      }
    }
    return sum.expression();
  }

  static boolean mentions(AstExpression expression, String name) {
    return expression instanceof Applied applied
        ? applied.operands().stream().anyMatch(operand -> mentions(operand, name))
        : expression.equals(new Name(name));
  }

  /** What is added comes before what is taken away, and {@code min(a, b) + 1} adds to both. */
  AstExpression expression() {
    List<AstExpression> extrema = terms.keySet().stream().filter(Affine::isExtremum).toList();
    if (extrema.size() == 1 && !equals(term(extrema.get(0)))) {
      return inside((Applied) extrema.get(0));
    }
    Affine added = only(coefficient -> coefficient > 0);
    boolean startsWithConstant = added.terms.isEmpty() && (constant > 0 || terms.isEmpty());
    AstExpression sum = startsWithConstant ? new Constant(constant) : null;
    for (Affine part : List.of(added, only(coefficient -> coefficient < 0))) {
      for (Map.Entry<AstExpression, Long> term : part.terms.entrySet()) {
        long size = Math.abs(term.getValue());
        AstExpression multiple =
            size == 1 ? term.getKey() : MULTIPLY.of(new Constant(size), term.getKey());
        boolean adds = term.getValue() > 0;
        if (sum == null) {
          sum = adds ? multiple : NEGATE.of(multiple);
        } else {
          sum = (adds ? ADD : SUBTRACT).of(sum, multiple);
        }
      }
    }
    requireNonNull(sum);
    return startsWithConstant || constant == 0
        ? sum
        : (constant > 0 ? ADD : SUBTRACT).of(sum, new Constant(Math.abs(constant)));
  }

  private static boolean isExtremum(AstExpression term) {
    return term instanceof Applied applied
        && (applied.operator() == MIN || applied.operator() == MAX);
  }

  private AstExpression inside(Applied extremum) {
    long factor = terms.getOrDefault(extremum, 0L);
    Affine rest = minus(term(extremum).times(factor));
    return new Applied(
        (extremum.operator() == MIN) == (factor > 0) ? MIN : MAX,
        extremum.operands().stream()
            .map(operand -> of(operand).times(factor).plus(rest).expression())
            .toList());
  }
}

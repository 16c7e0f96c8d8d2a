package passbook.loop.code;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import passbook.isl.AstExpression;
import passbook.isl.AstExpression.Applied;
import passbook.isl.AstExpression.Constant;
import passbook.isl.AstExpression.Name;
import passbook.isl.AstExpression.Operator;

/**
 * Writes isl's expressions in Java. isl's integers never overflow, so this also works out how large
 * the parameters may be if none of the ints is to.
 */
final class Indices {
  /** No value lies further from 0 than {@code slope * limit + offset}. */
  private record Size(double slope, double offset) {
    Size plus(Size other) {
      return new Size(slope + other.slope, offset + other.offset);
    }

    Size max(Size other) {
      return new Size(Math.max(slope, other.slope), Math.max(offset, other.offset));
    }

    Size times(double factor) {
      return new Size(slope * factor, offset * factor);
    }
  }

  /** The limit of the parameters is at most this power of two. */
  static final int MOST_BITS = 30;

  private static final Size PARAMETER = new Size(1, 0);

  private final Function<String, Java> parameters;
  private final Map<String, Java> counters = new HashMap<>();
  private final Map<String, Size> sizes = new HashMap<>();
  private Size largest = new Size(0, 0);

  Indices(Function<String, Java> parameters) {
    this.parameters = parameters;
  }

  /** Has a counter run between two values, and one step beyond. */
  void bind(String counter, Java name, AstExpression first, AstExpression last, long step) {
    Size size = size(first).max(size(last)).plus(new Size(0, (double) Math.abs(step)));
    largest = largest.max(size.times(step == 1 || step == -1 ? 1 : 2));
    sizes.put(counter, size);
    rename(counter, name);
  }

  void rename(String counter, Java name) {
    counters.put(counter, name);
  }

  Java name(String name) {
    return counters.containsKey(name) ? counters.get(name) : parameters.apply(name);
  }

  /** The largest power of two that the parameters may reach; negative if there is none. */
  int safeBits() {
    int bits = MOST_BITS;
    while (bits >= 0 && Math.scalb(largest.slope(), bits) + largest.offset() > Integer.MAX_VALUE) {
      bits--;
    }
    return bits;
  }

  /** In ints, which are exact while the parameters keep to {@link #safeBits}. */
  Java exact(AstExpression expression) {
    size(expression);
    return write(expression, "int", this::name);
  }

  private Size size(AstExpression expression) {
    Size size;
    if (expression instanceof Applied applied) {
      List<Size> parts = applied.operands().stream().map(this::size).toList();
      size =
          switch (applied.operator()) {
            case MULTIPLY ->
                parts.get(0).slope() == 0
                    ? parts.get(1).times(parts.get(0).offset())
                    : parts.get(0).times(parts.get(1).offset());
            case ADD, SUBTRACT -> parts.get(0).plus(parts.get(1));
            case DIVIDE, FLOOR_DIVIDE ->
                parts.get(0).times(1 / parts.get(1).offset()).plus(new Size(0, 1));
            case EQUAL, AT_MOST, LESS, AT_LEAST, GREATER -> {
              // Its terms may change sides.
              largest = largest.max(parts.get(0).plus(parts.get(1)).plus(new Size(0, 1)));
              yield new Size(0, 0);
            }
            default -> parts.stream().reduce(Size::max).orElseThrow();
          };
    } else if (expression instanceof Constant constant) {
      size = new Size(0, Math.abs((double) constant.value()));
    } else {
      size = sizes.getOrDefault(((Name) expression).name(), PARAMETER);
    }
    largest = largest.max(size);
    return size;
  }

  /** In ints or in longs, which wrap round. A name that stands alone is not widened. */
  static Java write(AstExpression expression, String type, Function<String, Java> names) {
    if (expression instanceof Constant constant) {
      int low = (int) constant.value();
      return low == constant.value() || type.equals("int")
          ? Java.number(low, "int")
          : Java.number(constant.value(), "long");
    } else if (expression instanceof Name name) {
      return names.apply(name.name());
    }
    Applied applied = (Applied) expression;
    List<Java> parts = applied.operands().stream().map(part -> write(part, type, names)).toList();
    Java first = parts.get(0);
    Java last = parts.get(parts.size() - 1);
    Java wide = last.type().equals(type) && parts.size() == 2 ? first : first.as(type);
    String common = parts.stream().anyMatch(part -> part.type().equals("long")) ? "long" : "int";
    return switch (applied.operator()) {
      case AND -> first.as("boolean").test("&&", last.as("boolean"));
      case OR -> first.as("boolean").test("||", last.as("boolean"));
      case MIN, MAX -> {
        String method = applied.operator() == Operator.MIN ? "Math.min" : "Math.max";
        yield parts.stream().reduce((a, b) -> Java.call(method, common, a, b)).orElseThrow();
      }
      case NEGATE -> wide.negated(type);
      case ADD -> wide.with("+", last, type);
      case SUBTRACT -> wide.with("-", last, type);
      case MULTIPLY -> wide.with("*", last, type);
      case DIVIDE -> first.with("/", last, common);
      case REMAINDER -> first.with("%", last, common);
      case FLOOR_DIVIDE -> Java.call("Math.floorDiv", common, first, last);
      case CHOOSE -> first.as("boolean").choose(parts.get(1), last, common);
      case EQUAL, AT_MOST, LESS, AT_LEAST, GREATER -> comparison(applied, type, names);
    };
  }

  /** With no minus signs, and {@code i < n} for {@code n >= i + 1}. */
  private static Java comparison(Applied test, String type, Function<String, Java> names) {
    Operator operator = test.operator();
    Affine left = Affine.of(test.operands().get(0));
    Affine right = Affine.of(test.operands().get(1));
    boolean descends = operator == Operator.AT_LEAST || operator == Operator.GREATER;
    boolean isStrict = operator == Operator.LESS || operator == Operator.GREATER;
    Affine gap = (descends ? left.minus(right) : right.minus(left)).plus(isStrict ? -1 : 0);
    Affine small = gap.only(coefficient -> coefficient < 0).times(-1);
    Affine large = gap.only(coefficient -> coefficient > 0);
    boolean isEquality = operator == Operator.EQUAL;
    boolean saveOne = !isEquality && gap.constant() < 0;
    long slack = gap.constant() + (saveOne ? 1 : 0);
    String sign = isEquality ? "==" : saveOne ? "<" : "<=";
    Function<Affine, Java> side = sum -> write(sum.expression(), type, names);
    return small.terms().isEmpty()
        ? side.apply(large).test(sign.replace('<', '>'), side.apply(Affine.of(-slack)))
        : side.apply(small).test(sign, side.apply(large.plus(slack)));
  }

  /** In isl's own notation. */
  static String forIsl(AstExpression expression) {
    if (!(expression instanceof Applied applied)) {
      return expression instanceof Name name
          ? name.name()
          : "(" + ((Constant) expression).value() + ")";
    }
    List<String> parts = applied.operands().stream().map(Indices::forIsl).toList();
    Function<String, String> between = word -> "(" + String.join(word, parts) + ")";
    Function<String, String> byConstant =
        word -> "(" + parts.get(0) + ")" + word + ((Constant) applied.operands().get(1)).value();
    return switch (applied.operator()) {
      case AND -> between.apply(" and ");
      case OR -> between.apply(" or ");
      case MIN -> "(min" + between.apply(", ") + ")";
      case MAX -> "(max" + between.apply(", ") + ")";
      case NEGATE -> "(0 - " + parts.get(0) + ")";
      case ADD -> between.apply(" + ");
      case SUBTRACT -> between.apply(" - ");
      case MULTIPLY -> {
        int factor = applied.operands().get(0) instanceof Constant ? 0 : 1;
        yield "("
            + ((Constant) applied.operands().get(factor)).value()
            + " * ("
            + parts.get(1 - factor)
            + "))";
      }
      case DIVIDE, FLOOR_DIVIDE -> "(floor(" + byConstant.apply("/") + "))";
      case REMAINDER -> "(" + byConstant.apply(" mod ") + ")";
      case CHOOSE -> "(" + parts.get(0) + " ? " + parts.get(1) + " : " + parts.get(2) + ")";
      case EQUAL -> between.apply(" = ");
      case AT_MOST -> between.apply(" <= ");
      case LESS -> between.apply(" < ");
      case AT_LEAST -> between.apply(" >= ");
      case GREATER -> between.apply(" > ");
    };
  }
}

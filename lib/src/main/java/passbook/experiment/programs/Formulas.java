package passbook.experiment.programs;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import passbook.experiment.programs.Formula.Constant;
import passbook.experiment.programs.Formula.Operation;
import passbook.experiment.programs.Formula.Variable;
import passbook.graph.Kind;

/** Makes the formulas that a rewrite of arithmetic may match, over variables of one kind. */
public final class Formulas {
  private static final List<String> ARITHMETIC = List.of("+", "-", "*", "/", "%");
  private static final List<String> BITWISE = List.of("&", "|", "^");
  private static final List<String> SHIFTS = List.of("<<", ">>", ">>>");
  private static final List<String> COMPARISONS = List.of("==", "!=", "<", "<=", ">", ">=");
  private static final List<String> NARROW_TYPES = List.of("byte", "short", "char");

  private final Kind kind;
  private final Formula x;
  private final Formula y;
  private final Formula z;

  private Formulas(Kind kind) {
    this.kind = kind;
    x = new Variable(kind, "x");
    y = new Variable(kind, "y");
    z = new Variable(kind, "z");
  }

  /**
   * Every operation on every kind: on variables, with each edge value, and on constants alone.
   * Those that become shifts get every power of two.
   */
  public static List<Formula> singles() {
    return EdgeValues.KINDS.stream()
        .flatMap(kind -> new Formulas(kind).ofOneOperation().stream())
        .distinct()
        .toList();
  }

  /** Every operation on the result of every other, and the larger shapes of the usual laws. */
  public static List<Formula> compounds() {
    return EdgeValues.KINDS.stream()
        .map(Formulas::new)
        .flatMap(maker -> Stream.of(maker.withUnary(), maker.ofTwoOperations(), maker.ofLaws()))
        .flatMap(List::stream)
        .distinct()
        .toList();
  }

  private List<Formula> ofOneOperation() {
    List<Formula> all = new ArrayList<>(unary(x));
    List<Formula> edges = EdgeValues.of(kind).stream().map(this::constant).toList();
    List<Formula> sharpest = edges.subList(0, EdgeValues.SHARPEST);
    for (String operator : operatorsAndComparisons()) {
      all.add(binary(x, operator, y));
      all.add(binary(x, operator, x));
      edges.forEach(edge -> all.add(binary(x, operator, edge)));
      for (Formula left : sharpest) {
        all.add(binary(left, operator, x));
        all.add(binary(left, operator, left));
        all.add(binary(left, operator, constant(-1)));
      }
    }
    sharpest.forEach(edge -> all.addAll(unary(edge)));
    for (int bit = 0; bit < kind.bytes() * Byte.SIZE && !kind.isFloatingPoint(); bit++) {
      Formula power = constant(1L << bit);
      Stream.of("*", "/", "%").forEach(operator -> all.add(binary(x, operator, power)));
    }
    return all;
  }

  private List<Formula> withUnary() {
    List<Formula> all = new ArrayList<>();
    for (Formula inner : unary(x)) {
      all.addAll(unary(inner));
      Formula twin = inner.map(part -> part.equals(x) ? y : part);
      Formulas outer = new Formulas(inner.kind());
      for (String operator : outer.operatorsAndComparisons()) {
        all.add(binary(inner, operator, twin));
        all.add(binary(inner, operator, outer.constant(COMPARISONS.contains(operator) ? 0 : 2)));
        if (inner.kind() == kind) {
          all.add(binary(inner, operator, x));
          all.add(binary(y, operator, inner));
        }
      }
    }
    for (String operator : operators(kind)) {
      all.addAll(unary(binary(x, operator, y)));
      all.addAll(unary(binary(x, operator, constant(2))));
    }
    return all;
  }

  private List<Formula> ofTwoOperations() {
    List<Formula> all = new ArrayList<>();
    Formula zero = constant(0);
    Formula one = constant(1);
    Formula two = constant(2);
    for (String first : operators(kind)) {
      for (String second : operatorsAndComparisons()) {
        Stream.of(x, y, z, zero)
            .forEach(last -> all.add(binary(binary(x, first, y), second, last)));
        all.add(binary(binary(x, first, one), second, x));
        all.add(binary(binary(x, first, two), second, two));
        all.add(binary(binary(x, first, two), second, COMPARISONS.contains(second) ? zero : one));
        all.add(binary(x, second, binary(x, first, y)));
      }
    }
    return all;
  }

  /**
   * Common factors, both sides of a comparison, shifts by whole bytes, and choices such as a
   * minimum.
   */
  private List<Formula> ofLaws() {
    List<Formula> all = new ArrayList<>();
    for (String inner : operators(kind)) {
      for (String outer : operatorsAndComparisons()) {
        all.add(binary(binary(x, inner, z), outer, binary(y, inner, z)));
      }
      all.add(binary(binary(x, inner, y), "+", binary(x, inner, z)));
    }
    for (int bits = Byte.SIZE;
        bits < kind.bytes() * Byte.SIZE && !kind.isFloatingPoint();
        bits += Byte.SIZE) {
      for (String first : SHIFTS) {
        for (String second : SHIFTS) {
          all.add(binary(binary(x, first, constant(bits)), second, constant(bits)));
        }
      }
    }
    for (String test : COMPARISONS) {
      String form = "# " + test + " # ? # : #";
      all.add(new Operation(kind, form, List.of(x, y, x, y)));
      all.add(new Operation(kind, form, List.of(x, y, y, x)));
      all.add(new Operation(kind, form, List.of(x, constant(0), unary(x).get(0), x)));
    }
    return all;
  }

  /** Up to three levels of operations. Leaves are few, so that they often repeat. */
  public static Formula random(Random random) {
    Formulas maker = new Formulas(pick(EdgeValues.KINDS, random));
    List<Formula> parts = new ArrayList<>(List.of(maker.x, maker.x, maker.y));
    parts.add(maker.constant(pick(EdgeValues.of(maker.kind), random)));
    parts.add(
        maker.constant(random.nextBoolean() ? random.nextInt(130) : 1L << random.nextInt(64)));
    Formula last = pick(parts, random);
    for (int left = 1 + random.nextInt(3); left > 0; left--) {
      Formula other = cast(last.kind(), pick(parts, random));
      String operator = pick(new Formulas(last.kind()).operatorsAndComparisons(), random);
      parts.add(last);
      last =
          switch (random.nextInt(6)) {
            case 0 -> pick(unary(last), random);
            case 1, 2 -> binary(other, operator, last);
            default -> binary(last, operator, other);
          };
    }
    return last;
  }

  /** The same shape with other constants. Half the time, those that were equal stay so. */
  public static Formula varied(Formula formula, Random random) {
    Map<Formula, Formula> chosen = new HashMap<>();
    boolean keepsEqual = random.nextBoolean();
    return formula.map(
        part -> {
          if (!(part instanceof Constant)) {
            return part;
          }
          Formula other = new Constant(part.kind(), EdgeValues.draw(part.kind(), random));
          return keepsEqual ? chosen.computeIfAbsent(part, unseen -> other) : other;
        });
  }

  private static <T> T pick(List<T> items, Random random) {
    return items.get(random.nextInt(items.size()));
  }

  private static List<String> operators(Kind kind) {
    return kind.isFloatingPoint()
        ? ARITHMETIC
        : Stream.of(ARITHMETIC, BITWISE, SHIFTS).flatMap(List::stream).toList();
  }

  private List<String> operatorsAndComparisons() {
    return Stream.concat(operators(kind).stream(), COMPARISONS.stream()).toList();
  }

  private Formula constant(Number value) {
    return new Constant(kind, EdgeValues.as(kind, value));
  }

  /** The negation, and then every conversion. */
  private static List<Formula> unary(Formula operand) {
    List<Formula> all = new ArrayList<>();
    all.add(new Operation(operand.kind(), "-#", List.of(operand)));
    EdgeValues.KINDS.stream()
        .filter(other -> other != operand.kind())
        .forEach(other -> all.add(new Operation(other, "(" + other + ") #", List.of(operand))));
    if (operand.kind() == Kind.INT) {
      NARROW_TYPES.forEach(
          type -> all.add(new Operation(Kind.INT, "(" + type + ") #", List.of(operand))));
    }
    return all;
  }

  private static Formula binary(Formula left, String operator, Formula right) {
    if (COMPARISONS.contains(operator)) {
      return new Operation(Kind.INT, "# " + operator + " # ? 1 : 0", List.of(left, right));
    }
    Formula second = SHIFTS.contains(operator) ? shiftCount(right) : right;
    return new Operation(left.kind(), "# " + operator + " #", List.of(left, second));
  }

  /** A count is an int, also in a shift of a long. */
  private static Formula shiftCount(Formula count) {
    return count instanceof Variable variable && count.kind() != Kind.INT
        ? new Variable(Kind.INT, variable.name() + "Bits")
        : cast(Kind.INT, count);
  }

  private static Formula cast(Kind kind, Formula operand) {
    if (operand instanceof Constant constant) {
      return new Constant(kind, EdgeValues.as(kind, constant.value()));
    }
    return operand.kind() == kind
        ? operand
        : new Operation(kind, "(" + kind + ") #", List.of(operand));
  }
}

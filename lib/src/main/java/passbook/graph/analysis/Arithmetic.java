package passbook.graph.analysis;

import passbook.graph.Condition;
import passbook.graph.Detail;
import passbook.graph.Kind;
import passbook.graph.Op;
import passbook.graph.Opcode;
import passbook.source.Internal;

/**
 * What the arithmetic operations compute, for constant folding and the interpreters alike. A number
 * travels as a long: an int sign-extended, a float or double as its bits.
 */
@Internal
public final class Arithmetic {
  private Arithmetic() {}

  /** Whether {@link #apply} knows an operation. */
  public static boolean covers(Op op) {
    return switch (op.code()) {
      case ADD, SUB, MUL, DIV, REM, AND, OR, XOR, SHL, SHR, USHR, NEG -> true;
      case TO_BYTE, TO_CHAR, TO_SHORT, CONVERT, REINTERPRET, CMPL, CMPG -> true;
      case COMPARE -> OpShapes.operands(op) != Kind.REF;
      default -> false;
    };
  }

  /**
   * Applies an operation. One with a single input ignores {@code right}.
   *
   * @throws ArithmeticException on a whole-number division by zero
   */
  public static long apply(Op op, long left, long right) {
    return switch (op.code()) {
      case REINTERPRET -> left;
      case TO_BYTE -> (byte) left;
      case TO_CHAR -> (char) left;
      case TO_SHORT -> (short) left;
      case CONVERT -> convert(OpShapes.operands(op), op.kind(), left);
      case COMPARE -> holds((Detail.Comparison) op.detail(), left, right) ? 1 : 0;
      case CMPL -> compare(OpShapes.operands(op), left, right, -1);
      case CMPG -> compare(OpShapes.operands(op), left, right, 1);
      default ->
          switch (op.kind()) {
            case INT -> onInts(op.code(), (int) left, (int) right);
            case LONG -> onLongs(op.code(), left, right);
            // A double holds more than twice a float's digits, so rounding twice does no harm.
            case FLOAT -> bits((float) onDoubles(op.code(), asFloat(left), asFloat(right)));
            default -> bits(onDoubles(op.code(), asDouble(left), asDouble(right)));
          };
    };
  }

  public static boolean holds(Detail.Comparison comparison, long left, long right) {
    Condition condition = comparison.condition();
    int failing = condition == Condition.GT || condition == Condition.GE ? -1 : 1;
    return condition.holds(compare(comparison.operands(), left, right, failing));
  }

  private static int compare(Kind kind, long left, long right, int ifUnordered) {
    if (!kind.isFloatingPoint()) {
      return Long.compare(left, right);
    }
    double first = kind == Kind.FLOAT ? asFloat(left) : asDouble(left);
    double second = kind == Kind.FLOAT ? asFloat(right) : asDouble(right);
    return first < second ? -1 : first > second ? 1 : first == second ? 0 : ifUnordered;
  }

  private static int onInts(Opcode code, int left, int right) {
    return switch (code) {
      case SHL -> left << right;
      case SHR -> left >> right;
      case USHR -> left >>> right;
      default -> (int) onLongs(code, left, right);
    };
  }

  private static long onLongs(Opcode code, long left, long right) {
    return switch (code) {
      case ADD -> left + right;
      case SUB -> left - right;
      case MUL -> left * right;
      case DIV -> left / right;
      case REM -> left % right;
      case AND -> left & right;
      case OR -> left | right;
      case XOR -> left ^ right;
      case SHL -> left << right;
      case SHR -> left >> right;
      case USHR -> left >>> right;
      case NEG -> -left;
      default -> throw new IllegalArgumentException(code + " is not arithmetic");
    };
  }

  private static double onDoubles(Opcode code, double left, double right) {
    return switch (code) {
      case ADD -> left + right;
      case SUB -> left - right;
      case MUL -> left * right;
      case DIV -> left / right;
      case REM -> left % right;
      case NEG -> -left;
      default -> throw new IllegalArgumentException(code + " takes no fractions");
    };
  }

  private static long convert(Kind from, Kind to, long value) {
    Number number = box(from, value);
    return switch (to) {
      case INT -> number.intValue();
      case LONG -> number.longValue();
      case FLOAT -> bits(number.floatValue());
      default -> bits(number.doubleValue());
    };
  }

  public static long bits(float value) {
    return Float.floatToRawIntBits(value);
  }

  public static long bits(double value) {
    return Double.doubleToRawLongBits(value);
  }

  public static long unbox(Number number) {
    if (number instanceof Float value) {
      return bits(value);
    }
    return number instanceof Double value ? bits(value) : number.longValue();
  }

  public static Number box(Kind kind, long bits) {
    return switch (kind) {
      case INT -> (Number) (int) bits;
      case FLOAT -> (Number) asFloat(bits);
      case DOUBLE -> (Number) asDouble(bits);
      default -> (Number) bits;
    };
  }

  private static float asFloat(long bits) {
    return Float.intBitsToFloat((int) bits);
  }

  private static double asDouble(long bits) {
    return Double.longBitsToDouble(bits);
  }
}

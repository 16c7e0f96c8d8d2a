package passbook.scop.bridge;

import static passbook.ir.IrType.I32;
import static passbook.ir.IrType.I64;

import java.util.List;
import java.util.function.IntFunction;
import passbook.graph.Condition;
import passbook.graph.Kind;
import passbook.graph.Method;
import passbook.graph.Node;
import passbook.graph.Opcode;
import passbook.ir.IrArgument;
import passbook.ir.IrConstant;
import passbook.ir.IrInstruction;
import passbook.ir.IrOpcode;
import passbook.ir.IrPredicate;
import passbook.ir.IrType;
import passbook.ir.IrValue;
import passbook.ir.JavaCheck;

/**
 * Java's arithmetic in the IR's operations. None carries a flag, since Java's ints do wrap.
 *
 * @param sumsAreSizes whether {@code i * (n + 1)} steps through rows of {@code n + 1}, or down the
 *     diagonal of rows of {@code n}
 */
record Numbers(FunctionWriter code, boolean sumsAreSizes) {
  /** Deeper parts of an index are extended whole, which keeps the recursion flat. */
  private static final int DEEPEST_INDEX = 8;

  static IrValue constant(Number number, Kind kind) {
    return kind.isFloatingPoint()
        ? new IrConstant.Real(FunctionWriter.type(kind), number.doubleValue())
        : IrConstant.of(FunctionWriter.type(kind), number.longValue());
  }

  /** Whether {@link #operation} takes nodes of this kind. */
  static boolean computes(Node node) {
    return switch (node.code()) {
      case ADD, SUB, MUL, DIV, REM, AND, OR, XOR, SHL, SHR, USHR, NEG -> true;
      case TO_BYTE, TO_CHAR, TO_SHORT, CONVERT, REINTERPRET, CMPL, CMPG -> true;
      default -> false;
    };
  }

  IrValue operation(Node node, IntFunction<IrValue> input) {
    IrType type = FunctionWriter.type(node.kind());
    boolean isReal = type.isReal();
    IrValue first = input.apply(0);
    String variable = node.origin().variable();
    return switch (node.code()) {
      case NEG ->
          isReal
              ? code.as(variable).compute(IrOpcode.FNEG, type, first)
              : code.as(variable).compute(IrOpcode.SUB, type, IrConstant.zeroOf(type), first);
      case TO_BYTE -> loaded(stored(first, "B"), "B", variable);
      case TO_CHAR -> loaded(stored(first, "C"), "C", variable);
      case TO_SHORT -> loaded(stored(first, "S"), "S", variable);
      case CONVERT -> code.as(variable).compute(conversion(first.type(), type), type, first);
      case REINTERPRET -> code.as(variable).compute(IrOpcode.BITCAST, type, first);
      case CMPL, CMPG -> threeWay(first, input.apply(1), node.is(Opcode.CMPG) ? 1 : -1);
      case SHL, SHR, USHR -> {
        IrValue distance = distance(input.apply(1), type);
        yield code.as(variable).compute(binary(node.code(), false), type, first, distance);
      }
      default -> {
        IrValue second = input.apply(1);
        yield code.as(variable).compute(binary(node.code(), isReal), type, first, second);
      }
    };
  }

  private static IrOpcode binary(Opcode opcode, boolean isReal) {
    return switch (opcode) {
      case DIV -> isReal ? IrOpcode.FDIV : IrOpcode.SDIV;
      case REM -> isReal ? IrOpcode.FREM : IrOpcode.SREM;
      case SHR -> IrOpcode.ASHR;
      case USHR -> IrOpcode.LSHR;
      default -> IrOpcode.valueOf((isReal ? "F" : "") + opcode.name());
    };
  }

  private static IrOpcode conversion(IrType from, IrType to) {
    if (from.isReal() && to.isReal()) {
      return to.equals(IrType.DOUBLE) ? IrOpcode.FPEXT : IrOpcode.FPTRUNC;
    } else if (from.isReal() || to.isReal()) {
      return to.isReal() ? IrOpcode.SITOFP : IrOpcode.FPTOSI;
    }
    return to.equals(I64) ? IrOpcode.SEXT : IrOpcode.TRUNC;
  }

  /** Java shifts by the low bits of the distance. */
  private IrValue distance(IrValue distance, IrType shifted) {
    int mask = shifted.equals(I64) ? Long.SIZE - 1 : Integer.SIZE - 1;
    if (distance instanceof IrConstant.Int constant) {
      return IrConstant.of(shifted, constant.value().intValue() & mask);
    }
    IrValue low = code.compute(IrOpcode.AND, I32, distance, IrConstant.of(I32, mask));
    return shifted.equals(I64) ? code.compute(IrOpcode.SEXT, I64, low) : low;
  }

  private IrValue threeWay(IrValue left, IrValue right, int ifUnordered) {
    Condition other = ifUnordered > 0 ? Condition.LT : Condition.GT;
    IrValue unequal = choice(comparison(other, left, right), -ifUnordered, ifUnordered);
    IrValue isEqual = comparison(Condition.EQ, left, right);
    return code.compute(IrOpcode.SELECT, I32, isEqual, IrConstant.of(I32, 0), unequal);
  }

  private IrValue choice(IrValue condition, int ifTrue, int ifFalse) {
    return code.compute(
        IrOpcode.SELECT, I32, condition, IrConstant.of(I32, ifTrue), IrConstant.of(I32, ifFalse));
  }

  IrValue comparison(Condition condition, IrValue left, IrValue right) {
    boolean isEquality = condition == Condition.EQ || condition == Condition.NE;
    String sort =
        left.type().isReal() ? (condition == Condition.NE ? "U" : "O") : isEquality ? "" : "S";
    return code.compare(IrPredicate.valueOf(sort + condition.name()), left, right);
  }

  /** Scalar evolution knows the extrema of integers under LLVM's names. */
  IrValue call(Method callee, List<IrValue> arguments, String variable) {
    IrType type = FunctionWriter.type(callee.resultKind());
    if (type.isInteger() && callee.name().equals("abs")) {
      IrValue leastIsPoison = IrConstant.zeroOf(IrType.I1);
      return code.as(variable)
          .call("llvm.abs." + type, type, List.of(arguments.get(0), leastIsPoison));
    }
    String name =
        type.isInteger() && callee.name().matches("min|max")
            ? "llvm.s" + callee.name() + "." + type
            : callee.owner().replace('/', '.') + "." + callee.name();
    return code.as(variable).call(name, type, arguments);
  }

  /** A value cut to the width at which memory holds a Java type. */
  IrValue stored(IrValue value, String descriptor) {
    IrType type = FunctionWriter.storedType(descriptor);
    if (type.equals(value.type())) {
      return value;
    }
    return value instanceof IrConstant.Int constant
        ? new IrConstant.Int(type, constant.value())
        : code.compute(IrOpcode.TRUNC, type, value);
  }

  /** A narrow counter is the int that it is cut from, as long as the guard finds that to fit. */
  IrValue unnarrowed(Opcode cast, IrValue value) {
    int least =
        cast == Opcode.TO_BYTE ? Byte.MIN_VALUE : cast == Opcode.TO_SHORT ? Short.MIN_VALUE : 0;
    int greatest = cast == Opcode.TO_CHAR ? Character.MAX_VALUE : ~least;
    code.check(JavaCheck.HOLDS, comparison(Condition.GE, value, IrConstant.of(I32, least)));
    code.check(JavaCheck.HOLDS, comparison(Condition.LE, value, IrConstant.of(I32, greatest)));
    return value;
  }

  /** The inverse of {@link #stored}, for a type that is narrower than an int. */
  IrValue loaded(IrValue value, String descriptor, String variable) {
    IrOpcode extension = descriptor.equals("C") ? IrOpcode.ZEXT : IrOpcode.SEXT;
    return code.as(variable).compute(extension, I32, value);
  }

  /**
   * An index in 64 bits, with its sums and products done again at that width, where delinearisation
   * can see them. The two agree in their low bits, so they are equal if this one is in bounds.
   */
  IrValue index(IrValue narrow) {
    return index(narrow, 0);
  }

  private IrValue index(IrValue narrow, int depth) {
    if (narrow instanceof IrConstant.Int constant) {
      return new IrConstant.Int(I64, constant.value());
    } else if (narrow instanceof IrInstruction cast && cast.is(IrOpcode.TRUNC)) {
      return cast.operand(0);
    } else if (narrow instanceof IrInstruction step && isExact(step) && depth < DEEPEST_INDEX) {
      IrValue left = operand(step, 0, depth);
      return code.compute(step.opcode(), I64, left, operand(step, 1, depth));
    }
    return code.compute(IrOpcode.SEXT, I64, asDivision(narrow));
  }

  private IrValue operand(IrInstruction step, int position, int depth) {
    IrValue operand = step.operand(position);
    if (!(sumsAreSizes
        && step.is(IrOpcode.MUL)
        && code.isKnownAhead(operand)
        && operand instanceof IrInstruction sum
        && (sum.is(IrOpcode.ADD) || sum.is(IrOpcode.SUB)))) {
      return index(operand, depth + 1);
    }
    boolean subtracts =
        sum.is(IrOpcode.SUB)
            || (sum.operand(1) instanceof IrConstant.Int addend && addend.value().signum() < 0);
    if (subtracts && sum.operand(0) instanceof IrArgument argument && argument.isLength()) {
      // This cannot wrap, so scalar evolution would look through a mere extension.
      IrValue zero = IrConstant.zeroOf(I32);
      code.check(JavaCheck.HOLDS, comparison(Condition.GE, sum, zero));
      operand = code.call("llvm.smax.i32", I32, List.of(sum, zero));
    }
    return code.compute(IrOpcode.SEXT, I64, operand);
  }

  /** {@code i >> 1} rounds down, so it is an exact division once the low bits are taken off. */
  private IrValue asDivision(IrValue value) {
    if (!(value instanceof IrInstruction shift
        && shift.is(IrOpcode.ASHR)
        && !code.isKnownAhead(shift)
        && shift.operand(1) instanceof IrConstant.Int distance
        && distance.value().intValue() < Byte.SIZE)) {
      return value;
    }
    int divisor = 1 << distance.value().intValue();
    IrValue low =
        code.compute(IrOpcode.AND, I32, shift.operand(0), IrConstant.of(I32, divisor - 1L));
    IrValue multiple = code.compute(IrOpcode.SUB, I32, shift.operand(0), low);
    return code.compute(IrOpcode.SDIV, I32, multiple, IrConstant.of(I32, divisor));
  }

  private static boolean isExact(IrInstruction step) {
    return switch (step.opcode()) {
      case ADD, SUB, MUL -> true;
      case SHL -> step.operand(1) instanceof IrConstant.Int;
      default -> false;
    };
  }
}

package passbook.run.scop;

import passbook.ir.IrOpcode;
import passbook.ir.IrOperation;
import passbook.ir.IrPredicate;
import passbook.ir.IrType;

/**
 * LLVM's operations on values held in a {@code long}: an integer sign-extended, a real as its bits,
 * a pointer as an address. All are total: overflow wraps, and a division by zero gives zero.
 */
final class IrArithmetic {
  private IrArithmetic() {}

  static int bits(IrType type) {
    if (type instanceof IrType.Int integer && integer.bits() <= Long.SIZE) {
      return integer.bits();
    } else if (type.equals(IrType.FLOAT)) {
      return Float.SIZE;
    } else if (type.equals(IrType.DOUBLE) || type.isPointer()) {
      return Long.SIZE;
    }
    throw new NotExecutable("values of type " + type + " are not interpreted");
  }

  static long signed(long value, int bits) {
    return bits >= Long.SIZE ? value : (value << -bits) >> -bits;
  }

  static long unsigned(long value, int bits) {
    return bits >= Long.SIZE ? value : (value << -bits) >>> -bits;
  }

  static double real(long value, IrType type) {
    return bits(type) == Float.SIZE
        ? Float.intBitsToFloat((int) value)
        : Double.longBitsToDouble(value);
  }

  static long ofReal(double value, IrType type) {
    return bits(type) == Float.SIZE
        ? Float.floatToIntBits((float) value)
        : Double.doubleToLongBits(value);
  }

  static String show(long value, IrType type) {
    if (type.equals(IrType.FLOAT)) {
      return String.valueOf(Float.intBitsToFloat((int) value));
    }
    return type.isReal() ? String.valueOf(real(value, type)) : String.valueOf(value);
  }

  /** An integer operation by its word in LLVM, before the result is cut to its width. */
  static long integer(String word, long left, long right, int bits) {
    long unsignedLeft = unsigned(left, bits);
    long unsignedRight = unsigned(right, bits);
    return switch (word) {
      case "add", "+" -> left + right;
      case "sub" -> left - right;
      case "mul", "*" -> left * right;
      case "sdiv" -> right == 0 ? 0 : left / right;
      case "srem" -> right == 0 ? 0 : left % right;
      case "udiv" -> right == 0 ? 0 : Long.divideUnsigned(unsignedLeft, unsignedRight);
      case "urem" -> right == 0 ? 0 : Long.remainderUnsigned(unsignedLeft, unsignedRight);
      case "shl" -> left << right;
      case "lshr" -> unsignedLeft >>> right;
      case "ashr" -> left >> right;
      case "and" -> left & right;
      case "or" -> left | right;
      case "xor" -> left ^ right;
      case "smax" -> Math.max(left, right);
      case "smin" -> Math.min(left, right);
      case "umax" -> Long.compareUnsigned(left, right) > 0 ? left : right;
      case "umin" -> Long.compareUnsigned(left, right) < 0 ? left : right;
      default -> throw new NotExecutable("the operation " + word + " is not interpreted");
    };
  }

  static long binary(IrOperation operation, long left, long right, IrType type) {
    if (!type.isReal()) {
      return signed(integer(operation.mnemonic(), left, right, bits(type)), bits(type));
    }
    double first = real(left, type);
    double second = real(right, type);
    return ofReal(
        switch (operation.opcode()) {
          case FADD -> first + second;
          case FSUB -> first - second;
          case FMUL -> first * second;
          case FDIV -> first / second;
          default -> first % second;
        },
        type);
  }

  static long cast(IrOpcode opcode, long value, IrType from, IrType to) {
    long result =
        switch (opcode) {
          case ZEXT -> unsigned(value, bits(from));
          case FPTRUNC, FPEXT -> ofReal(real(value, from), to);
          // Out of range, LLVM allows any result, and Java wants the nearest.
          case FPTOSI -> to.equals(IrType.I32) ? (int) real(value, from) : (long) real(value, from);
          case FPTOUI -> (long) real(value, from);
          case SITOFP -> ofReal(to.equals(IrType.FLOAT) ? (float) value : (double) value, to);
          case UITOFP -> ofReal(unsignedReal(unsigned(value, bits(from))), to);
          default -> value;
        };
    return signed(result, bits(to));
  }

  private static double unsignedReal(long value) {
    return value < 0 ? (double) value + 0x1p64 : (double) value;
  }

  static boolean compare(IrPredicate predicate, long left, long right, IrType type) {
    if (type.isReal()) {
      return compareReals(predicate, real(left, type), real(right, type));
    }
    // Sign extension keeps the unsigned order.
    int order =
        predicate.name().startsWith("U")
            ? Long.compareUnsigned(left, right)
            : Long.compare(left, right);
    return switch (predicate) {
      case EQ -> order == 0;
      case SGT, UGT -> order > 0;
      case SGE, UGE -> order >= 0;
      case SLT, ULT -> order < 0;
      case SLE, ULE -> order <= 0;
      default -> order != 0;
    };
  }

  private static boolean compareReals(IrPredicate predicate, double left, double right) {
    if (Double.isNaN(left) || Double.isNaN(right)) {
      return predicate == IrPredicate.TRUE || predicate.name().startsWith("U");
    }
    return switch (predicate) {
      case OEQ, UEQ -> left == right;
      case ONE, UNE -> left != right;
      case OGT, UGT -> left > right;
      case OGE, UGE -> left >= right;
      case OLT, ULT -> left < right;
      case OLE, ULE -> left <= right;
      default -> predicate == IrPredicate.ORD || predicate == IrPredicate.TRUE;
    };
  }
}

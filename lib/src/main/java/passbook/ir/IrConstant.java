package passbook.ir;

import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import passbook.source.Internal;

/** A value that is spelt out where it is used. */
public sealed interface IrConstant extends IrValue {
  /** An integer constant. */
  @Internal
  static Int of(IrType type, long value) {
    return new Int(type, BigInteger.valueOf(value));
  }

  @Override
  default String name() {
    return "";
  }

  @Override
  default String reference() {
    return toString();
  }

  /** An integer, cut to its type and read as signed. So {@code true} is -1. */
  record Int(IrType type, BigInteger value) implements IrConstant {
    @Internal
    public Int {
      int bits = ((IrType.Int) type).bits();
      if (value.bitLength() >= bits) {
        BigInteger modulus = BigInteger.ONE.shiftLeft(bits);
        value = value.mod(modulus);
        value = value.testBit(bits - 1) ? value.subtract(modulus) : value;
      }
    }

    @Override
    public String toString() {
      return type.equals(IrType.I1) ? String.valueOf(value.signum() != 0) : value.toString();
    }
  }

  /** A floating-point number that a {@code double} holds exactly. */
  record Real(IrType type, double value) implements IrConstant {
    @Internal
    public Real {}

    @Override
    public String toString() {
      String decimal = String.format(Locale.ROOT, "%e", value);
      return Double.isFinite(value) && Double.parseDouble(decimal) == value
          ? decimal
          : String.format(Locale.ROOT, "0x%016X", Double.doubleToRawLongBits(value));
    }
  }

  /** The null pointer, or an aggregate of zeroes. */
  @Internal
  record Zero(IrType type) implements IrConstant {
    @Override
    public String toString() {
      return type.isPointer() ? "null" : "zeroinitializer";
    }
  }

  /** {@code undef} or {@code poison}. */
  @Internal
  record Undefined(IrType type, boolean poison) implements IrConstant {
    @Override
    public String toString() {
      return poison ? "poison" : "undef";
    }
  }

  /** An array, structure or vector, element by element. */
  @Internal
  record Aggregate(IrType type, List<IrValue> elements) implements IrConstant {
    public Aggregate {
      elements = List.copyOf(elements);
    }

    @Override
    public String toString() {
      if (type instanceof IrType.Struct struct) {
        return (struct.packed() ? "<{ " : "{ ")
            + typed(elements)
            + (struct.packed() ? " }>" : " }");
      }
      return type instanceof IrType.Array
          ? "[" + typed(elements) + "]"
          : "<" + typed(elements) + ">";
    }
  }

  /** An operation on constants and globals, such as the address of {@code A[0][3]}. */
  @Internal
  record Expression(IrType type, IrOperation operation, List<IrValue> operands)
      implements IrConstant {
    public Expression {
      operands = List.copyOf(operands);
    }

    @Override
    public String toString() {
      String source = operation.elementType() == null ? "" : operation.elementType() + ", ";
      String target = operation.opcode().isCast() ? " to " + type : "";
      return operation + " (" + source + typed(operands) + target + ")";
    }
  }

  /** A constant known only by its text: a string, inline assembly, metadata, a very wide real. */
  @Internal
  record Other(IrType type, String text) implements IrConstant {
    @Override
    public String toString() {
      return text;
    }
  }

  private static String typed(List<IrValue> values) {
    return String.join(
        ", ", values.stream().map(each -> each.type() + " " + each.reference()).toList());
  }

  /** The constant of a type whose bits are all zero. */
  static IrConstant zeroOf(IrType type) {
    if (type instanceof IrType.Int) {
      return new Int(type, BigInteger.ZERO);
    }
    return type instanceof IrType.Real ? new Real(type, 0) : new Zero(type);
  }
}

package passbook.run.scop;

import java.util.Arrays;
import java.util.List;
import passbook.ir.IrInstruction;
import passbook.ir.IrType;
import passbook.ir.IrValue;

/** Converts between Java's boxed numbers and the bits that {@link IrArithmetic} works on. */
final class JavaValues {
  private JavaValues() {}

  static long bits(Object boxed) {
    if (boxed instanceof Boolean truth) {
      return truth ? 1 : 0;
    } else if (boxed instanceof Character character) {
      return character;
    } else if (boxed instanceof Float real) {
      return Float.floatToRawIntBits(real);
    }
    return boxed instanceof Double real
        ? Double.doubleToRawLongBits(real)
        : ((Number) boxed).longValue();
  }

  static Object boxed(long bits, String descriptor) {
    return switch (descriptor) {
      case "Z" -> (bits & 1) != 0;
      case "B" -> (byte) bits;
      case "C" -> (char) bits;
      case "S" -> (short) bits;
      case "I" -> (int) bits;
      case "F" -> Float.intBitsToFloat((int) bits);
      case "D" -> Double.longBitsToDouble(bits);
      default -> bits;
    };
  }

  /** Has the JDK compute a pure function, such as {@code java.lang.Math.sqrt}. */
  static long call(IrInstruction call, List<Long> arguments) {
    String name = call.calleeName();
    int dot = name.lastIndexOf('.');
    Class<?>[] types = call.arguments().stream().map(JavaValues::javaType).toArray(Class<?>[]::new);
    Object[] boxed = new Object[types.length];
    Arrays.setAll(boxed, index -> boxed(arguments.get(index), types[index].descriptorString()));
    try {
      return bits(
          Class.forName(name.substring(0, dot))
              .getMethod(name.substring(dot + 1), types)
              .invoke(null, boxed));
    } catch (ReflectiveOperationException failure) {
      throw new NotExecutable("'" + call + "' is not interpreted");
    }
  }

  private static Class<?> javaType(IrValue value) {
    if (value.type().isReal()) {
      return value.type().equals(IrType.FLOAT) ? float.class : double.class;
    }
    return value.type().equals(IrType.I64) ? long.class : int.class;
  }
}

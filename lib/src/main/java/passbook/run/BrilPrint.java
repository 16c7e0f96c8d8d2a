package passbook.run;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.function.Consumer;

/**
 * What Bril's {@code print} calls, by name: once for each value, with the character to follow it.
 */
final class BrilPrint {
  private static final int DECIMALS = 17;
  private static final int LEAST_EXPONENT_SHOWN = 10;

  /** The class that graphs name in their calls. */
  static final String OWNER = "passbook/run/BrilPrint";

  private final Consumer<String> output;

  BrilPrint(Consumer<String> output) {
    this.output = output;
  }

  /** The method of this printer that a call means. */
  MethodHandle link(String name, MethodType type) throws ReflectiveOperationException {
    return MethodHandles.lookup().bind(this, name, type);
  }

  void print(long value, char end) {
    write(Long.toString(value), end);
  }

  void print(boolean value, char end) {
    write(Boolean.toString(value), end);
  }

  void print(double value, char end) {
    write(format(value), end);
  }

  void print(int codePoint, char end) {
    write(Character.toString(codePoint), end);
  }

  void print(Object value, char end) {
    write(String.valueOf(value), end);
  }

  private void write(String text, char end) {
    output.accept(text + end);
  }

  /** Rounds the exact value. Java's {@code %f} would pad its shortest decimal with zeros. */
  private static String format(double value) {
    if (!Double.isFinite(value)) {
      return Double.toString(value);
    }
    String sign = Math.copySign(1, value) < 0 ? "-" : "";
    BigDecimal size = new BigDecimal(Math.abs(value));
    if (value == 0 || Math.abs(Math.log10(Math.abs(value))) < LEAST_EXPONENT_SHOWN) {
      return sign + size.setScale(DECIMALS, RoundingMode.HALF_UP).toPlainString();
    }
    BigDecimal rounded = size.round(new MathContext(DECIMALS + 1, RoundingMode.HALF_UP));
    int exponent = rounded.precision() - rounded.scale() - 1;
    BigDecimal digits = rounded.movePointLeft(exponent).setScale(DECIMALS, RoundingMode.HALF_UP);
    return sign + digits.toPlainString() + (exponent < 0 ? "e" : "e+") + exponent;
  }
}

package passbook.scop.scev;

import java.math.BigInteger;
import java.util.Collections;
import java.util.List;

/** The integers from {@code low} to {@code high}, both included. */
public record Range(BigInteger low, BigInteger high) {
  static Range of(BigInteger value) {
    return new Range(value, value);
  }

  public static Range signed(int bits) {
    BigInteger half = BigInteger.ONE.shiftLeft(bits - 1);
    return new Range(half.negate(), half.subtract(BigInteger.ONE));
  }

  static Range unsigned(int bits) {
    return new Range(BigInteger.ZERO, BigInteger.ONE.shiftLeft(bits).subtract(BigInteger.ONE));
  }

  boolean isNonNegative() {
    return low.signum() >= 0;
  }

  public boolean isWithin(Range other) {
    return low.compareTo(other.low) >= 0 && high.compareTo(other.high) <= 0;
  }

  Range plus(Range other) {
    return new Range(low.add(other.low), high.add(other.high));
  }

  Range times(Range other) {
    List<BigInteger> corners =
        List.of(
            low.multiply(other.low),
            low.multiply(other.high),
            high.multiply(other.low),
            high.multiply(other.high));
    return new Range(Collections.min(corners), Collections.max(corners));
  }

  Range max(Range other) {
    return new Range(low.max(other.low), high.max(other.high));
  }

  Range min(Range other) {
    return new Range(low.min(other.low), high.min(other.high));
  }

  Range clampedTo(Range other) {
    return new Range(low.max(other.low).min(other.high), high.min(other.high).max(other.low));
  }

  /** The isl constraint that an expression lies in this range. */
  public String constraint(String expression) {
    return low + " <= " + expression + " <= " + high;
  }
}

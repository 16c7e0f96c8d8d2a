package passbook.scop.scev;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import passbook.ir.IrArgument;
import passbook.scop.scev.Atom.Operator;

/**
 * The operations on {@link Scev}s that depend on whether a value wraps round: casts, divisions,
 * extrema and ranges. It remembers the expressions that the program promises will not wrap.
 *
 * <p>Of a recurrence, that says that adding the step never wraps; its start and its step may have
 * wrapped on their own. Of any other expression, it says that the polynomial's exact value fits.
 */
public final class ScevAlgebra {
  private final Set<Scev> noSignedWrap = new HashSet<>();
  private final Set<Scev> noUnsignedWrap = new HashSet<>();
  private final Map<Loop, BigInteger> counterLimits = new HashMap<>();

  void promiseNoUnsignedWrap(Scev scev) {
    noUnsignedWrap.add(scev);
  }

  void promiseNoSignedWrap(Scev scev) {
    noSignedWrap.add(scev);
  }

  public boolean hasNoSignedWrap(Scev scev) {
    return noSignedWrap.contains(scev);
  }

  boolean hasNoUnsignedWrap(Scev scev) {
    return noUnsignedWrap.contains(scev);
  }

  /** Whether an expression has no signed wrap by its very range, whatever was promised. */
  boolean fits(Scev scev) {
    return exactRange(scev).isWithin(Range.signed(scev.bits()));
  }

  /** Notes the largest value that a loop's counter reaches. */
  void limit(Loop loop, BigInteger largest) {
    counterLimits.put(loop, largest);
  }

  Scev apply(Operator operator, List<Scev> operands, int bits) {
    Scev first = operands.get(0);
    return switch (operator) {
      case TRUNC, SEXT -> signedResize(first, bits);
      case ZEXT -> unsignedResize(first, bits);
      case PTRTOINT -> opaque(operator, bits, first);
      case UDIV -> divide(first, operands.get(1));
      case SMAX, SMIN, UMAX, UMIN -> extremum(operator, first, operands.get(1));
    };
  }

  /** Sign-extends or truncates. An extension moves inside an expression that does not wrap. */
  public Scev signedResize(Scev scev, int bits) {
    if (bits <= scev.bits()) {
      return truncate(scev, bits);
    } else if (scev.isConstant()) {
      return Scev.constant(bits, scev.constant());
    } else if (scev.asAtom().orElse(null) instanceof Atom.Applied cast && isExtension(cast)) {
      return opaque(cast.operator(), bits, cast.first());
    } else if (!hasNoSignedWrap(scev) && !fits(scev)) {
      return opaque(Operator.SEXT, bits, scev);
    }
    return extendParts(scev, bits, Operator.SEXT);
  }

  /** Zero-extends or truncates. */
  Scev unsignedResize(Scev scev, int bits) {
    if (bits <= scev.bits()) {
      return truncate(scev, bits);
    } else if (scev.isConstant()) {
      return Scev.constant(bits, scev.unsignedConstant());
    } else if (scev.asAtom().orElse(null) instanceof Atom.Applied cast
        && cast.operator() == Operator.ZEXT) {
      return opaque(Operator.ZEXT, bits, cast.first());
    } else if (scev.innermostLoop().isPresent() && range(scev).isNonNegative()) {
      return signedResize(scev, bits);
    }
    return hasNoUnsignedWrap(scev)
        ? extendParts(scev, bits, Operator.ZEXT)
        : opaque(Operator.ZEXT, bits, scev);
  }

  private Scev extendParts(Scev scev, int bits, Operator extension) {
    UnaryOperator<Scev> extend = part -> apply(extension, List.of(part), bits);
    Optional<Loop> loop = scev.innermostLoop();
    Scev wide;
    if (loop.isPresent()) {
      Scev counter = Scev.of(bits, new Atom.Counter(loop.get()));
      wide =
          extend
              .apply(scev.start(loop.get()))
              .plus(extend.apply(scev.step(loop.get())).times(counter));
    } else if (scev.asAtom().isPresent()) {
      return opaque(extension, bits, scev);
    } else {
      // Atom by atom, since a term may wrap although the sum does not.
      wide =
          scev.widened(bits, extension == Operator.SEXT)
              .replace(bits, atom -> extend.apply(Scev.of(scev.bits(), atom)));
    }
    promiseNoSignedWrap(wide);
    return wide;
  }

  private Scev truncate(Scev scev, int bits) {
    return bits == scev.bits()
        ? scev
        : scev.replace(bits, atom -> truncate(atom, scev.bits(), bits));
  }

  private Scev truncate(Atom atom, int from, int bits) {
    if (atom instanceof Atom.Counter) {
      return Scev.of(bits, atom);
    } else if (atom instanceof Atom.Applied cast
        && (isExtension(cast) || cast.operator() == Operator.TRUNC)) {
      return apply(cast.operator(), cast.operands(), bits);
    }
    return opaque(Operator.TRUNC, bits, Scev.of(from, atom));
  }

  /** Unsigned division. */
  Scev divide(Scev dividend, Scev divisor) {
    if (divisor.isConstant() && divisor.unsignedConstant().equals(BigInteger.ONE)) {
      return dividend;
    } else if (dividend.isConstant() && divisor.isConstant() && !divisor.isZero()) {
      return Scev.constant(
          dividend.bits(), dividend.unsignedConstant().divide(divisor.unsignedConstant()));
    }
    return opaque(Operator.UDIV, dividend.bits(), dividend, divisor);
  }

  /** Unsigned remainder. */
  Scev remainder(Scev dividend, Scev divisor) {
    BigInteger modulus = divisor.unsignedConstant();
    if (divisor.isConstant() && modulus.bitCount() == 1 && modulus.bitLength() > 1) {
      return unsignedResize(truncate(dividend, modulus.getLowestSetBit()), dividend.bits());
    }
    return dividend.minus(divide(dividend, divisor).times(divisor));
  }

  Scev extremum(Operator operator, Scev left, Scev right) {
    boolean signed = operator == Operator.SMAX || operator == Operator.SMIN;
    boolean maximum = operator == Operator.SMAX || operator == Operator.UMAX;
    Range first = signed ? range(left) : unsignedRange(left);
    Range second = signed ? range(right) : unsignedRange(right);
    if (left.equals(right) || first.high().compareTo(second.low()) <= 0) {
      return maximum ? right : left;
    } else if (second.high().compareTo(first.low()) <= 0) {
      return maximum ? left : right;
    }
    return left.toString().compareTo(right.toString()) < 0
        ? opaque(operator, left.bits(), left, right)
        : opaque(operator, left.bits(), right, left);
  }

  /** The values that an expression can take, read as signed. */
  public Range range(Scev scev) {
    Range exact = exactRange(scev);
    Range type = Range.signed(scev.bits());
    if (exact.isWithin(type) || !hasNoSignedWrap(scev)) {
      return exact.isWithin(type) ? exact : type;
    }
    return scev.innermostLoop().map(loop -> rangeOfParts(scev, loop)).orElse(exact).clampedTo(type);
  }

  private Range rangeOfParts(Scev recurrence, Loop loop) {
    Range iterations = range(new Atom.Counter(loop), recurrence.bits());
    return range(recurrence.start(loop)).plus(range(recurrence.step(loop)).times(iterations));
  }

  Range unsignedRange(Scev scev) {
    if (scev.isConstant()) {
      return Range.of(scev.unsignedConstant());
    }
    Range signed = range(scev);
    return signed.isNonNegative() ? signed : Range.unsigned(scev.bits());
  }

  /** The range that the polynomial would have if its sums and products never wrapped. */
  private Range exactRange(Scev scev) {
    Range sum = Range.of(BigInteger.ZERO);
    for (Scev.Term term : scev.terms()) {
      Range product = Range.of(term.coefficient());
      for (Atom factor : term.factors()) {
        product = product.times(range(factor, scev.bits()));
      }
      sum = sum.plus(product);
    }
    return sum;
  }

  private Range range(Atom atom, int bits) {
    Range type = Range.signed(bits);
    if (atom instanceof Atom.Counter counter) {
      return new Range(
          BigInteger.ZERO,
          counterLimits.getOrDefault(
              counter.loop(), Range.unsigned(Math.max(bits, Long.SIZE)).high()));
    }
    if (!(atom instanceof Atom.Applied applied)) {
      boolean isLength =
          atom instanceof Atom.Unknown unknown
              && unknown.value() instanceof IrArgument argument
              && argument.isLength();
      return isLength ? new Range(BigInteger.ZERO, type.high()) : type;
    }
    Range result =
        switch (applied.operator()) {
          case TRUNC, SEXT, PTRTOINT -> range(applied.first());
          case ZEXT -> unsignedRange(applied.first());
          case SMAX -> range(applied.first()).max(range(applied.second()));
          case SMIN -> range(applied.first()).min(range(applied.second()));
          case UMAX -> unsignedRange(applied.first()).max(unsignedRange(applied.second()));
          case UMIN -> unsignedRange(applied.first()).min(unsignedRange(applied.second()));
          case UDIV ->
              new Range(
                  BigInteger.ZERO,
                  unsignedRange(applied.first())
                      .high()
                      .divide(unsignedRange(applied.second()).low().max(BigInteger.ONE)));
        };
    return result.isWithin(type) ? result : type;
  }

  private static boolean isExtension(Atom.Applied cast) {
    return cast.operator() == Operator.SEXT || cast.operator() == Operator.ZEXT;
  }

  private static Scev opaque(Operator operator, int bits, Scev... operands) {
    return Scev.of(bits, new Atom.Applied(operator, List.of(operands), bits));
  }
}

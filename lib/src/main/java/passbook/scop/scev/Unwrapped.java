package passbook.scop.scev;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import passbook.ir.IrBlock;
import passbook.ir.IrFlag;
import passbook.ir.IrInstruction;
import passbook.ir.IrOpcode;
import passbook.ir.IrValue;
import passbook.scop.scev.Atom.Operator;

/**
 * An address worked out again as if its narrow arithmetic never wrapped round.
 *
 * <p>In {@code a[i * n + j]} with {@code int}s, the product hides inside a sign extension, where
 * delinearisation cannot see it. Here the extension moves to {@code i}, {@code n} and {@code j}.
 * That is exact if each operation has {@code nsw}, since poison in an address that is used is
 * undefined behaviour. Otherwise it is exact while the factors are small, which the limits say.
 */
public final class Unwrapped {
  /** The address is right only while an affine value lies in a range. */
  public record Limit(Scev value, Range range) {}

  /** Sharing in the program can make the walk exponential. */
  private static final int MOST_STEPS = 200;

  private final ScalarEvolution evolution;
  private final ScevAlgebra algebra;
  private final IrBlock scope;
  private final Predicate<Scev> isAffine;
  private final int bits;
  private final List<Limit> limits = new ArrayList<>();
  private Scev address;
  private int steps;

  /** Whether an operation met since the last extension may wrap. */
  private boolean mayWrap;

  /** For a pointer that is used in a block. */
  public Unwrapped(
      ScalarEvolution evolution, IrValue pointer, IrBlock scope, Predicate<Scev> isAffine) {
    this.evolution = evolution;
    this.algebra = evolution.algebra();
    this.scope = scope;
    this.isAffine = isAffine;
    bits = evolution.of(pointer).bits();
    address = exact(pointer);
  }

  public Scev address() {
    return address;
  }

  public List<Limit> limits() {
    return List.copyOf(limits);
  }

  /** Multiplies out sizes such as {@code n + 1}, since LLVM writes {@code i * n + i} with one. */
  public Unwrapped withSumsOpened() {
    address =
        address.replace(
            bits,
            atom -> {
              if (atom instanceof Atom.Applied cast
                  && cast.operator() == Operator.SEXT
                  && cast.first().terms().size() > 1
                  && !cast.first().mentions(Atom.Counter.class::isInstance)) {
                Scev sum = widened(cast.first());
                limits.add(new Limit(sum, Range.signed(cast.first().bits())));
                return sum;
              }
              return Scev.of(bits, atom);
            });
    return this;
  }

  /** A formula as wide as an address, whose low bits are those of a value. */
  private Scev exact(IrValue value) {
    Scev plain = evolution.at(value, scope);
    if (plain.bits() > bits || !hasProduct(plain)) {
      return withSignedSizes(algebra.signedResize(plain, bits));
    }
    Optional<Scev> redone =
        value instanceof IrInstruction instruction && steps++ < MOST_STEPS
            ? redo(instruction)
            : Optional.empty();
    if (redone.isPresent()) {
      return redone.get();
    }
    mayWrap |= plain.bits() < bits;
    return withSignedSizes(widened(plain));
  }

  /** An index that is carried from row to row has its product inside an extension. */
  private Scev widened(Scev narrow) {
    return narrow.replace(
        bits,
        atom -> {
          if (atom instanceof Atom.Applied cast
              && cast.operator() == Operator.SEXT
              && hasProduct(cast.first())) {
            Scev wide = widened(cast.first());
            keepBelow(wide, cast.first().bits() - 1, true);
            return wide;
          }
          return atom instanceof Atom.Counter
              ? Scev.of(bits, atom)
              : algebra.signedResize(Scev.of(narrow.bits(), atom), bits);
        });
  }

  public static boolean hasProduct(Scev scev) {
    return scev.terms().stream()
        .anyMatch(
            term ->
                term.factors().size() > 1
                    || term.factors().stream()
                        .flatMap(factor -> factor.operands().stream())
                        .anyMatch(Unwrapped::hasProduct));
  }

  private Optional<Scev> redo(IrInstruction instruction) {
    IrValue first = instruction.operands().isEmpty() ? instruction : instruction.operand(0);
    return switch (instruction.opcode()) {
      case BITCAST -> Optional.of(exact(first));
      case GETELEMENTPTR ->
          evolution
              .operations()
              .offset(
                  requireNonNull(instruction.elementType()),
                  instruction.operands(),
                  bits,
                  index -> extended(index, true))
              .map(offset -> offset.plus(exact(first)));
      case SEXT, ZEXT ->
          Optional.of(
              extended(first, instruction.is(IrOpcode.SEXT) || instruction.has(IrFlag.NNEG)));
      case AND -> masked(first, evolution.of(instruction.operand(1)));
      case TRUNC -> {
        mayWrap = true;
        yield Optional.of(exact(first));
      }
      case ADD, SUB, MUL, SHL, OR -> {
        boolean isNarrow = evolution.of(instruction).bits() < bits;
        mayWrap |= isNarrow && !instruction.has(IrFlag.NSW) && !instruction.is(IrOpcode.OR);
        yield evolution
            .operations()
            .binary(instruction.operation(), exact(first), exact(instruction.operand(1)));
      }
      default -> Optional.empty();
    };
  }

  /** A mask that clears only high bits is how LLVM truncates and extends in one step. */
  private Optional<Scev> masked(IrValue wide, Scev mask) {
    Scev value = exact(wide);
    BigInteger ones = mask.unsignedConstant();
    if (!mask.isConstant()
        || ones.signum() == 0
        || ones.getLowestSetBit() + ones.bitCount() != ones.bitLength()
        || ones.getLowestSetBit() > value.trailingZeros()) {
      return Optional.empty();
    }
    keepBelow(value, Math.min(ones.bitLength(), mask.bits() - 1), false);
    return Optional.of(value);
  }

  private Scev extended(IrValue narrow, boolean signed) {
    boolean outer = mayWrap;
    mayWrap = false;
    Scev value = exact(narrow);
    int width = evolution.of(narrow).bits();
    if (width < bits && (mayWrap || !signed)) {
      keepBelow(value, width - 1, signed);
    }
    mayWrap = outer;
    return value;
  }

  /** isl cannot bound a product, so each affine part of a value gets an equal share of its bits. */
  private void keepBelow(Scev value, int magnitude, boolean signed) {
    List<Scev> parts = new ArrayList<>();
    int degree = split(value, parts);
    BigInteger high = BigInteger.ONE.shiftLeft(magnitude / degree).subtract(BigInteger.ONE);
    // Multiplied out, the value has at most one product for each two parts after the first.
    BigInteger products = BigInteger.valueOf((parts.size() + 1) / 2);
    while (high.pow(degree).multiply(products).bitLength() > magnitude) {
      high = high.shiftRight(1);
    }
    Range range = new Range(signed ? high.negate() : BigInteger.ZERO, high);
    parts.forEach(part -> limits.add(new Limit(part, range)));
  }

  /** Horner's rule: takes {@code rows * size + rest} apart, and returns its degree in the parts. */
  private int split(Scev value, List<Scev> parts) {
    Optional<Scev> size =
        value.terms().stream()
            .filter(term -> term.factors().size() > 1)
            .flatMap(term -> term.factors().stream())
            .map(factor -> Scev.of(bits, factor))
            .filter(factor -> !factor.mentions(Atom.Counter.class::isInstance))
            .findFirst();
    if (size.isEmpty() || isAffine.test(value)) {
      parts.add(value);
      return 1;
    }
    Scev rows = value.dividedBy(size.get().terms().get(0).factors());
    parts.add(size.get());
    return Math.max(1 + split(rows, parts), split(value.minus(rows.times(size.get())), parts));
  }

  /** LLVM extends one size now with zeros and now with its sign, which would make it two. */
  private Scev withSignedSizes(Scev scev) {
    return scev.replace(
        bits,
        atom -> {
          if (atom instanceof Atom.Applied cast
              && cast.operator() == Operator.ZEXT
              && !cast.first().mentions(Atom.Counter.class::isInstance)
              && cast.first().bits() >= Integer.SIZE) {
            Range type = Range.signed(cast.first().bits());
            limits.add(new Limit(cast.first(), new Range(BigInteger.ZERO, type.high())));
            return algebra.signedResize(cast.first(), bits);
          }
          return Scev.of(bits, atom);
        });
  }
}

package passbook.scop.detect;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import passbook.ir.IrBlock;
import passbook.ir.IrConstant;
import passbook.ir.IrGlobal;
import passbook.ir.IrInstruction;
import passbook.ir.IrLayout;
import passbook.ir.IrOpcode;
import passbook.ir.IrType;
import passbook.ir.IrValue;
import passbook.scop.scev.Range;
import passbook.scop.scev.ScalarEvolution;
import passbook.scop.scev.Scev;
import passbook.scop.scev.ScevAlgebra;

/**
 * The fixed shape behind a chain of {@code getelementptr}s.
 *
 * <p>Newer LLVMs write one for each dimension, and fold constant subscripts into bytes. The sizes
 * are still in the chain's types, and dividing the offset by them gives the subscripts back. With
 * typed pointers a chain stays flat, as in Polly 14.
 */
record SplitAddress(List<Scev> subscripts, List<Scev> innerSizes) {
  private static final BigInteger WIDEST_STENCIL = BigInteger.valueOf(4);

  /** For a load or store at some bytes from a base. */
  static Optional<SplitAddress> of(
      IrInstruction access, IrValue base, Scev offset, ScalarEvolution evolution) {
    if (!access.address().type().equals(IrType.POINTER)) {
      return Optional.empty();
    }
    IrLayout layout = access.block().function().layout();
    long elementSize = layout.sizeOf(ArrayReference.value(access).type());
    Scev elements = ArrayShape.quotient(offset, BigInteger.valueOf(elementSize));
    if (!elements.times(elementSize).equals(offset)) {
      return Optional.empty();
    }
    ScevAlgebra algebra = evolution.algebra();
    List<Scev> parts = new ArrayList<>();
    List<Long> sizes = List.of();
    IrValue pointer = access.address();
    while (pointer != base
        && pointer instanceof IrInstruction step
        && step.is(IrOpcode.GETELEMENTPTR)) {
      boolean startsInside = step.operands().size() > 2 && step.operand(1) instanceof IrConstant;
      List<Long> found =
          sizes(requireNonNull(step.elementType()), startsInside, elementSize, layout);
      sizes = found.size() > sizes.size() ? found : sizes;
      parts.addAll(parts(step, access.block(), elementSize, evolution));
      pointer = step.operand(0);
    }
    Scev rest = parts.stream().reduce(elements, Scev::minus);
    parts.addAll(List.of(varying(rest), rest.minus(varying(rest))));
    // A constant row leaves no type in the chain, but neither does a walk over the whole array.
    List<Long> declared =
        base instanceof IrGlobal global
            ? sizes(global.valueType(), true, elementSize, layout)
            : List.of();
    Optional<SplitAddress> asDeclared =
        split(parts, declared, algebra).filter(split -> split.staysInRows(algebra));
    return asDeclared.isPresent() ? asDeclared : split(parts, sizes, algebra);
  }

  /** The elements that each index adds. Apart, the two of {@code A[i][i]} can still be told. */
  private static List<Scev> parts(
      IrInstruction step, IrBlock scope, long elementSize, ScalarEvolution evolution) {
    List<Scev> parts = new ArrayList<>();
    IrType type = new IrType.Array(0, requireNonNull(step.elementType()));
    for (int index = 1;
        index < step.operands().size() && type instanceof IrType.Array array;
        index++) {
      type = array.element();
      Scev count =
          evolution
              .algebra()
              .signedResize(evolution.at(step.operand(index), scope), evolution.of(step).bits());
      parts.add(count.times(scope.function().layout().sizeOf(type) / elementSize));
    }
    return parts;
  }

  private boolean staysInRows(ScevAlgebra algebra) {
    return IntStream.range(0, innerSizes.size())
        .allMatch(
            index -> {
              BigInteger last = innerSizes.get(index).constant().subtract(BigInteger.ONE);
              return algebra
                  .range(subscripts.get(index + 1))
                  .isWithin(new Range(BigInteger.ZERO, last));
            });
  }

  private static Optional<SplitAddress> split(
      List<Scev> parts, List<Long> sizes, ScevAlgebra algebra) {
    if (sizes.isEmpty()) {
      return Optional.empty();
    }
    List<Scev> rest = parts;
    Deque<Scev> subscripts = new ArrayDeque<>();
    for (int index = sizes.size() - 1; index >= 0; index--) {
      List<Scev> rows = rows(rest, BigInteger.valueOf(sizes.get(index)), algebra);
      subscripts.push(sum(rest).minus(sum(rows).times(sizes.get(index))));
      rest = rows;
    }
    subscripts.push(sum(rest));
    return Optional.of(
        new SplitAddress(
            List.copyOf(subscripts),
            sizes.stream().map(size -> Scev.constant(Long.SIZE, size)).toList()));
  }

  /** The lengths of a nested array type, if it is made of elements of a size. */
  private static List<Long> sizes(
      IrType type, boolean skipsFirst, long elementSize, IrLayout layout) {
    List<Long> sizes = new ArrayList<>();
    IrType element = type;
    while (element instanceof IrType.Array array && array.length() > 0) {
      sizes.add(array.length());
      element = array.element();
    }
    if (sizes.isEmpty() || layout.sizeOf(element) != elementSize) {
      return List.of();
    }
    return sizes.subList(skipsFirst ? 1 : 0, sizes.size());
  }

  /** The whole rows in each part. An index along the row, such as {@code 39 - i}, has none. */
  private static List<Scev> rows(List<Scev> parts, BigInteger size, ScevAlgebra algebra) {
    List<Scev> rows = new ArrayList<>();
    Scev along = parts.get(0).times(0);
    BigInteger constant = BigInteger.ZERO;
    for (Scev part : parts) {
      Scev whole = ArrayShape.quotient(varying(part), size);
      rows.add(whole);
      Scev left = part.minus(whole.times(size.longValue()));
      if (left.isConstant()) {
        constant = constant.add(left.constant());
      } else {
        along = along.plus(left);
      }
    }
    rows.add(Scev.constant(along.bits(), rows(constant, size, algebra.range(along))));
    return rows;
  }

  /**
   * A constant just short of a row is read as in {@code [i + 1][j - 1]}, unless {@code [i][j + 99]}
   * is sure to stay in its row.
   */
  private static BigInteger rows(BigInteger constant, BigInteger size, Range along) {
    BigInteger column = constant.mod(size);
    BigInteger shortfall = size.subtract(column);
    boolean stepsBack =
        column.signum() > 0
            && shortfall.compareTo(size.shiftRight(1).min(WIDEST_STENCIL)) <= 0
            && along.high().compareTo(shortfall) >= 0;
    return constant.subtract(column).divide(size).add(stepsBack ? BigInteger.ONE : BigInteger.ZERO);
  }

  private static Scev varying(Scev scev) {
    return scev.only(term -> !term.factors().isEmpty());
  }

  private static Scev sum(List<Scev> parts) {
    return parts.stream().reduce(Scev::plus).orElseThrow();
  }
}

package passbook.scop.detect;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import passbook.ir.IrConstant;
import passbook.ir.IrGlobal;
import passbook.ir.IrInstruction;
import passbook.ir.IrLayout;
import passbook.ir.IrOpcode;
import passbook.ir.IrType;
import passbook.ir.IrValue;
import passbook.scop.scev.Range;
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
  /** For a load or store at some bytes from a base. */
  static Optional<SplitAddress> of(
      IrInstruction access, IrValue base, Scev offset, ScevAlgebra algebra) {
    if (!access.address().type().equals(IrType.POINTER)) {
      return Optional.empty();
    }
    IrLayout layout = access.block().function().layout();
    long elementSize = layout.sizeOf(ArrayReference.value(access).type());
    Scev elements = ArrayShape.quotient(offset, BigInteger.valueOf(elementSize));
    if (!elements.times(elementSize).equals(offset)) {
      return Optional.empty();
    }
    List<Long> sizes = List.of();
    IrValue pointer = access.address();
    while (pointer != base
        && pointer instanceof IrInstruction step
        && step.is(IrOpcode.GETELEMENTPTR)) {
      boolean startsInside = step.operands().size() > 2 && step.operand(1) instanceof IrConstant;
      List<Long> found =
          sizes(requireNonNull(step.elementType()), startsInside, elementSize, layout);
      sizes = found.size() > sizes.size() ? found : sizes;
      pointer = step.operand(0);
    }
    // A constant row leaves no type in the chain, but neither does a walk over the whole array.
    List<Long> declared =
        base instanceof IrGlobal global
            ? sizes(global.valueType(), true, elementSize, layout)
            : List.of();
    Optional<SplitAddress> asDeclared =
        split(elements, declared, algebra).filter(split -> split.staysInRows(algebra));
    return asDeclared.isPresent() ? asDeclared : split(elements, sizes, algebra);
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
      Scev elements, List<Long> sizes, ScevAlgebra algebra) {
    if (sizes.isEmpty()) {
      return Optional.empty();
    }
    Scev rest = elements;
    Deque<Scev> subscripts = new ArrayDeque<>();
    for (int index = sizes.size() - 1; index >= 0; index--) {
      Scev rows = rows(rest, BigInteger.valueOf(sizes.get(index)), algebra);
      subscripts.push(rest.minus(rows.times(sizes.get(index))));
      rest = rows;
    }
    subscripts.push(rest);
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

  /**
   * The whole rows in a number of elements. A constant just short of a row is read as in {@code [i
   * + 1][j - 1]}, unless {@code [i][j + 99]} is sure to stay in its row.
   */
  private static Scev rows(Scev elements, BigInteger size, ScevAlgebra algebra) {
    Scev varying = elements.only(term -> !term.factors().isEmpty());
    Scev rows = ArrayShape.quotient(varying, size);
    Range along = algebra.range(varying.minus(rows.times(size.longValue())));
    BigInteger column = elements.constant().mod(size);
    BigInteger shortfall = size.subtract(column);
    boolean stepsBack =
        shortfall.compareTo(size.shiftRight(2).max(BigInteger.ONE)) <= 0
            && along.high().compareTo(shortfall) >= 0;
    BigInteger whole = elements.constant().subtract(column).divide(size);
    return rows.plus(Scev.constant(rows.bits(), stepsBack ? whole.add(BigInteger.ONE) : whole));
  }
}

package passbook.scop.detect;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import passbook.ir.IrConstant;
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
    IrLayout layout = access.block().function().layout();
    long elementSize = layout.sizeOf(ArrayReference.value(access).type());
    List<Long> sizes = List.of();
    IrValue pointer = access.address();
    while (pointer != base
        && pointer.type().equals(IrType.POINTER)
        && pointer instanceof IrInstruction step
        && step.is(IrOpcode.GETELEMENTPTR)) {
      List<Long> found = innerSizes(step, elementSize, layout);
      sizes = found.size() > sizes.size() ? found : sizes;
      pointer = step.operand(0);
    }
    Scev rest = ArrayShape.quotient(offset, BigInteger.valueOf(elementSize));
    if (sizes.isEmpty() || !rest.times(elementSize).equals(offset)) {
      return Optional.empty();
    }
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

  /** The sizes of what a step's first variable index counts, if that is made of such elements. */
  private static List<Long> innerSizes(IrInstruction step, long elementSize, IrLayout layout) {
    List<Long> sizes = new ArrayList<>();
    IrType element = step.elementType();
    while (element instanceof IrType.Array array && array.length() > 0) {
      sizes.add(array.length());
      element = array.element();
    }
    if (sizes.isEmpty() || layout.sizeOf(element) != elementSize) {
      return List.of();
    }
    return step.operands().size() > 2 && step.operand(1) instanceof IrConstant
        ? sizes.subList(1, sizes.size())
        : sizes;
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

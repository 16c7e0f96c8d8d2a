package passbook.scop.detect.model;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import passbook.ir.IrInstruction;
import passbook.ir.IrLayout;
import passbook.ir.IrType;
import passbook.scop.detect.ArrayReference;
import passbook.scop.detect.Rejected;
import passbook.scop.detect.Rejection;
import passbook.scop.scev.Scev;

/** The element type and inner sizes that suit all the references to one array. */
final class ArrayLayout {
  private final IrLayout target;
  private final int rowLevels;
  private IrType elementType;
  private List<Scev> innerSizes = List.of();

  /** The bytes in one step of the innermost subscript, as the references with sizes count it. */
  private long declaredElementSize;

  ArrayLayout(IrLayout target, ArrayReference first) {
    this.target = target;
    this.elementType = first.type();
    this.rowLevels = first.rows().size();
  }

  int rowLevels() {
    return rowLevels;
  }

  IrType elementType() {
    return elementType;
  }

  long elementSize() {
    return target.sizeOf(elementType);
  }

  /** The sizes in elements. A row holds more of them once the element has shrunk. */
  List<Scev> innerSizes() {
    List<Scev> sizes = new ArrayList<>(innerSizes);
    if (!sizes.isEmpty()) {
      sizes.add(sizes.remove(sizes.size() - 1).times(declaredElementSize / elementSize()));
    }
    return sizes;
  }

  void include(ArrayReference reference, IrInstruction access) {
    if (reference.rows().size() != rowLevels) {
      throw new Rejected(
          Rejection.Reason.ARRAY_SHAPE,
          access,
          reference.base().reference() + " holds both pointers to rows and other data");
    }
    long size = target.sizeOf(reference.type());
    if (size < elementSize() && elementSize() % size == 0) {
      elementType = reference.type();
    }
    shrinkToDivide(BigInteger.valueOf(reference.length() == null ? size : 1));
    List<Scev> sizes = reference.innerSizes();
    if (sizes.isEmpty()) {
      reference.subscripts().get(0).terms().forEach(term -> shrinkToDivide(term.coefficient()));
      return;
    }
    int shared = Math.min(sizes.size(), innerSizes.size());
    if (shared > 0
        && (size != declaredElementSize || !last(sizes, shared).equals(last(innerSizes, shared)))) {
      throw new Rejected(
          Rejection.Reason.ARRAY_SHAPE,
          access,
          reference.base().reference() + " is used with rows of different sizes");
    }
    innerSizes = sizes.size() > shared ? sizes : innerSizes;
    declaredElementSize = size;
  }

  private void shrinkToDivide(BigInteger bytes) {
    long common = bytes.gcd(BigInteger.valueOf(elementSize())).longValue();
    if (common != elementSize()) {
      elementType =
          new IrType.Int(Byte.SIZE * (int) Math.min(Long.lowestOneBit(common), Long.BYTES));
    }
  }

  private static List<Scev> last(List<Scev> sizes, int count) {
    return sizes.subList(sizes.size() - count, sizes.size());
  }
}

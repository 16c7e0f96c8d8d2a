package passbook.run.scop;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import passbook.scop.ScopArray;

/** Where the arrays of a SCoP lie in memory, given the state in which its region is entered. */
final class Placement {
  /** The length of a row whose length the model does not give. */
  private static final long UNKNOWN_ROW = 4099;

  private final FunctionRun entry;
  private final Formulas formulas;

  Placement(FunctionRun entry, Formulas formulas) {
    this.entry = entry;
    this.formulas = formulas;
  }

  static String name(ScopArray array, List<Long> element) {
    return array.name() + element;
  }

  long base(ScopArray array) {
    return array.isScalar()
        ? entry.inputs.object(array.name())
        : entry.evaluator.value(array.base());
  }

  long address(ScopArray array, List<Long> element) {
    long index = 0;
    for (int dimension = 0; dimension < element.size(); dimension++) {
      index = (dimension == 0 ? 0 : index * size(array, dimension)) + element.get(dimension);
    }
    return base(array) + index * array.elementSize();
  }

  /** The element that holds a byte. */
  List<Long> element(ScopArray array, long address) {
    Deque<Long> element = new ArrayDeque<>();
    long index = Math.floorDiv(address - base(array), Math.max(1, array.elementSize()));
    for (int dimension = array.sizes().size() - 1; dimension > 0; dimension--) {
      long size = Math.max(1, size(array, dimension));
      element.addFirst(Math.floorMod(index, size));
      index = Math.floorDiv(index, size);
    }
    element.addFirst(index);
    return List.copyOf(element);
  }

  private long size(ScopArray array, int dimension) {
    String size = array.sizes().get(dimension);
    return size.equals("*")
        ? UNKNOWN_ROW
        : formulas.evaluate(size, Long.SIZE, entry.counters, entry.evaluator::value);
  }
}

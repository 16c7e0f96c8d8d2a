package passbook.run.scop;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import passbook.ir.IrType;
import passbook.scop.ScopArray;

/** Where the arrays of a SCoP lie in memory, given the state in which its region is entered. */
final class Placement {
  static final int POINTER_SIZE = Long.BYTES;

  /** The length of a row whose length the model does not give. */
  private static final long UNKNOWN_ROW = 4099;

  /** A part of an array that lies in one piece: all of it, or the row with some subscripts. */
  private record Piece(List<Long> row, long start) {}

  private final FunctionRun entry;
  private final FormulaValues formulas;

  /** The pieces that have been looked up, by their array's name and their object. */
  private final Map<List<Object>, Piece> pieces = new HashMap<>();

  Placement(FunctionRun entry, FormulaValues formulas) {
    this.entry = entry;
    this.formulas = formulas;
  }

  static String name(ScopArray array, List<Long> element) {
    return array.name() + element;
  }

  /** Where the row with some subscripts starts; with none, the array itself. */
  long start(ScopArray array, List<Long> row) {
    long start =
        array.isScalar() ? entry.inputs.object(array.name()) : entry.evaluator.value(array.base());
    for (long subscript : row) {
      start = entry.heap.load(start + subscript * POINTER_SIZE, IrType.POINTER);
    }
    return start;
  }

  long address(ScopArray array, List<Long> element) {
    int first = array.rowLevels();
    List<Long> row = element.subList(0, first);
    long start = start(array, row);
    pieces.putIfAbsent(List.of(array.name(), Inputs.objectOf(start)), new Piece(row, start));
    long index = 0;
    for (int dimension = first; dimension < element.size(); dimension++) {
      index = (dimension == first ? 0 : index * size(array, dimension)) + element.get(dimension);
    }
    return start + index * array.elementSize();
  }

  /** The element that holds a byte, if the array lies in that object. */
  Optional<List<Long>> element(ScopArray array, long address) {
    Piece piece =
        array.hasRows()
            ? pieces.get(List.of(array.name(), Inputs.objectOf(address)))
            : new Piece(List.of(), start(array, List.of()));
    if (array.isScalar()
        || piece == null
        || Inputs.objectOf(piece.start()) != Inputs.objectOf(address)) {
      return Optional.empty();
    }
    Deque<Long> inner = new ArrayDeque<>();
    long index = Math.floorDiv(address - piece.start(), Math.max(1, array.elementSize()));
    for (int dimension = array.sizes().size() - 1; dimension > array.rowLevels(); dimension--) {
      long size = Math.max(1, size(array, dimension));
      inner.addFirst(Math.floorMod(index, size));
      index = Math.floorDiv(index, size);
    }
    List<Long> element = new ArrayList<>(piece.row());
    element.add(index);
    element.addAll(inner);
    return Optional.of(List.copyOf(element));
  }

  private long size(ScopArray array, int dimension) {
    String size = array.sizes().get(dimension);
    return size.equals("*")
        ? UNKNOWN_ROW
        : formulas.evaluate(size, Long.SIZE, entry.counters, entry.evaluator::value);
  }
}

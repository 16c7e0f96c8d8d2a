package passbook.run.scop;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import passbook.ir.IrInstruction;
import passbook.ir.IrOpcode;
import passbook.ir.IrValue;
import passbook.isl.IslSet;
import passbook.scop.Access;
import passbook.scop.Guard;
import passbook.scop.ScopArray;

/** Evaluates the parts of a guard that look at memory: its bounds, and what must lie apart. */
record MemoryGuard(Guard guard, FunctionRun entry, Placement placement, Instances instances) {
  /** The addresses from {@code start} up to {@code end}. */
  private record Span(long start, long end) {
    boolean meets(Span other) {
      return Math.max(start, other.start) < Math.min(end, other.end);
    }
  }

  boolean holds() {
    return guard.bounds().stream().allMatch(this::holds)
        && guard.apart().stream().allMatch(this::holds)
        && ((!guard.followsPointers() && guard.steadyLoads().isEmpty()) || keepsWhatItLoads());
  }

  private boolean holds(Guard.Bound bound) {
    BigInteger lowest = BigInteger.ZERO;
    BigInteger highest = BigInteger.ZERO;
    for (int index = 0; index < bound.subscripts().size(); index++) {
      IslSet values = instances.fixed(bound.subscripts().get(index));
      if (values.isEmpty()) {
        return true;
      }
      BigInteger size =
          index == 0 ? BigInteger.ZERO : only(instances.fixed(bound.sizes().get(index - 1)));
      if (size.signum() < 0) {
        return false;
      }
      lowest = lowest.multiply(size).add(only(values.lexmin()));
      highest = highest.multiply(size).add(only(values.lexmax()));
    }
    BigInteger length = BigInteger.valueOf(entry.evaluator.value(bound.length()));
    return lowest.signum() >= 0 && highest.compareTo(length) < 0;
  }

  private static BigInteger only(IslSet value) {
    return BigInteger.valueOf(value.sample().orElseThrow().get(0));
  }

  private boolean holds(Guard.Apart pair) {
    List<Span> first = spans(pair.first());
    if (!pair.first().equals(pair.second())) {
      return areApart(first, spans(pair.second()));
    }
    List<Span> rows = first.stream().sorted(Comparator.comparingLong(Span::start)).toList();
    return IntStream.range(1, rows.size()).noneMatch(row -> rows.get(row - 1).meets(rows.get(row)));
  }

  private boolean keepsWhatItLoads() {
    List<Access> accesses =
        guard.statements().stream()
            .flatMap(statement -> statement.accesses().stream())
            .filter(access -> !access.array().isScalar())
            .toList();
    List<Span> loaded = new ArrayList<>();
    accesses.stream()
        .map(Access::array)
        .distinct()
        .forEach(array -> loaded.addAll(pointers(array)));
    for (IrInstruction load : guard.steadyLoads()) {
      long place = entry.evaluator.value(load.address());
      loaded.add(new Span(place, place + load.block().function().layout().sizeOf(load.type())));
    }
    return accesses.stream()
        .filter(Access::isWrite)
        .map(Access::array)
        .distinct()
        .allMatch(written -> areApart(spans(written), loaded));
  }

  private static boolean areApart(List<Span> some, List<Span> others) {
    return some.stream().noneMatch(span -> others.stream().anyMatch(span::meets));
  }

  /** From the first element touched to the last, in each row. */
  private List<Span> spans(ScopArray array) {
    IslSet elements = touched(array);
    List<Span> spans = new ArrayList<>();
    for (List<Long> row : rows(elements, array.rowLevels())) {
      IslSet inRow = elements.withoutName().intersect(startingWith(row, elements.dimensions()));
      spans.add(
          new Span(
              placement.address(array, inRow.lexmin().sample().orElseThrow()),
              placement.address(array, inRow.lexmax().sample().orElseThrow())
                  + array.elementSize()));
    }
    return spans;
  }

  /** The places from which the way to an array's elements is loaded. */
  private List<Span> pointers(ScopArray array) {
    List<Long> places = new ArrayList<>();
    for (IrValue base = array.base();
        base instanceof IrInstruction step && entry.isInRegion(step);
        base = step.operand(0)) {
      if (step.is(IrOpcode.LOAD)) {
        places.add(entry.evaluator.value(step.address()));
      }
    }
    for (int level = 0; level < array.rowLevels(); level++) {
      for (List<Long> row : rows(touched(array), level + 1)) {
        places.add(
            placement.start(array, row.subList(0, level))
                + row.get(level) * Placement.POINTER_SIZE);
      }
    }
    return places.stream().map(place -> new Span(place, place + Placement.POINTER_SIZE)).toList();
  }

  private IslSet touched(ScopArray array) {
    return instances.fixed(array.elementsTouchedBy(guard.statements()));
  }

  private static List<List<Long>> rows(IslSet elements, int levels) {
    return elements.projectOut(levels, elements.dimensions() - levels).points(Trial.MOST_INSTANCES);
  }

  private static IslSet startingWith(List<Long> row, int dimensions) {
    return IslSet.parse("{ " + row + " }").addDimensions(dimensions - row.size());
  }
}

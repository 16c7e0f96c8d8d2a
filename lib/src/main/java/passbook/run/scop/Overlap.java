package passbook.run.scop;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import passbook.ir.IrArgument;
import passbook.ir.IrGlobal;
import passbook.ir.IrInstruction;
import passbook.ir.IrOpcode;
import passbook.ir.IrType;
import passbook.ir.IrValue;
import passbook.scop.Scop;
import passbook.scop.ScopArray;
import passbook.source.Internal;

/** An input in which one array, or its second row, starts some elements into another. */
@Internal
public record Overlap(ScopArray moved, ScopArray fixed, int elements) {
  /** At the last distance, small arrays lie side by side. */
  private static final List<Integer> DISTANCES = List.of(0, 1, 3);

  /** Those that a caller could bring about. It does not ask the guard, which is under test. */
  public static List<Overlap> allIn(Scop scop) {
    List<ScopArray> arrays =
        scop.arrays().stream()
            .filter(array -> !array.isScalar() && !array.isScratch())
            .filter(array -> array.hasRows() || isShared(array.base()))
            .toList();
    List<ScopArray> places = Stream.concat(arrays.stream(), holdersOfSizes(scop, arrays)).toList();
    List<Overlap> overlaps = new ArrayList<>();
    for (int distance : DISTANCES) {
      for (ScopArray moved : arrays) {
        for (ScopArray fixed : places) {
          boolean isMirror =
              distance == 0
                  && !moved.hasRows()
                  && isInput(fixed.base())
                  && arrays.indexOf(fixed) > arrays.indexOf(moved);
          if (isPossible(moved, fixed, distance)
              && !isMirror
              && (isWritten(moved, scop) || isWritten(fixed, scop))) {
            overlaps.add(new Overlap(moved, fixed, distance));
          }
        }
      }
    }
    return overlaps;
  }

  /** A structure that only gives sizes is no array of the model, but a store may still reach it. */
  private static Stream<ScopArray> holdersOfSizes(Scop scop, List<ScopArray> arrays) {
    return scop.guard().steadyLoads().stream()
        .map(
            load ->
                load.address() instanceof IrInstruction member && member.is(IrOpcode.GETELEMENTPTR)
                    ? member.operand(0)
                    : load.address())
        .filter(base -> base.isNamed() && isShared(base))
        .filter(base -> arrays.stream().noneMatch(array -> array.base().equals(base)))
        .distinct()
        .map(
            base ->
                new ScopArray(
                    base.name(),
                    ScopArray.Kind.ARRAY,
                    base,
                    IrType.I32,
                    Integer.BYTES,
                    List.of("*")));
  }

  /** Java's arrays have types, and are the same or disjoint. */
  private static boolean isPossible(ScopArray moved, ScopArray fixed, int distance) {
    if (moved.base() instanceof IrArgument one
        && fixed.base() instanceof IrArgument other
        && one.javaContents().isPresent()
        && (distance > 0
            || one.isNoAlias()
            || other.isNoAlias()
            || !one.javaContents().equals(other.javaContents()))) {
      return false;
    }
    return moved.hasRows() || (!moved.equals(fixed) && !fixed.hasRows() && isInput(moved.base()));
  }

  private static boolean isShared(IrValue base) {
    return base instanceof IrGlobal || isInput(base);
  }

  private static boolean isInput(IrValue base) {
    return (base instanceof IrArgument argument && !argument.isNoAlias())
        || (base instanceof IrInstruction load && load.is(IrOpcode.LOAD));
  }

  private static boolean isWritten(ScopArray array, Scop scop) {
    return scop.statements().stream()
        .flatMap(statement -> statement.accesses().stream())
        .anyMatch(access -> access.isWrite() && access.array().equals(array));
  }

  /** As in C: {@code B = A + 1}. */
  @Override
  public String toString() {
    String row = moved.hasRows() ? "[0]".repeat(moved.rowLevels() - 1) + "[1]" : "";
    return moved.label()
        + row
        + " = "
        + fixed.label()
        + "[0]".repeat(fixed.rowLevels())
        + (elements == 0 ? "" : " + " + elements);
  }
}

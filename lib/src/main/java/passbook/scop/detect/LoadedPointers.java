package passbook.scop.detect;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import passbook.ir.IrArgument;
import passbook.ir.IrBlock;
import passbook.ir.IrFlag;
import passbook.ir.IrInstruction;
import passbook.ir.IrOpcode;
import passbook.ir.IrValue;
import passbook.scop.scev.Effects;
import passbook.scop.scev.ScalarEvolution;
import passbook.scop.scev.Scev;

/**
 * The pointers that a region loads only to reach elements through them. Such a load is part of an
 * address, and no access.
 *
 * <p>One whose place changes is a row, as in {@code double **A} or Java's {@code a[i][j]}, and that
 * place is one more subscript. One whose place is fixed, as {@code v->data}, is an array's base.
 * The guard sees to it that none is overwritten, and that the rows of what is written are distinct.
 */
final class LoadedPointers {
  /** An array, and the subscripts that lead to one of its rows. */
  record Path(IrValue array, List<Scev> rows) {}

  private final ScalarEvolution evolution;

  /** For each load, the pointer that its own address is an offset from. */
  private final Map<IrValue, IrValue> sources = new HashMap<>();

  /** For each load from a fixed place, the first load from there. */
  private final Map<IrValue, IrValue> firsts = new HashMap<>();

  private final Set<IrValue> tablesOfRows = new HashSet<>();

  LoadedPointers(Region region, ScalarEvolution evolution, Predicate<Scev> isInvariant) {
    this.evolution = evolution;
    List<IrInstruction> pointerAccesses =
        region.instructions().stream()
            .filter(each -> Effects.isLoadOrStore(each) && !evolution.isSteady(each))
            .filter(each -> ArrayReference.value(each).type().isPointer())
            .toList();
    if (pointerAccesses.stream().anyMatch(each -> each.is(IrOpcode.STORE))) {
      return;
    }
    Map<List<Object>, IrValue> byPlace = new HashMap<>();
    for (IrInstruction load : pointerAccesses) {
      IrValue source = ScalarEvolution.base(evolution.of(load.address())).orElse(load);
      if ((region.defines(source) && !contains(source)) || !isOnlyFollowed(load, region)) {
        continue;
      }
      sources.put(load, source);
      Scev offset = offset(load, load.block());
      if (isInvariant.test(offset) && !isJavaArray(source)) {
        firsts.put(load, byPlace.computeIfAbsent(List.of(first(source), offset), unused -> load));
      } else {
        tablesOfRows.add(first(source));
      }
    }
  }

  /** Whether a value is such a load, or {@link SteadyLoads steady}, and so no access. */
  boolean contains(IrValue value) {
    return sources.containsKey(value) || evolution.isSteady(value);
  }

  /** Where a pointer leads, as a block sees it. Any but a loaded one is an array by itself. */
  Path path(IrValue pointer, IrInstruction access) {
    Deque<IrInstruction> loads = new ArrayDeque<>();
    IrValue array = pointer;
    for (; sources.containsKey(array); array = requireNonNull(sources.get(array))) {
      loads.push((IrInstruction) array);
    }
    List<Scev> rows = new ArrayList<>();
    for (IrInstruction load : loads) {
      if (tablesOfRows.contains(array)) {
        rows.add(subscript(load, access));
      } else {
        array = first(load);
      }
    }
    return new Path(array, rows);
  }

  private Scev subscript(IrInstruction load, IrInstruction access) {
    long size = load.block().function().layout().sizeOf(load.type());
    Scev offset = offset(load, access.block());
    Scev subscript = ArrayShape.quotient(offset, BigInteger.valueOf(size));
    if (!subscript.times(size).equals(offset)) {
      throw new Rejected(
          Rejection.Reason.BASE_ADDRESS, access, load.reference() + " is not a whole pointer");
    }
    return subscript;
  }

  private Scev offset(IrInstruction load, IrBlock scope) {
    return evolution
        .at(load.address(), scope)
        .minus(evolution.unknown(requireNonNull(sources.get(load))));
  }

  private IrValue first(IrValue pointer) {
    return firsts.getOrDefault(pointer, pointer);
  }

  private static boolean isJavaArray(IrValue pointer) {
    return pointer instanceof IrArgument argument && argument.javaContents().isPresent();
  }

  /** Whether it and all that is derived from it serve as addresses in the region, and no more. */
  private boolean isOnlyFollowed(IrInstruction load, Region region) {
    Set<IrInstruction> derived = new HashSet<>(Set.of(load));
    Deque<IrInstruction> pending = new ArrayDeque<>(derived);
    while (!pending.isEmpty()) {
      for (IrInstruction user : pending.pop().users()) {
        if (Effects.isHint(user)
            || (region.defines(user) && (Effects.isLoadOrStore(user) || Effects.isBulk(user)))) {
          continue;
        }
        if (!region.defines(user)
            || !user.type().isPointer()
            || !ScalarEvolution.base(evolution.of(user)).filter(load::equals).isPresent()) {
          return false;
        } else if (derived.add(user)) {
          pending.push(user);
        }
      }
    }
    return !load.has(IrFlag.VOLATILE);
  }
}

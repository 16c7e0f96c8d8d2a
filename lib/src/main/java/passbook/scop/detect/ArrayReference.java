package passbook.scop.detect;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import passbook.ir.IrInstruction;
import passbook.ir.IrLayout;
import passbook.ir.IrOpcode;
import passbook.ir.IrType;
import passbook.ir.IrValue;
import passbook.scop.scev.Effects;
import passbook.scop.scev.ScalarEvolution;
import passbook.scop.scev.Scev;
import passbook.scop.scev.Unwrapped;
import passbook.source.Internal;

/**
 * The place that a load, store, memset or memcpy touches, as the instruction itself spells it.
 *
 * @param subscripts in elements, outermost first; but a single one is an offset in bytes
 * @param innerSizes one for each subscript after the first
 * @param length the bytes that a memset or memcpy covers; null for a load or store
 * @param limits what the subscripts take for granted
 * @param rows the subscripts ahead of those, each of which picks a pointer to a row
 */
@Internal
public record ArrayReference(
    IrValue base,
    boolean isWrite,
    IrType type,
    List<Scev> subscripts,
    List<Scev> innerSizes,
    @Nullable Scev length,
    List<Unwrapped.Limit> limits,
    List<Scev> rows) {
  /** The references of an instruction: none, one, or two for a copy. */
  public static List<ArrayReference> of(IrInstruction instruction, Candidate candidate) {
    LoadedPointers pointers = candidate.affinity().pointers();
    if (pointers.contains(instruction)) {
      return List.of();
    }
    return fromLastPointer(instruction, candidate).stream()
        .map(reference -> reference.behind(pointers.path(reference.base, instruction)))
        .toList();
  }

  private ArrayReference behind(LoadedPointers.Path path) {
    return new ArrayReference(
        path.array(), isWrite, type, subscripts, innerSizes, length, limits, path.rows());
  }

  private static List<ArrayReference> fromLastPointer(
      IrInstruction instruction, Candidate candidate) {
    if (Effects.isLoadOrStore(instruction)) {
      return List.of(
          of(instruction, instruction.address(), instruction.is(IrOpcode.STORE), candidate));
    }
    int addresses = instruction.isMemoryCopy() ? 2 : instruction.isMemset() ? 1 : 0;
    return IntStream.range(0, addresses)
        .filter(
            position ->
                ScalarEvolution.base(
                        candidate
                            .evolution()
                            .at(instruction.operand(position), instruction.block()))
                    .isPresent())
        .mapToObj(
            position -> of(instruction, instruction.operand(position), position == 0, candidate))
        .toList();
  }

  /** What a load gives, or a store takes. */
  public static IrValue value(IrInstruction access) {
    return access.is(IrOpcode.STORE) ? access.operand(0) : access;
  }

  private static ArrayReference of(
      IrInstruction access, IrValue pointer, boolean isWrite, Candidate candidate) {
    boolean isBulk = Effects.isBulk(access);
    Scev address = candidate.evolution().at(pointer, access.block());
    IrValue base = ScalarEvolution.base(address).orElseThrow();
    ArrayShape shape = candidate.shapes().get(base);
    Optional<Unwrapped> unwrapped =
        shape != null
            ? shape.reading().of(pointer, access.block(), candidate.affinity())
            : Optional.empty();
    Scev offset =
        unwrapped
            .map(Unwrapped::address)
            .orElse(address)
            .minus(candidate.evolution().unknown(base));
    ArrayReference flat =
        new ArrayReference(
            base,
            isWrite,
            isBulk
                ? new IrType.Int(Byte.SIZE * (shape == null ? 1 : (int) shape.elementSize()))
                : value(access).type(),
            List.of(offset),
            List.of(),
            isBulk ? candidate.evolution().at(access.operand(2), access.block()) : null,
            unwrapped.map(Unwrapped::limits).orElse(List.of()),
            List.of());
    if (shape == null) {
      return isBulk
          ? flat
          : flat.withFixedSizes(access, candidate)
              .or(() -> flat.withSplitSizes(access, candidate))
              .orElse(flat);
    } else if (shape.elementSize() != access.block().function().layout().sizeOf(flat.type)) {
      throw new Rejected(
          Rejection.Reason.ARRAY_SHAPE,
          access,
          base.reference() + " has parametric sizes, and elements of several widths");
    }
    return flat.with(shape.subscripts(offset).orElseThrow(), shape.innerSizes());
  }

  /** Reads subscripts and sizes off a single {@code getelementptr} into nested array types. */
  private Optional<ArrayReference> withFixedSizes(IrInstruction access, Candidate candidate) {
    if (!(withoutCast(access.address()) instanceof IrInstruction address)
        || !address.is(IrOpcode.GETELEMENTPTR)
        || address.operands().size() < 3
        || !withoutCast(address.operand(0)).equals(base)) {
      return Optional.empty();
    }
    List<Scev> indices =
        new ArrayList<>(
            address.operands().stream()
                .skip(1)
                .map(index -> candidate.evolution().at(index, access.block()))
                .toList());
    List<Scev> sizes = new ArrayList<>();
    IrType element = address.elementType();
    while (sizes.size() < indices.size() - 1 && element instanceof IrType.Array array) {
      sizes.add(Scev.constant(Long.SIZE, array.length()));
      element = array.element();
    }
    IrLayout layout = access.block().function().layout();
    if (sizes.size() < indices.size() - 1 || layout.sizeOf(element) != layout.sizeOf(type)) {
      return Optional.empty();
    } else if (indices.get(0).isZero()) {
      indices.remove(0);
      sizes.remove(0);
    }
    return !sizes.isEmpty()
            && sizes.stream().noneMatch(Scev::isZero)
            && indices.stream()
                .allMatch(index -> candidate.affinity().isAffine(index, access.block()))
        ? Optional.of(with(indices, sizes))
        : Optional.empty();
  }

  private Optional<ArrayReference> withSplitSizes(IrInstruction access, Candidate candidate) {
    return SplitAddress.of(access, base, subscripts.get(0), candidate.evolution())
        .map(split -> with(split.subscripts(), split.innerSizes()));
  }

  private ArrayReference with(List<Scev> indices, List<Scev> sizes) {
    return new ArrayReference(base, isWrite, type, indices, sizes, length, limits, rows);
  }

  private static IrValue withoutCast(IrValue pointer) {
    return pointer instanceof IrInstruction cast && cast.is(IrOpcode.BITCAST)
        ? cast.operand(0)
        : pointer;
  }
}

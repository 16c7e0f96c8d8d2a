package passbook.scop.detect;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import passbook.ir.IrConstant;
import passbook.ir.IrInstruction;
import passbook.ir.IrOpcode;
import passbook.ir.IrType;
import passbook.ir.IrValue;
import passbook.scop.detect.ArrayShape.Reading;
import passbook.scop.detect.Rejection.Reason;
import passbook.scop.scev.Atom;
import passbook.scop.scev.Effects;
import passbook.scop.scev.ScalarEvolution;
import passbook.scop.scev.Scev;
import passbook.scop.scev.Unwrapped;

/** The rules for a region's memory accesses: a fixed base, and subscripts that are affine. */
final class AccessCheck {
  private record Use(IrInstruction instruction, IrValue pointer, Scev offset, long size) {}

  private final Region region;
  private final ScalarEvolution evolution;
  private final Affinity affinity;
  private final Map<IrValue, List<Use>> uses = new LinkedHashMap<>();

  AccessCheck(Region region, ScalarEvolution evolution, Affinity affinity) {
    this.region = region;
    this.evolution = evolution;
    this.affinity = affinity;
  }

  void check(IrInstruction instruction) {
    if (Effects.isLoadOrStore(instruction) && !affinity.pointers().contains(instruction)) {
      IrType type = ArrayReference.value(instruction).type();
      long size = instruction.block().function().layout().sizeOf(type);
      if (size <= 0) {
        throw new Rejected(
            Reason.INSTRUCTION, instruction, "an access of type " + type + " has no size");
      }
      check(instruction, instruction.address(), size);
    } else if (Effects.isBulk(instruction)) {
      for (IrValue address :
          instruction.operands().subList(0, instruction.isMemoryCopy() ? 2 : 1)) {
        if (!evolution.of(address).isZero()) {
          check(instruction, address, 1);
        }
      }
      if (!affinity.isAffine(
          evolution.at(instruction.operand(2), instruction.block()), instruction.block())) {
        throw notAffine(instruction, "the length");
      }
    }
  }

  private Use check(IrInstruction access, IrValue pointer, long size) {
    Scev address = evolution.at(pointer, access.block());
    IrValue base =
        ScalarEvolution.base(address)
            .filter(
                found ->
                    !(found instanceof IrConstant.Undefined)
                        && !(found instanceof IrInstruction cast && cast.is(IrOpcode.INTTOPTR)))
            .orElseThrow(
                () ->
                    new Rejected(
                        Reason.BASE_ADDRESS,
                        access,
                        "the address " + pointer.reference() + " lies in no known array"));
    LoadedPointers.Path path = affinity.pointers().path(base, access);
    if (!path.rows().stream().allMatch(row -> affinity.isAffine(row, access.block()))) {
      throw notAffine(access, "the row of " + path.array().reference());
    } else if (region.defines(base) && !affinity.pointers().contains(base)) {
      throw new Rejected(
          Reason.BASE_ADDRESS,
          access,
          "the base address " + base.reference() + " may change inside the region");
    }
    Use use = new Use(access, pointer, address.minus(evolution.unknown(base)), size);
    uses.computeIfAbsent(base, unused -> new ArrayList<>()).add(use);
    return use;
  }

  /** The shape of each array that has a non-affine offset, which must explain all its offsets. */
  Map<IrValue, ArrayShape> shapes() {
    Map<IrValue, ArrayShape> shapes = new HashMap<>();
    uses.forEach(
        (base, all) -> {
          Optional<Use> awkward = all.stream().filter(use -> !isAffine(use)).findFirst();
          if (awkward.isPresent()) {
            shapes.put(
                base,
                readings(all).stream()
                    .flatMap(
                        reading ->
                            shape(
                                all.stream().map(use -> read(use, base, reading)).toList(), reading)
                                .stream())
                    .findFirst()
                    .orElseThrow(
                        () ->
                            notAffine(
                                culprit(all).orElse(awkward.get()).instruction(),
                                "the subscript of " + base.reference())));
          }
        });
    return shapes;
  }

  /** As written, the hoisted product of {@code a[(h - 1) * w + x]} would pass for a column. */
  private static List<Reading> readings(List<Use> all) {
    boolean hidesProduct =
        all.stream()
            .anyMatch(
                use ->
                    use.offset()
                        .mentions(
                            atom -> atom.operands().stream().anyMatch(Unwrapped::hasProduct)));
    return hidesProduct
        ? List.of(Reading.UNWRAPPED, Reading.SUMS_OPENED, Reading.AS_WRITTEN)
        : List.of(Reading.values());
  }

  private Optional<ArrayShape> shape(List<Use> all, Reading reading) {
    Optional<ArrayShape> shape =
        guess(all, reading).filter(found -> all.stream().allMatch(use -> explains(found, use)));
    shape.ifPresent(found -> all.forEach(use -> checkRows(found, use)));
    return shape;
  }

  private Optional<ArrayShape> guess(List<Use> all, Reading reading) {
    long elementSize =
        all.stream()
            .filter(use -> !Effects.isBulk(use.instruction()))
            .mapToLong(Use::size)
            .min()
            .orElse(1);
    return ArrayShape.guess(all.stream().map(Use::offset).toList(), elementSize, reading, affinity);
  }

  /** The first use that does not fit the shape that the others suggest. */
  private Optional<Use> culprit(List<Use> all) {
    return guess(all, Reading.AS_WRITTEN)
        .flatMap(shape -> all.stream().filter(use -> !explains(shape, use)).findFirst());
  }

  /** The use as it was, unless all that its unwrapped address assumes can be tested. */
  private Use read(Use use, IrValue base, Reading reading) {
    return reading
        .of(use.pointer(), use.instruction().block(), affinity)
        .map(found -> found.address().minus(evolution.unknown(base)))
        .map(offset -> new Use(use.instruction(), use.pointer(), offset, use.size()))
        .orElse(use);
  }

  private boolean explains(ArrayShape shape, Use use) {
    return shape
        .subscripts(use.offset())
        .filter(
            subscripts ->
                Stream.concat(subscripts.stream(), shape.innerSizes().stream())
                    .allMatch(each -> affinity.isAffine(each, use.instruction().block())))
        .isPresent();
  }

  /** A loop that clears a whole matrix would stay in its row only if there were no other. */
  private void checkRows(ArrayShape shape, Use use) {
    IrInstruction access = use.instruction();
    int last = shape.innerSizes().size();
    Scev column = shape.subscripts(use.offset()).orElseThrow().get(last);
    Stream<Scev> counts =
        region.loopsAround(access.block()).stream()
            .filter(loop -> !column.step(loop).isZero())
            .map(
                loop ->
                    evolution.at(
                        Scev.of(column.bits(), new Atom.Counter(loop)),
                        loop.exits().iterator().next()));
    Stream<Scev> length =
        Effects.isBulk(access)
            ? Stream.of(evolution.at(access.operand(2), access.block()))
            : Stream.empty();
    if (!Unwrapped.hasProduct(shape.innerSizes().get(last - 1))
        && Stream.concat(counts, length).anyMatch(Unwrapped::hasProduct)) {
      throw new Rejected(
          Reason.ARRAY_SHAPE,
          access,
          "'" + access + "' runs across the rows that its array has elsewhere");
    }
  }

  private boolean isAffine(Use use) {
    return affinity.isAffine(use.offset(), use.instruction().block());
  }

  private static Rejected notAffine(IrInstruction access, String what) {
    return new Rejected(
        Reason.NON_AFFINE_ACCESS, access, what + " in '" + access + "' is not affine");
  }
}

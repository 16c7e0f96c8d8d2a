package passbook.scop.scev;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import passbook.ir.IrConstant;
import passbook.ir.IrFlag;
import passbook.ir.IrInstruction;
import passbook.ir.IrLayout;
import passbook.ir.IrOpcode;
import passbook.ir.IrOperation;
import passbook.ir.IrPredicate;
import passbook.ir.IrType;
import passbook.ir.IrValue;
import passbook.scop.scev.Atom.Operator;
import passbook.source.Spelling;

/** The formula for each kind of operation other than a PHI, from those of its operands. */
final class ScevOperations {
  private static final Pattern EXTREMUM = Pattern.compile("llvm\\.([su]min|[su]max|abs)\\.i\\d+");

  private final ScalarEvolution evolution;
  private final ScevAlgebra algebra;
  private final Promises promises;
  private final IrLayout layout;

  ScevOperations(ScalarEvolution evolution, ScevAlgebra algebra, IrLayout layout) {
    this.evolution = evolution;
    this.algebra = algebra;
    this.promises = new Promises(algebra);
    this.layout = layout;
  }

  Optional<Scev> apply(IrInstruction instruction, int bits) {
    if (instruction.is(IrOpcode.CALL)) {
      return intrinsic(instruction);
    }
    Optional<Scev> result = apply(instruction.operation(), instruction.operands(), bits);
    if (result.isPresent() && !instruction.operation().flags().isEmpty()) {
      promises.keep(
          instruction, instruction.operands().stream().map(evolution::of).toList(), result.get());
    }
    return result;
  }

  Optional<Scev> apply(IrOperation operation, List<IrValue> operands, int bits) {
    IrOpcode opcode = operation.opcode();
    if (!operands.stream().allMatch(ScalarEvolution::handles)) {
      return Optional.empty();
    } else if (opcode.isCast()) {
      return cast(opcode, evolution.of(operands.get(0)), bits);
    } else if (opcode.isBinary()) {
      return binary(operation, evolution.of(operands.get(0)), evolution.of(operands.get(1)));
    } else if (opcode == IrOpcode.GETELEMENTPTR) {
      return offset(requireNonNull(operation.elementType()), operands, bits, evolution::of)
          .map(evolution.of(operands.get(0))::plus);
    }
    return opcode == IrOpcode.SELECT
        ? select(operands.get(0), operands.get(1), operands.get(2))
        : Optional.empty();
  }

  private Optional<Scev> cast(IrOpcode opcode, Scev operand, int bits) {
    return switch (opcode) {
      case TRUNC, SEXT, BITCAST -> Optional.of(algebra.signedResize(operand, bits));
      case ZEXT -> Optional.of(algebra.unsignedResize(operand, bits));
      case PTRTOINT -> Optional.of(algebra.unsignedResize(asInteger(operand), bits));
      default -> Optional.empty();
    };
  }

  /** Wraps the base of an address, so that it is never taken for the base of another. */
  private Scev asInteger(Scev address) {
    return ScalarEvolution.base(address)
        .map(evolution::unknown)
        .map(
            base ->
                address
                    .minus(base)
                    .plus(algebra.apply(Operator.PTRTOINT, List.of(base), base.bits())))
        .orElse(address);
  }

  Optional<Scev> binary(IrOperation operation, Scev left, Scev right) {
    return switch (operation.opcode()) {
      case ADD -> Optional.of(left.plus(right));
      case SUB -> Optional.of(left.minus(right));
      case MUL -> Optional.of(left.times(right));
      case UDIV -> Optional.of(algebra.divide(left, right));
      case UREM -> Optional.of(algebra.remainder(left, right));
      case SDIV ->
          areNonNegative(left, right) ? Optional.of(algebra.divide(left, right)) : Optional.empty();
      case SREM ->
          areNonNegative(left, right)
              ? Optional.of(algebra.remainder(left, right))
              : Optional.empty();
      case SHL -> powerOfTwo(right).map(left::times);
      case LSHR -> powerOfTwo(right).map(power -> algebra.divide(left, power));
      case ASHR ->
          powerOfTwo(right).flatMap(power -> exactShift(left, right.constant().intValue()));
      case AND -> right.isConstant() ? mask(left, right.unsignedConstant()) : Optional.empty();
      case OR -> or(operation, left, right);
      case XOR -> xor(left, right);
      default -> Optional.empty();
    };
  }

  private boolean areNonNegative(Scev left, Scev right) {
    return algebra.range(left).isNonNegative() && algebra.range(right).isNonNegative();
  }

  /** Without a carry it is a sum. Filling low bits that are always zero cannot make that wrap. */
  private Optional<Scev> or(IrOperation operation, Scev left, Scev right) {
    boolean fillsZeros =
        right.isConstant() && right.unsignedConstant().bitLength() <= left.trailingZeros();
    if (fillsZeros && algebra.hasNoSignedWrap(left)) {
      algebra.promiseNoSignedWrap(left.plus(right));
    }
    return Optional.of(left.plus(right))
        .filter(sum -> fillsZeros || operation.has(IrFlag.DISJOINT));
  }

  /** Flipping all the low bits of a value puts {@code ones - low} in the place of {@code low}. */
  private Optional<Scev> xor(Scev value, Scev ones) {
    if (ones.plus(1).isZero()) {
      return Optional.of(ones.minus(value));
    }
    return ones.isConstant() && ones.unsignedConstant().testBit(0)
        ? mask(value, ones.unsignedConstant()).map(low -> value.plus(ones).minus(low.times(2)))
        : Optional.empty();
  }

  private static Optional<Scev> powerOfTwo(Scev exponent) {
    return exponent.isConstant()
            && exponent.unsignedConstant().compareTo(BigInteger.valueOf(exponent.bits())) < 0
        ? Optional.of(
            Scev.constant(
                exponent.bits(), BigInteger.ONE.shiftLeft(exponent.unsignedConstant().intValue())))
        : Optional.empty();
  }

  /** Shifting left and back again is how LLVM writes a sign extension of the low bits. */
  private Optional<Scev> exactShift(Scev shifted, int distance) {
    if (shifted.trailingZeros() < distance) {
      return Optional.empty();
    }
    Scev back =
        new Scev(
            shifted.bits(),
            shifted.terms().stream()
                .map(term -> new Scev.Term(term.coefficient().shiftRight(distance), term.factors()))
                .toList());
    return Optional.of(
        algebra.signedResize(
            algebra.signedResize(back, shifted.bits() - distance), shifted.bits()));
  }

  /** A mask with one run of ones picks a field. */
  private Optional<Scev> mask(Scev value, BigInteger mask) {
    if (mask.signum() == 0) {
      return Optional.of(value.times(0));
    } else if (mask.getLowestSetBit() + mask.bitCount() != mask.bitLength()) {
      return Optional.empty();
    }
    Scev unit = Scev.constant(value.bits(), BigInteger.ONE.shiftLeft(mask.getLowestSetBit()));
    Scev field = algebra.unsignedResize(algebra.divide(value, unit), mask.bitCount());
    return Optional.of(algebra.unsignedResize(field, value.bits()).times(unit));
  }

  /** The bytes that a {@code getelementptr} adds to its first operand. */
  Optional<Scev> offset(
      IrType source, List<IrValue> operands, int bits, Function<IrValue, Scev> indices) {
    Scev offset = Scev.constant(bits, 0);
    IrType type = new IrType.Array(0, source);
    for (IrValue operand : operands.subList(1, operands.size())) {
      if (type instanceof IrType.Struct struct && operand instanceof IrConstant.Int field) {
        offset = offset.plus(layout.offsetOf(struct, field.value().intValue()));
        type = struct.fields().get(field.value().intValue());
      } else if (type instanceof IrType.Array array) {
        type = array.element();
        Scev index = algebra.signedResize(indices.apply(operand), bits);
        offset = offset.plus(index.times(layout.sizeOf(type)));
      } else {
        return Optional.empty();
      }
    }
    return Optional.of(offset);
  }

  /** Recognises {@code a < b ? a + x : b + x} as a minimum, and its mirror as a maximum. */
  Optional<Scev> select(IrValue condition, IrValue ifTrue, IrValue ifFalse) {
    if (condition instanceof IrConstant.Int constant) {
      return Optional.of(evolution.of(constant.value().signum() != 0 ? ifTrue : ifFalse));
    }
    if (condition instanceof IrInstruction bit
        && bit.is(IrOpcode.TRUNC)
        && ifTrue.type().isInteger()) {
      // LLVM writes (t & 1) * n as a choice between n and 0.
      Scev otherwise = evolution.of(ifFalse);
      Scev factor = algebra.unsignedResize(evolution.of(bit), otherwise.bits());
      return Optional.of(otherwise.plus(factor.times(evolution.of(ifTrue).minus(otherwise))));
    }
    if (!(condition instanceof IrInstruction compare)
        || !compare.is(IrOpcode.ICMP)
        || !ifTrue.type().isInteger()
        || !compare.operand(0).type().isInteger()) {
      return Optional.empty();
    }
    ScevCondition test =
        new ScevCondition(
                compare.predicate(),
                evolution.of(compare.operand(0)),
                evolution.of(compare.operand(1)))
            .ascending();
    Scev taken = evolution.of(ifTrue);
    Scev otherwise = evolution.of(ifFalse);
    if (test.isEquality()) {
      return Optional.empty();
    } else if (test.left().bits() > taken.bits()) {
      return narrowedExtremum(test, taken, otherwise);
    }
    Operator extension = test.isUnsigned() ? Operator.ZEXT : Operator.SEXT;
    Scev small = algebra.apply(extension, List.of(test.left()), taken.bits());
    Scev large = algebra.apply(extension, List.of(test.right()), taken.bits());
    if (taken.minus(small).equals(otherwise.minus(large))) {
      return Optional.of(
          algebra
              .extremum(test.isUnsigned() ? Operator.UMIN : Operator.SMIN, small, large)
              .plus(taken.minus(small)));
    } else if (taken.minus(large).equals(otherwise.minus(small))) {
      return Optional.of(
          algebra
              .extremum(test.isUnsigned() ? Operator.UMAX : Operator.SMAX, small, large)
              .plus(taken.minus(large)));
    }
    return Optional.empty();
  }

  /**
   * What {@code if (n > 0) do p += 3; while (++i < n);} leaves: {@code p + 3 * max(n, 0)}. Only for
   * a walk that an outer loop carries on is this of use.
   */
  Optional<Scev> afterGuardedLoop(IrValue condition, Scev ifTrue, Scev ifFalse) {
    if (!(condition instanceof IrInstruction test)
        || !comparesWithZero(test, Set.of(IrPredicate.SGT, IrPredicate.NE, IrPredicate.EQ))) {
      return Optional.empty();
    }
    Scev skipped = test.predicate() == IrPredicate.EQ ? ifTrue : ifFalse;
    if (!skipped.mentions(atom -> Scev.home(atom).filter(Loop::isHeader).isPresent())) {
      return Optional.empty();
    }
    int bits = skipped.bits();
    Scev distance = ifTrue.plus(ifFalse).minus(skipped.times(2));
    Scev count = evolution.of(test.operand(0));
    Scev turns =
        test.predicate() == IrPredicate.SGT
            ? algebra.signedResize(algebra.extremum(Operator.SMAX, count, count.times(0)), bits)
            : algebra.unsignedResize(count, bits);
    List<Scev> spellings =
        List.of(
            algebra.unsignedResize(count.plus(-1), bits).plus(1),
            algebra.unsignedResize(count, bits));
    return factor(distance, spellings).map(step -> skipped.plus(step.times(turns)));
  }

  /**
   * On the edge that skips a loop because {@code j == 0}, LLVM drops the j of {@code i * n + j}.
   */
  Optional<Scev> generalCase(IrValue condition, Scev ifTrue, Scev ifFalse) {
    if (!(condition instanceof IrInstruction test)
        || !comparesWithZero(test, Set.of(IrPredicate.NE, IrPredicate.EQ))) {
      return Optional.empty();
    }
    Scev zero = algebra.signedResize(evolution.of(test.operand(0)), ifTrue.bits());
    return factor(ifTrue.minus(ifFalse), List.of(zero))
        .map(unused -> test.predicate() == IrPredicate.EQ ? ifFalse : ifTrue);
  }

  private boolean comparesWithZero(IrInstruction test, Set<IrPredicate> predicates) {
    return test.is(IrOpcode.ICMP)
        && predicates.contains(test.predicate())
        && test.operand(0).type().isInteger()
        && evolution.of(test.operand(1)).isZero();
  }

  /** The constant by which a value is a multiple of one of some others. */
  private static Optional<Scev> factor(Scev multiple, List<Scev> units) {
    return multiple.terms().stream()
        .map(term -> Scev.constant(multiple.bits(), term.coefficient()))
        .filter(factor -> units.stream().map(factor::times).anyMatch(multiple::equals))
        .findFirst();
  }

  /** Widening a counter widens the comparison of {@code min(i, n)}, but not its result. */
  private Optional<Scev> narrowedExtremum(ScevCondition test, Scev taken, Scev otherwise) {
    List<Scev> sides =
        List.of(
            algebra.signedResize(test.left(), taken.bits()),
            algebra.signedResize(test.right(), taken.bits()));
    boolean isMinimum = sides.equals(List.of(taken, otherwise));
    if (test.isUnsigned() || !(isMinimum || sides.equals(List.of(otherwise, taken)))) {
      return Optional.empty();
    }
    Operator operator = isMinimum ? Operator.SMIN : Operator.SMAX;
    return Optional.of(
        algebra.signedResize(algebra.extremum(operator, test.left(), test.right()), taken.bits()));
  }

  private Optional<Scev> intrinsic(IrInstruction call) {
    Matcher name = EXTREMUM.matcher(call.calleeName());
    if (!name.matches()
        || call.arguments().size() != 2
        || !call.arguments().stream().allMatch(argument -> argument.type().isInteger())
        || !call.type().equals(call.operand(0).type())) {
      return Optional.empty();
    }
    Scev first = evolution.of(call.operand(0));
    return Optional.of(
        Spelling.find(Operator.class, name.group(1))
            .map(operator -> algebra.extremum(operator, first, evolution.of(call.operand(1))))
            .orElseGet(() -> algebra.extremum(Operator.SMAX, first, first.times(-1))));
  }
}

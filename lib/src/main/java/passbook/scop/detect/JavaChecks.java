package passbook.scop.detect;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import passbook.ir.IrInstruction;
import passbook.ir.IrOpcode;
import passbook.ir.IrValue;
import passbook.ir.JavaCheck;
import passbook.scop.scev.ScalarEvolution;
import passbook.scop.scev.Scev;
import passbook.scop.scev.Unwrapped;
import passbook.source.Internal;

/** The rule for a {@link JavaCheck}: a guard must be able to tell beforehand that it passes. */
@Internal
public record JavaChecks(ScalarEvolution evolution, Affinity affinity) {
  /** An index as affine subscripts, with a size for each after the first. */
  public record Index(List<Scev> subscripts, List<Scev> sizes, List<Unwrapped.Limit> limits) {}

  void examine(IrInstruction check, JavaCheck kind) {
    if (kind == JavaCheck.IN_BOUNDS && index(check).isEmpty()) {
      throw new Rejected(
          Rejection.Reason.NON_AFFINE_ACCESS,
          check,
          "the subscript " + check.operand(0).reference() + " is not affine");
    } else if (kind == JavaCheck.HOLDS && !isAffineComparison(check.operand(0))) {
      throw new Rejected(
          Rejection.Reason.INSTRUCTION,
          check,
          "it throws unless "
              + check.operand(0).reference()
              + ", which cannot be told before the loops run");
    }
  }

  /** Whether a condition compares two affine values. */
  public boolean isAffineComparison(IrValue condition) {
    return condition instanceof IrInstruction test
        && test.is(IrOpcode.ICMP)
        && test.operands().stream()
            .allMatch(side -> affinity.isAffine(evolution.at(side, test.block()), test.block()));
  }

  /** The index of a bounds check; empty if it is not affine, even when delinearised. */
  public Optional<Index> index(IrInstruction check) {
    Scev index = evolution.at(check.operand(0), check.block());
    if (affinity.isAffine(index, check.block())) {
      return Optional.of(new Index(List.of(index), List.of(), List.of()));
    }
    return delinearised(index, List.of(), check)
        .or(
            () ->
                affinity
                    .unwrapped(check.operand(0), check.block())
                    .flatMap(wide -> delinearised(wide.address(), wide.limits(), check)));
  }

  private Optional<Index> delinearised(
      Scev index, List<Unwrapped.Limit> limits, IrInstruction check) {
    return ArrayShape.guess(List.of(index), 1, ArrayShape.Reading.AS_WRITTEN, affinity)
        .flatMap(
            shape -> shape.subscripts(index).map(all -> new Index(all, shape.innerSizes(), limits)))
        .filter(
            found ->
                Stream.concat(found.subscripts().stream(), found.sizes().stream())
                    .allMatch(part -> affinity.isAffine(part, check.block())));
  }
}

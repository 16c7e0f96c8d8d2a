package passbook.scop.scev;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import passbook.ir.IrFlag;
import passbook.ir.IrInstruction;
import passbook.ir.IrOpcode;

/**
 * Carries {@code nsw}, {@code nuw}, {@code disjoint} and {@code inbounds} over from an instruction
 * to its formula, which all instructions with that value share.
 *
 * <p>A flag speaks of one operation on the values that it is given, and those may have wrapped
 * already. So the formula gets the promise only if its operands have it, and if {@link Poison} says
 * that it holds everywhere. No other flag is used.
 */
final class Promises {
  private final ScevAlgebra algebra;

  Promises(ScevAlgebra algebra) {
    this.algebra = algebra;
  }

  /** For an instruction other than a PHI. */
  void keep(IrInstruction instruction, List<Scev> operands, Scev result) {
    if (instruction.has(IrFlag.INBOUNDS)) {
      Scev offset = result.minus(operands.get(0));
      if (inherits(offset, operands.subList(1, operands.size()), true)
          && Poison.isRuledOut(instruction, offset)) {
        algebra.promiseNoSignedWrap(offset);
      }
    } else if (instruction.opcode().isBinary() && Poison.isRuledOut(instruction, result)) {
      if (holds(instruction, operands, result, true)) {
        algebra.promiseNoSignedWrap(result);
      }
      if (holds(instruction, operands, result, false)) {
        algebra.promiseNoUnsignedWrap(result);
      }
    }
  }

  /** For a PHI to which each iteration adds the same step. */
  void keepForCounter(Scev recurrence, IrInstruction phi, IrInstruction increment, Loop loop) {
    if (increment.is(IrOpcode.ADD)
        && increment.operands().contains(phi)
        && recurrence.innermostLoop().equals(Optional.of(loop))) {
      promise(recurrence, increment);
      if (Poison.controlsLoop(increment, loop)) {
        promise(recurrence.plus(recurrence.step(loop)), increment);
      }
    }
  }

  private void promise(Scev recurrence, IrInstruction increment) {
    if (increment.has(IrFlag.NSW)) {
      algebra.promiseNoSignedWrap(recurrence);
    }
    if (increment.has(IrFlag.NUW)) {
      algebra.promiseNoUnsignedWrap(recurrence);
    }
  }

  /** A disjoint {@code or} is an addition with both flags. */
  private boolean holds(
      IrInstruction instruction, List<Scev> operands, Scev result, boolean signed) {
    return (instruction.has(signed ? IrFlag.NSW : IrFlag.NUW) || instruction.has(IrFlag.DISJOINT))
        && inherits(result, operands, signed)
        && hasExactCoefficients(instruction.opcode(), operands, result, signed);
  }

  /** What no loop changes may have wrapped, if it only goes into a recurrence's start or step. */
  private boolean inherits(Scev result, List<Scev> operands, boolean signed) {
    return operands.stream()
        .allMatch(
            operand ->
                result.innermostLoop().isPresent()
                    ? operand.innermostLoop().isEmpty() || neverWraps(operand, signed)
                    : operand.innermostLoop().isEmpty() && neverWraps(operand, signed));
  }

  private boolean neverWraps(Scev scev, boolean signed) {
    boolean isPlain =
        scev.isConstant() || (scev.asAtom().isPresent() && scev.innermostLoop().isEmpty());
    return signed
        ? algebra.hasNoSignedWrap(scev) || algebra.fits(scev)
        : algebra.hasNoUnsignedWrap(scev) || isPlain;
  }

  /** {@code sub nuw n, 1} is the formula {@code n + -1}, which as an unsigned sum does wrap. */
  private static boolean hasExactCoefficients(
      IrOpcode opcode, List<Scev> operands, Scev result, boolean signed) {
    int width = 2 * result.bits() + 1;
    Scev left = operands.get(0).widened(width, signed);
    Scev right = operands.get(1).widened(width, signed);
    Scev wide = result.widened(width, signed);
    return switch (opcode) {
      case ADD, OR -> wide.equals(left.plus(right));
      case SUB -> wide.equals(left.minus(right));
      case MUL -> wide.equals(left.times(right));
      case SHL ->
          wide.equals(
              left.times(
                  Scev.constant(width, BigInteger.ONE.shiftLeft(right.constant().intValue()))));
      default -> false;
    };
  }
}

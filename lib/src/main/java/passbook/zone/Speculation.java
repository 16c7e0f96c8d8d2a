package passbook.zone;

import java.math.BigInteger;
import passbook.ir.IrAttributes;
import passbook.ir.IrConstant;
import passbook.ir.IrInstruction;

/** Which instructions can run again elsewhere: those that touch no memory and cannot fail. */
final class Speculation {
  private Speculation() {}

  static boolean isSafe(IrInstruction instruction) {
    return switch (instruction.opcode()) {
      case PHI, ALLOCA, LOAD, STORE, OPAQUE, BR, SWITCH, RET, UNREACHABLE -> false;
      case UDIV, UREM -> divisor(instruction).signum() != 0;
      case SDIV, SREM ->
          divisor(instruction).signum() != 0
              && !divisor(instruction).equals(BigInteger.ONE.negate());
      case CALL -> {
        IrAttributes attributes = instruction.attributes();
        boolean isIntrinsic =
            instruction.callee().filter(callee -> callee.name().startsWith("llvm.")).isPresent();
        yield !attributes.mayRead()
            && !attributes.mayWrite()
            && (isIntrinsic || attributes.has("speculatable"));
      }
      default -> true;
    };
  }

  /** The divisor if it is constant; else zero, since it may be. */
  private static BigInteger divisor(IrInstruction division) {
    return division.operand(1) instanceof IrConstant.Int constant
        ? constant.value()
        : BigInteger.ZERO;
  }
}

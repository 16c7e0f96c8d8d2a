package passbook.zone.model;

import java.math.BigInteger;
import passbook.ir.IrConstant;
import passbook.ir.IrInstruction;
import passbook.ir.IrOpcode;

/** What an instruction may do besides computing its value. */
public final class SideEffects {
  private SideEffects() {}

  /** Whether it may read, write or allocate memory. */
  public static boolean touchesMemory(IrInstruction instruction) {
    return switch (instruction.opcode()) {
      case ALLOCA, LOAD, STORE, OPAQUE -> true;
      case CALL -> instruction.attributes().mayRead() || instruction.attributes().mayWrite();
      default -> false;
    };
  }

  /** Whether it may write memory, and is not a plain store. */
  public static boolean writesOtherThanByStore(IrInstruction instruction) {
    return instruction.is(IrOpcode.OPAQUE)
        || (instruction.is(IrOpcode.CALL) && instruction.attributes().mayWrite());
  }

  /** Whether it may trap, or go anywhere but on to the next instruction. */
  public static boolean mayNotContinue(IrInstruction instruction) {
    return switch (instruction.opcode()) {
      case OPAQUE, BR, SWITCH, RET, UNREACHABLE -> true;
      case UDIV, UREM -> divisor(instruction).signum() == 0;
      case SDIV, SREM ->
          divisor(instruction).signum() == 0
              || divisor(instruction).equals(BigInteger.ONE.negate());
      case CALL ->
          instruction.callee().filter(callee -> callee.name().startsWith("llvm.")).isEmpty()
              && !instruction.attributes().has("speculatable");
      default -> false;
    };
  }

  /** The divisor if it is constant; else zero, since it may be. */
  private static BigInteger divisor(IrInstruction division) {
    return division.operand(1) instanceof IrConstant.Int constant
        ? constant.value()
        : BigInteger.ZERO;
  }
}

package passbook.scop.scev;

import java.util.regex.Pattern;
import passbook.ir.IrAttributes;
import passbook.ir.IrFlag;
import passbook.ir.IrInstruction;
import passbook.ir.IrOpcode;
import passbook.ir.JavaCheck;

/** What an instruction does besides computing a value. */
public final class Effects {
  /** Intrinsics that only inform the compiler. */
  private static final Pattern HINT =
      Pattern.compile(
          "llvm\\.(dbg|lifetime|invariant\\.(start|end)|((var|ptr)\\.)?annotation|donothing|assume)(\\..*)?");

  /** Intrinsics that touch no memory, whether or not their declaration says so. */
  private static final Pattern ARITHMETIC =
      Pattern.compile(
          "llvm\\.([su](min|max)|f?abs|fma|fmuladd|sqrt|powi?|sin|cos|exp2?|log(2|10)?|floor|ceil|trunc|round|rint|copysign|(min|max)num|ctpop|ctlz|cttz|bswap|expect)\\..*");

  private Effects() {}

  public static boolean isHint(IrInstruction instruction) {
    return HINT.matcher(instruction.calleeName()).matches()
        || JavaCheck.of(instruction).isPresent();
  }

  public static boolean isBulk(IrInstruction instruction) {
    return instruction.isMemset() || instruction.isMemoryCopy();
  }

  public static boolean isLoadOrStore(IrInstruction instruction) {
    return instruction.is(IrOpcode.LOAD) || instruction.is(IrOpcode.STORE);
  }

  public static boolean mayWrite(IrInstruction instruction) {
    return instruction.is(IrOpcode.STORE)
        || instruction.is(IrOpcode.OPAQUE)
        || instruction.has(IrFlag.VOLATILE)
        || (instruction.is(IrOpcode.CALL) && instruction.attributes().mayWrite());
  }

  /** Whether it calls a function that may touch any memory, or may not return. */
  public static boolean isUnknownCall(IrInstruction call) {
    if (!call.is(IrOpcode.CALL) || isHint(call) || isBulk(call) || isArithmetic(call)) {
      return false;
    }
    IrAttributes attributes = call.attributes();
    return attributes.mayRead() || attributes.mayWrite() || attributes.has("noreturn");
  }

  /** Whether it has to keep its place among others of its kind. */
  public static boolean isOrdered(IrInstruction instruction) {
    if (!instruction.is(IrOpcode.CALL) || isArithmetic(instruction)) {
      return isLoadOrStore(instruction);
    }
    IrAttributes attributes = instruction.attributes();
    return isBulk(instruction)
        || isUnknownCall(instruction)
        || !attributes.has("nounwind")
        || !attributes.has("willreturn");
  }

  private static boolean isArithmetic(IrInstruction instruction) {
    return ARITHMETIC.matcher(instruction.calleeName()).matches();
  }
}

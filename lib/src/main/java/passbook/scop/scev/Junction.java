package passbook.scop.scev;

import java.util.Optional;
import passbook.ir.IrConstant;
import passbook.ir.IrInstruction;
import passbook.ir.IrValue;

/**
 * Two truth values joined into one. LLVM writes {@code a && b} as {@code select a, b, false} if
 * {@code b} might be poison, and {@code !a} as {@code xor a, true}.
 *
 * @param negatesLeft whether it is the opposite of {@code left} that is joined
 */
public record Junction(Kind kind, IrValue left, boolean negatesLeft, IrValue right) {
  /** How they are joined. */
  public enum Kind {
    AND,
    OR,
    XOR
  }

  public static Optional<Junction> of(IrValue condition) {
    if (!(condition instanceof IrInstruction test)) {
      return Optional.empty();
    }
    return switch (test.opcode()) {
      case AND -> binary(Kind.AND, test);
      case OR -> binary(Kind.OR, test);
      case XOR -> binary(Kind.XOR, test);
      case SELECT -> select(test.operand(0), test.operand(1), test.operand(2));
      default -> Optional.empty();
    };
  }

  private static Optional<Junction> binary(Kind kind, IrInstruction test) {
    return Optional.of(new Junction(kind, test.operand(0), false, test.operand(1)));
  }

  private static Optional<Junction> select(IrValue test, IrValue ifTrue, IrValue ifFalse) {
    if (ifFalse instanceof IrConstant.Int constant) {
      boolean holds = constant.value().signum() != 0;
      return Optional.of(new Junction(holds ? Kind.OR : Kind.AND, test, holds, ifTrue));
    } else if (ifTrue instanceof IrConstant.Int constant) {
      boolean holds = constant.value().signum() != 0;
      return Optional.of(new Junction(holds ? Kind.OR : Kind.AND, test, !holds, ifFalse));
    }
    return Optional.empty();
  }
}

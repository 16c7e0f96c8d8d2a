package passbook.lir;

import java.util.List;
import passbook.graph.Op;
import passbook.graph.Opcode;

/**
 * An operation on operands. It reads its inputs, destroys its clobbers, and writes its temps and
 * outputs, in that order.
 *
 * @param operands those that it reads, then its temps, then its outputs
 * @param line its source line, or 0 if that is unknown
 */
public record Instruction(Op op, List<Operand> operands, List<Register> clobbers, int line) {
  public Instruction {
    operands = List.copyOf(operands);
    clobbers = List.copyOf(clobbers);
  }

  public boolean isCall() {
    return op.code() == Opcode.CALL;
  }
}

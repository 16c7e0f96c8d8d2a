package passbook.frontend.llvm;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import passbook.frontend.llvm.InstructionParser.Parsed;
import passbook.ir.IrBlock;
import passbook.ir.IrInstruction;
import passbook.ir.IrOpcode;
import passbook.ir.IrValue;
import passbook.source.Interruption;

/** Holds a function to the rules of SSA form, on which every analysis relies. */
final class SsaCheck {
  private final Tokens tokens;

  SsaCheck(Tokens tokens) {
    this.tokens = tokens;
  }

  void check(Map<IrInstruction, Parsed> written) {
    written.forEach(
        (instruction, parsed) -> {
          Interruption.poll();
          if (instruction.is(IrOpcode.PHI)) {
            checkPhi(instruction, parsed);
          } else {
            checkSuccessors(instruction, parsed);
          }
          checkDominance(instruction, parsed);
        });
  }

  private void checkSuccessors(IrInstruction instruction, Parsed parsed) {
    int toEntry = instruction.blocks().indexOf(instruction.block().function().entry());
    if (toEntry >= 0) {
      throw tokens.error(parsed.labels().get(toEntry), "no branch may lead to the entry block");
    }
  }

  private void checkPhi(IrInstruction phi, Parsed parsed) {
    IrBlock block = phi.block();
    if (phi.index() > 0 && !block.instructions().get(phi.index() - 1).is(IrOpcode.PHI)) {
      throw tokens.error(
          parsed.mnemonic(), "a PHI must come before all other instructions of its block");
    }
    Set<IrBlock> predecessors = new LinkedHashSet<>(block.predecessors());
    Map<IrBlock, IrValue> incoming = new HashMap<>();
    for (int edge = 0; edge < phi.blocks().size(); edge++) {
      IrBlock from = phi.blocks().get(edge);
      IrValue earlier = incoming.put(from, phi.operand(edge));
      if (!predecessors.contains(from)) {
        throw tokens.error(parsed.labels().get(edge), from + " is not a predecessor of " + block);
      } else if (earlier != null && !earlier.equals(phi.operand(edge))) {
        throw tokens.error(
            parsed.labels().get(edge), "this PHI has two different values for " + from);
      }
    }
    for (IrBlock predecessor : predecessors) {
      if (!incoming.containsKey(predecessor)) {
        throw tokens.error(
            parsed.mnemonic(), "this PHI has no value for the predecessor " + predecessor);
      }
    }
  }

  private void checkDominance(IrInstruction user, Parsed parsed) {
    for (int position = 0; position < user.operands().size(); position++) {
      // A PHI uses its operand at the end of the block that the operand comes from.
      IrBlock block = user.is(IrOpcode.PHI) ? user.blocks().get(position) : user.block();
      int index = user.is(IrOpcode.PHI) ? block.instructions().size() : user.index();
      if (user.operand(position) instanceof IrInstruction definition
          && !reaches(definition, block, index)) {
        throw tokens.error(
            parsed.uses().get(position).token(),
            "the definition of "
                + definition.reference()
                + " on line "
                + definition.source().line()
                + " does not dominate this use");
      }
    }
  }

  private static boolean reaches(IrInstruction definition, IrBlock block, int index) {
    return definition.block().equals(block)
        ? definition.index() < index || !block.function().flow().isReachable(block.id())
        : definition.block().dominates(block);
  }
}

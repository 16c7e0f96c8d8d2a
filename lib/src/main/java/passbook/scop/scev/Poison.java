package passbook.scop.scev;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import passbook.ir.IrBlock;
import passbook.ir.IrInstruction;
import passbook.ir.IrOpcode;
import passbook.ir.IrValue;

/**
 * Decides when an instruction's promise not to wrap holds for its expression everywhere.
 *
 * <p>A broken promise only yields poison. It says something about the expression if the poison is
 * sure to be used as an address or divisor, and the instruction runs whenever its inputs change.
 */
final class Poison {
  private static final int SCAN_LIMIT = 32;

  private Poison() {}

  static boolean isRuledOut(IrInstruction instruction, Scev expression) {
    return runsWhenInputsChange(instruction.block(), expression)
        && reachesUndefinedBehaviour(instruction);
  }

  private static boolean runsWhenInputsChange(IrBlock block, Scev expression) {
    Predicate<IrBlock> isHome =
        home -> expression.mentions(atom -> Scev.home(atom).equals(Optional.of(home)));
    if (block == block.function().entry() || isHome.test(block)) {
      return true;
    }
    List<IrBlock> before =
        block.predecessors().stream().filter(each -> !block.dominates(each)).toList();
    return Loop.isHeader(block)
        && before.size() == 1
        && before.get(0).successors().size() == 1
        && (before.get(0) == block.function().entry() || isHome.test(before.get(0)));
  }

  private static boolean reachesUndefinedBehaviour(IrInstruction source) {
    Set<IrValue> poisoned = new HashSet<>(Set.of(source));
    IrBlock block = source.block();
    int index = source.index() + 1;
    for (int scanned = 1; scanned < SCAN_LIMIT && index < block.instructions().size(); scanned++) {
      IrInstruction next = block.instructions().get(index++);
      if (trapsOn(next, poisoned)) {
        return true;
      } else if (next.is(IrOpcode.CALL)
          && !Effects.isHint(next)
          && !Effects.isBulk(next)
          && Effects.isOrdered(next)) {
        return false;
      } else if (propagates(next) && next.operands().stream().anyMatch(poisoned::contains)) {
        poisoned.add(next);
      } else if (next.isTerminator()
          && block.successors().size() == 1
          && block.successors().get(0) != source.block()) {
        block = block.successors().get(0);
        index = block.phis().size();
      }
    }
    return false;
  }

  private static boolean trapsOn(IrInstruction instruction, Set<IrValue> poisoned) {
    return switch (instruction.opcode()) {
      case LOAD, STORE -> poisoned.contains(instruction.address());
      case UDIV, SDIV, UREM, SREM -> poisoned.contains(instruction.operand(1));
      default -> false;
    };
  }

  private static boolean propagates(IrInstruction instruction) {
    IrOpcode opcode = instruction.opcode();
    return opcode.isBinary()
        || opcode.isCast()
        || opcode == IrOpcode.ICMP
        || opcode == IrOpcode.GETELEMENTPTR;
  }

  /** Whether poison from a counter's increment would decide if its loop goes round again. */
  static boolean controlsLoop(IrInstruction increment, Loop loop) {
    List<IrBlock> latches = loop.latches();
    if (latches.size() != 1 || !loop.exiting().equals(latches)) {
      return false;
    }
    Set<IrInstruction> poisoned = new HashSet<>();
    Deque<IrInstruction> pending = new ArrayDeque<>(increment.users());
    while (!pending.isEmpty()) {
      IrInstruction user = pending.pop();
      if (poisoned.add(user) && propagates(user)) {
        pending.addAll(user.users());
      }
    }
    return poisoned.contains(latches.get(0).terminator());
  }
}

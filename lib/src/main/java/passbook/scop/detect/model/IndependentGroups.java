package passbook.scop.detect.model;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import passbook.ir.IrInstruction;
import passbook.ir.IrOpcode;
import passbook.ir.IrValue;
import passbook.scop.scev.Effects;
import passbook.source.Interruption;

/** Splits a block's instructions into groups that pass no scalar and can run one after another. */
final class IndependentGroups {
  private final List<IrInstruction> instructions;

  /** A union-find forest, in which a group's leader is its own parent. */
  private final Map<IrValue, IrValue> parents = new HashMap<>();

  IndependentGroups(List<IrInstruction> instructions) {
    this.instructions = instructions;
    instructions.forEach(instruction -> parents.put(instruction, instruction));
    instructions.forEach(this::joinOperands);
    joinInterleaved();
    instructions.forEach(this::joinNextValue);
  }

  /** The groups with side effects, in the order of those effects, and then the others. */
  List<List<IrInstruction>> inOrder() {
    Map<IrValue, List<IrInstruction>> groups = new LinkedHashMap<>();
    instructions.stream()
        .filter(Effects::isOrdered)
        .forEach(each -> groups.putIfAbsent(leader(each), new ArrayList<>()));
    instructions.forEach(
        each -> groups.computeIfAbsent(leader(each), unused -> new ArrayList<>()).add(each));
    return List.copyOf(groups.values());
  }

  private void joinOperands(IrInstruction user) {
    if (!user.is(IrOpcode.PHI)) {
      user.operands().forEach(operand -> join(user, operand));
    }
  }

  /** When a group's effects resume, it takes in all the groups that had effects in between. */
  private void joinInterleaved() {
    List<IrValue> open = new ArrayList<>();
    for (IrInstruction instruction : instructions.stream().filter(Effects::isOrdered).toList()) {
      Interruption.poll();
      int earlier = open.indexOf(leader(instruction));
      if (earlier >= 0) {
        List<IrValue> between = open.subList(earlier, open.size());
        between.forEach(other -> join(instruction, other));
        between.clear();
      }
      open.add(leader(instruction));
    }
  }

  /** In a loop of one block, a PHI has to be read before its next value is written. */
  private void joinNextValue(IrInstruction phi) {
    if (phi.is(IrOpcode.PHI) && phi.blocks().contains(phi.block())) {
      join(phi, phi.incoming(phi.block()));
    }
  }

  private void join(IrInstruction instruction, IrValue other) {
    if (parents.containsKey(other)) {
      parents.put(leader(instruction), leader(other));
    }
  }

  private IrValue leader(IrValue member) {
    IrValue leader = member;
    while (!leader.equals(parents.get(leader))) {
      leader = requireNonNull(parents.get(leader));
    }
    parents.put(member, leader);
    return leader;
  }
}

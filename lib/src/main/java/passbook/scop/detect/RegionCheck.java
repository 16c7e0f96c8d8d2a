package passbook.scop.detect;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import passbook.cfg.FlowGraph;
import passbook.ir.IrBlock;
import passbook.ir.IrConstant;
import passbook.ir.IrFlag;
import passbook.ir.IrGlobal;
import passbook.ir.IrInstruction;
import passbook.ir.IrOpcode;
import passbook.ir.IrValue;
import passbook.ir.JavaCheck;
import passbook.scop.detect.Rejection.Reason;
import passbook.scop.detect.model.Domains;
import passbook.scop.scev.Effects;
import passbook.scop.scev.Junction;
import passbook.scop.scev.Loop;
import passbook.scop.scev.ScalarEvolution;
import passbook.scop.scev.ScevCondition;
import passbook.source.Interruption;

/** The rules that a region has to meet to be a SCoP. The first one broken is the reason given. */
final class RegionCheck {
  private final Region region;
  private final RegionTree tree;
  private final ScalarEvolution evolution;
  private final Affinity affinity;
  private final Set<Region> nonAffine = new HashSet<>();
  private final Set<IrBlock> errorBlocks = new HashSet<>();

  private RegionCheck(Region region, RegionTree tree, ScalarEvolution evolution) {
    this.region = region;
    this.tree = tree;
    this.evolution = evolution;
    this.affinity = new Affinity(region, evolution);
  }

  /** Returns what was learnt about a region, or throws {@link Rejected}. */
  static Candidate examine(Region region, RegionTree tree, ScalarEvolution evolution) {
    return new RegionCheck(region, tree, evolution).examine();
  }

  private Candidate examine() {
    checkBorders();
    List<IrBlock> blocks = region.blocks();
    blocks.forEach(RegionCheck::checkDepth);
    blocks.stream().filter(this::isErrorBlock).forEach(errorBlocks::add);
    blocks.stream().filter(Loop::isHeader).map(Loop::new).forEach(this::checkLoop);
    AccessCheck accesses = new AccessCheck(region, evolution, affinity);
    for (IrBlock block : blocks) {
      Interruption.poll();
      checkBranch(block);
      if (!errorBlocks.contains(block)) {
        block.instructions().stream()
            .filter(each -> !each.isTerminator())
            .forEach(each -> checkInstruction(each, accesses));
      }
    }
    return new Candidate(
        region, tree, evolution, affinity, nonAffine, errorBlocks, accesses.shapes());
  }

  private void checkBorders() {
    if (region.entry() == region.entry().function().entry()) {
      throw new Rejected(
          Reason.FUNCTION_ENTRY, region.entry(), "it holds the function's entry block");
    } else if (region.exit().terminator().is(IrOpcode.UNREACHABLE)) {
      throw new Rejected(
          Reason.CONTROL_FLOW, region.exit().terminator(), "it leads only to 'unreachable'");
    }
  }

  /** The loops round a region count too, or the inside of an absurd nest would be modelled. */
  private static void checkDepth(IrBlock block) {
    if (block.function().loops().depth(block.id()) > Domains.DEEPEST_NEST) {
      throw new Rejected(
          Reason.TOO_COMPLEX,
          block,
          "its loops are nested more than " + Domains.DEEPEST_NEST + " deep");
    }
  }

  /** A block that calls something unknown, and can be bypassed, is taken to report an error. */
  private boolean isErrorBlock(IrBlock block) {
    return !Loop.isHeader(block)
        && block.instructions().stream().anyMatch(Effects::isUnknownCall)
        && !region.exit().predecessors().stream()
            .filter(region::contains)
            .allMatch(block::dominates);
  }

  private void checkLoop(Loop loop) {
    IrBlock header = loop.header();
    if (!region.contains(loop)) {
      if (loop.latches().stream().anyMatch(region::contains)) {
        throw new Rejected(
            Reason.CONTROL_FLOW, header, "it holds only some back edges of loop " + header);
      }
      return;
    }
    if (loop.exits().size() != 1) {
      throw new Rejected(
          Reason.CONTROL_FLOW,
          header,
          "loop " + header + " ends in " + loop.exits().size() + " different blocks");
    }
    for (IrBlock block : Stream.concat(loop.exiting().stream(), loop.latches().stream()).toList()) {
      if (!hasAffineBranch(block, true)) {
        throw new Rejected(
            Reason.LOOP_BOUND,
            block.terminator(),
            "the bound of loop " + header + " is not affine" + culprit(block.terminator(), loop));
      }
    }
  }

  /** The side of a loop's test that is in the way. */
  private String culprit(IrInstruction branch, Loop loop) {
    if (!(branch.operand(0) instanceof IrInstruction test) || !test.is(IrOpcode.ICMP)) {
      return "";
    }
    return test.operands().stream()
        .filter(side -> !affinity.isAffine(evolution.at(side, test.block()), test.block()))
        .map(
            side ->
                ": "
                    + side.reference()
                    + (loop.header().phis().contains(side)
                        ? " has no constant step"
                        : " is no sum of counters and sizes"))
        .findFirst()
        .orElse("");
  }

  private void checkBranch(IrBlock block) {
    FlowGraph flow = block.function().flow();
    for (IrBlock next : block.successors()) {
      if (region.contains(next)
          && flow.rank(next.id()) <= flow.rank(block.id())
          && !next.dominates(block)) {
        throw new Rejected(
            Reason.CONTROL_FLOW,
            block.terminator(),
            "the cycle through " + next + " has several entries");
      }
    }
    if (hasAffineBranch(block, false)) {
      return;
    }
    // Such a branch is hidden in one statement, with all the blocks that it chooses among.
    Region around = tree.innermost(block).filter(region::contains).orElse(region);
    if (around.blocks().stream()
        .anyMatch(each -> Loop.isHeader(each) && around.contains(new Loop(each)))) {
      if (hasAffineBranch(block, true)) {
        return;
      }
      throw new Rejected(
          Reason.BRANCH_CONDITION,
          block.terminator(),
          "the branch in " + block + " is not affine, and has a loop under it");
    }
    nonAffine.add(around);
  }

  /**
   * A flag, which is a truth value other than a comparison, splits the model in two. That is worth
   * it only where a loop would be lost.
   */
  private boolean hasAffineBranch(IrBlock block, boolean takesFlags) {
    IrInstruction branch = block.terminator();
    if (!branch.is(IrOpcode.BR) && !branch.is(IrOpcode.SWITCH)) {
      throw new Rejected(
          Reason.CONTROL_FLOW, branch, "'" + branch.operation().mnemonic() + "' is not modelled");
    } else if (branch.operands().isEmpty()) {
      return true;
    }
    requireDefined(branch);
    return branch.is(IrOpcode.BR)
        ? isAffineCondition(branch.operand(0), block, takesFlags, 0)
        : affinity.isAffine(evolution.at(branch.operand(0), block), block)
            && Loop.around(block).stream()
                .noneMatch(
                    loop ->
                        loop.latches().contains(block)
                            || (region.contains(loop) && loop.exiting().contains(block)));
  }

  private boolean isAffineCondition(
      IrValue condition, IrBlock block, boolean takesFlags, int depth) {
    if (condition instanceof IrConstant || depth > ScevCondition.DEEPEST) {
      return condition instanceof IrConstant.Int;
    }
    Optional<Junction> junction = Junction.of(condition);
    if (junction.isPresent()) {
      return isAffineCondition(junction.get().left(), block, takesFlags, depth + 1)
          && isAffineCondition(junction.get().right(), block, takesFlags, depth + 1);
    } else if (condition instanceof IrInstruction choice && choice.is(IrOpcode.SELECT)) {
      return takesFlags
          && choice.operands().stream()
              .allMatch(part -> isAffineCondition(part, block, true, depth + 1));
    }
    if (!(condition instanceof IrInstruction test) || !test.is(IrOpcode.ICMP)) {
      return takesFlags && affinity.isAffine(evolution.at(condition, block), block);
    }
    requireDefined(test);
    ScevCondition comparison = evolution.comparison(test, block);
    Set<IrValue> bases = new HashSet<>();
    Stream.of(comparison.left(), comparison.right())
        .forEach(side -> ScalarEvolution.base(side).ifPresent(bases::add));
    if (!comparison.isEquality() && bases.size() > 1) {
      throw new Rejected(
          Reason.BRANCH_CONDITION,
          test,
          test.reference() + " orders pointers into different arrays");
    }
    return affinity.isAffine(comparison.left(), block)
        && affinity.isAffine(comparison.right(), block);
  }

  private static void requireDefined(IrInstruction test) {
    if (test.operands().stream().anyMatch(IrConstant.Undefined.class::isInstance)) {
      throw new Rejected(
          Reason.BRANCH_CONDITION, test, "a condition in " + test.block() + " is undefined");
    }
  }

  private void checkInstruction(IrInstruction instruction, AccessCheck accesses) {
    for (IrValue operand : instruction.operands()) {
      if (operand instanceof IrInstruction definition && errorBlocks.contains(definition.block())) {
        throw new Rejected(
            Reason.CALL,
            instruction,
            operand.reference()
                + " comes from "
                + definition.block()
                + ", which calls a function with unknown effects");
      }
    }
    if (Effects.isUnknownCall(instruction)) {
      String callee = instruction.callee().map(IrGlobal::reference).orElse("a function pointer");
      throw new Rejected(
          Reason.CALL, instruction, "the call of " + callee + " has unknown effects");
    } else if (instruction.is(IrOpcode.OPAQUE)
        || instruction.is(IrOpcode.ALLOCA)
        || instruction.has(IrFlag.VOLATILE)) {
      throw new Rejected(Reason.INSTRUCTION, instruction, "'" + instruction + "' is not modelled");
    }
    JavaCheck.of(instruction)
        .ifPresent(kind -> new JavaChecks(evolution, affinity).examine(instruction, kind));
    accesses.check(instruction);
  }
}

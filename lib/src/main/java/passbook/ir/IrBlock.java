package passbook.ir;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import passbook.cfg.FlowGraph;
import passbook.source.Internal;

/** A basic block: its PHIs, then other instructions, then one terminator. */
public final class IrBlock {
  private final int id;
  private final String name;
  private final List<IrInstruction> instructions = new ArrayList<>();
  private @Nullable IrFunction function;

  IrBlock(int id, String name) {
    this.id = id;
    this.name = name;
  }

  void add(IrInstruction instruction) {
    instructions.add(instruction);
  }

  void join(IrFunction owner) {
    function = owner;
  }

  /** The place in the function's text, and the number in its flow graph, dominators and loops. */
  @Internal
  public int id() {
    return id;
  }

  /** The label, which is a number if the block has no name. */
  public String name() {
    return name;
  }

  @Internal
  public boolean isNamed() {
    return !IrNames.isNumber(name);
  }

  public IrFunction function() {
    return Objects.requireNonNull(function, "the function is still being built");
  }

  public List<IrInstruction> instructions() {
    return Collections.unmodifiableList(instructions);
  }

  public List<IrInstruction> phis() {
    return instructions.stream().takeWhile(instruction -> instruction.is(IrOpcode.PHI)).toList();
  }

  public IrInstruction terminator() {
    return instructions.get(instructions.size() - 1);
  }

  /** One for each edge out, in the terminator's order. */
  public List<IrBlock> successors() {
    return terminator().blocks();
  }

  /** One for each edge in, in the function's order. */
  public List<IrBlock> predecessors() {
    List<IrBlock> predecessors = new ArrayList<>();
    for (int predecessor : function().flow().predecessors(id)) {
      predecessors.add(function().block(predecessor));
    }
    return Collections.unmodifiableList(predecessors);
  }

  /** Whether every path from the entry to another block passes through this one. */
  public boolean dominates(IrBlock other) {
    FlowGraph flow = function().flow();
    return !flow.isReachable(other.id)
        || (flow.isReachable(id) && function().dominators().dominates(id, other.id));
  }

  @Override
  public String toString() {
    return IrNames.local(name);
  }
}

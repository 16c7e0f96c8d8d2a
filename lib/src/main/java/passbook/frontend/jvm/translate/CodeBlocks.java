package passbook.frontend.jvm.translate;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import passbook.cfg.FlowGraph;
import passbook.cfg.IntList;
import passbook.cfg.Ints;
import passbook.frontend.jvm.UnreadableCode;
import passbook.source.Interruption;

/** Cuts a method's bytecode into blocks, and links them by their jumps and their exceptions. */
final class CodeBlocks {
  /** Each block may test for each handler, so their number can grow as a square. */
  private static final int MOST_BLOCKS = 200_000;

  private record DispatchKey(CodeBlock handler, String type, CodeBlock otherwise) {}

  private final MethodNode code;
  private final AbstractInsnNode[] instructions;
  private final Predicate<AbstractInsnNode> canThrow;
  private final List<CodeBlock> blocks = new ArrayList<>();
  private final CodeBlock[] startingAt;
  private final Map<DispatchKey, CodeBlock> dispatchers = new HashMap<>();
  private final CodeBlock returning;
  private final CodeBlock unwinding;
  private final FlowGraph flow;

  /**
   * Finds the blocks.
   *
   * @param canThrow whether an instruction becomes at least one node that can throw
   */
  CodeBlocks(
      MethodNode code, AbstractInsnNode[] instructions, Predicate<AbstractInsnNode> canThrow) {
    this.code = code;
    this.instructions = instructions;
    this.canThrow = canThrow;
    this.startingAt = new CodeBlock[instructions.length + 1];

    BitSet starts = blockStarts();
    for (int start = 0; start < instructions.length; start = starts.nextSetBit(start + 1)) {
      CodeBlock block = add(CodeBlock.Role.CODE);
      block.start = start;
      block.end = starts.nextSetBit(start + 1);
      startingAt[start] = block;
    }
    int codeBlocks = blocks.size();
    returning = add(CodeBlock.Role.RETURN);
    unwinding = add(CodeBlock.Role.UNWIND);
    for (int id = 0; id < codeBlocks; id++) {
      Interruption.poll();
      linkJumps(blocks.get(id));
      linkException(blocks.get(id));
    }
    Ints[] successors = new Ints[blocks.size()];
    for (CodeBlock block : blocks) {
      successors[block.id] = edges(block);
    }
    flow = FlowGraph.of(successors);
  }

  FlowGraph flow() {
    return flow;
  }

  CodeBlock get(int id) {
    return blocks.get(id);
  }

  /** Whether an edge arrives from a block that is translated later, which closes a cycle. */
  boolean startsCycle(CodeBlock block) {
    for (int predecessor : flow.predecessors(block.id)) {
      if (flow.rank(predecessor) >= flow.rank(block.id)) {
        return true;
      }
    }
    return false;
  }

  private static Ints edges(CodeBlock block) {
    IntList edges = new IntList(block.successors.size() + 1);
    for (CodeBlock successor : block.successors) {
      edges.add(successor.id);
    }
    if (block.onException != null) {
      edges.add(block.onException.id);
    }
    return edges.toInts();
  }

  private CodeBlock add(CodeBlock.Role role) {
    if (blocks.size() == MOST_BLOCKS) {
      throw UnreadableCode.pastLimit(MOST_BLOCKS, "blocks and exception tests");
    }
    blocks.add(new CodeBlock(blocks.size(), role));
    return blocks.get(blocks.size() - 1);
  }

  private int indexOf(LabelNode label) {
    return code.instructions.indexOf(label);
  }

  private BitSet blockStarts() {
    BitSet starts = new BitSet();
    starts.set(instructions.length);
    for (int index = 0; index < instructions.length; index++) {
      AbstractInsnNode instruction = instructions[index];
      if (instruction instanceof JumpInsnNode || !fallsThrough(instruction)) {
        targets(instruction).forEach(target -> starts.set(indexOf(target)));
        starts.set(index + 1);
      }
    }
    for (TryCatchBlockNode handler : code.tryCatchBlocks) {
      starts.set(indexOf(handler.start));
      starts.set(indexOf(handler.end));
      starts.set(indexOf(handler.handler));
    }
    return starts;
  }

  private static List<LabelNode> targets(AbstractInsnNode instruction) {
    if (instruction instanceof JumpInsnNode jump) {
      return List.of(jump.label);
    }
    return SwitchTable.isSwitch(instruction) ? SwitchTable.of(instruction).targets() : List.of();
  }

  private static boolean isReturn(AbstractInsnNode instruction) {
    return instruction.getOpcode() >= Opcodes.IRETURN && instruction.getOpcode() <= Opcodes.RETURN;
  }

  private static boolean fallsThrough(AbstractInsnNode instruction) {
    return !isReturn(instruction)
        && !SwitchTable.isSwitch(instruction)
        && instruction.getOpcode() != Opcodes.GOTO
        && instruction.getOpcode() != Opcodes.ATHROW;
  }

  /** The fall-through comes first, as it is usually the "then" of the source. */
  private void linkJumps(CodeBlock block) {
    AbstractInsnNode last = instructions[block.end - 1];
    if (isReturn(last)) {
      block.successors.add(returning);
    } else if (fallsThrough(last) && block.end < instructions.length) {
      block.successors.add(startingAt[block.end]);
    }
    for (LabelNode target : targets(last)) {
      block.successors.add(startingAt[indexOf(target)]);
    }
  }

  private void linkException(CodeBlock block) {
    if (code.tryCatchBlocks.isEmpty() || !mayThrow(block)) {
      return;
    }
    // Last handler first, so that blocks under the same outer ones share their tests.
    CodeBlock next = unwinding;
    for (int index = code.tryCatchBlocks.size() - 1; index >= 0; index--) {
      TryCatchBlockNode entry = code.tryCatchBlocks.get(index);
      if (indexOf(entry.start) <= block.start && block.start < indexOf(entry.end)) {
        CodeBlock handler = startingAt[indexOf(entry.handler)];
        boolean catchesAll = entry.type == null || entry.type.equals("java/lang/Throwable");
        next = catchesAll ? handler : dispatcher(new DispatchKey(handler, entry.type, next));
      }
    }
    block.onException = next.role == CodeBlock.Role.UNWIND ? null : next;
  }

  private boolean mayThrow(CodeBlock block) {
    for (int index = block.start; index < block.end; index++) {
      if (canThrow.test(instructions[index])) {
        return true;
      }
    }
    return false;
  }

  private CodeBlock dispatcher(DispatchKey key) {
    return dispatchers.computeIfAbsent(
        key,
        unused -> {
          CodeBlock block = add(CodeBlock.Role.DISPATCH);
          block.catchType = key.type();
          block.successors.addAll(List.of(key.handler(), key.otherwise()));
          return block;
        });
  }
}

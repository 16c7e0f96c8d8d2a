package passbook.frontend.jvm.translate;

import java.util.Arrays;
import java.util.BitSet;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.VarInsnNode;
import passbook.cfg.FlowGraph;
import passbook.cfg.Ints;
import passbook.source.Interruption;

/** Which local variables may still be read. Only those get phis, and stand in frame states. */
final class LiveLocals {
  private final AbstractInsnNode[] instructions;
  private final BitSet[] atEntry;
  private final BitSet everStored = new BitSet();

  LiveLocals(CodeBlocks blocks, AbstractInsnNode[] instructions) {
    this.instructions = instructions;
    FlowGraph flow = blocks.flow();
    atEntry = new BitSet[flow.size()];
    Arrays.setAll(atEntry, block -> new BitSet());

    // Last block first, which is the way that liveness flows.
    Ints order = flow.reversePostorder();
    BitSet pending = new BitSet();
    pending.set(0, order.size());
    while (!pending.isEmpty()) {
      Interruption.poll();
      CodeBlock block = blocks.get(order.get(pending.length() - 1));
      pending.clear(flow.rank(block.id));
      BitSet live = before(block, block.start);
      if (!live.equals(atEntry[block.id])) {
        atEntry[block.id] = live;
        for (int predecessor : flow.predecessors(block.id)) {
          if (flow.isReachable(predecessor)) {
            pending.set(flow.rank(predecessor));
          }
        }
      }
    }
  }

  boolean isLiveAtEntry(CodeBlock block, int slot) {
    return atEntry[block.id].get(slot);
  }

  /** Whether any instruction stores to a slot. One that none does keeps its value round a loop. */
  boolean isEverStored(int slot) {
    return everStored.get(slot);
  }

  /** The slots that are live just before one of a block's instructions. */
  BitSet before(CodeBlock block, int position) {
    BitSet live = new BitSet();
    for (CodeBlock successor : block.successors) {
      live.or(atEntry[successor.id]);
    }
    for (int index = block.end - 1; index >= position; index--) {
      if (instructions[index] instanceof VarInsnNode access) {
        boolean isStore = access.getOpcode() >= Opcodes.ISTORE;
        live.set(access.var, !isStore);
        if (isStore) {
          everStored.set(access.var);
        }
      } else if (instructions[index] instanceof IincInsnNode increment) {
        live.set(increment.var);
        everStored.set(increment.var);
      }
    }
    if (block.onException != null) {
      live.or(atEntry[block.onException.id]);
    }
    return live;
  }
}

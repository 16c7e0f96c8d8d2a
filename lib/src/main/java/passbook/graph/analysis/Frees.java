package passbook.graph.analysis;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import passbook.cfg.IntList;
import passbook.graph.Blocks;
import passbook.graph.Node;
import passbook.graph.Opcode;

/** Tells whether Bril memory may have been freed by the time that control reaches a node. */
final class Frees {
  private final Blocks blocks;

  /** The blocks that a free can lead to; null until asked for, which Java code never does. */
  private @Nullable BitSet afterFree;

  /** The blocks in which the walk has passed a free. */
  private final BitSet passed = new BitSet();

  Frees(Blocks blocks) {
    this.blocks = blocks;
  }

  private BitSet blocksAfterFree() {
    BitSet reached = new BitSet();
    IntList pending = new IntList();
    for (Node node : blocks.graph().nodes()) {
      if (mayFree(node)) {
        pending.add(blocks.blockOf(node));
      }
    }
    while (!pending.isEmpty()) {
      for (int successor : blocks.flow().successors(pending.removeLast())) {
        if (!reached.get(successor)) {
          reached.set(successor);
          pending.add(successor);
        }
      }
    }
    return reached;
  }

  /** Notes a node. Those of one block must come in their order. */
  void note(Node node) {
    if (mayFree(node)) {
      passed.set(blocks.blockOf(node));
    }
  }

  boolean mayPrecede(Node node) {
    if (afterFree == null) {
      afterFree = blocksAfterFree();
    }
    return afterFree.get(blocks.blockOf(node)) || passed.get(blocks.blockOf(node));
  }

  private static boolean mayFree(Node node) {
    return node.is(Opcode.FREE) || (node.is(Opcode.CALL) && !node.op().kills().isEmpty());
  }
}

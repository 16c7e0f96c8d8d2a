package passbook.graph;

import static passbook.graph.Node.NONE;

import org.jspecify.annotations.Nullable;
import passbook.cfg.IntList;
import passbook.cfg.Ints;

/** A graph's control edges, turned round to point forwards, and cut into blocks. */
final class ControlChains {
  private final Graph graph;

  /** The one successor of a node in the middle of a block, or at the end of one that jumps. */
  private final int[] next;

  private final int[] @Nullable [] arms;
  private final IntList begins = new IntList();

  ControlChains(Graph graph) {
    this.graph = graph;
    next = IntList.filled(graph.idLimit(), NONE);
    arms = new int[graph.idLimit()][];
    for (int id = 0; id < graph.idLimit(); id++) {
      if (graph.has(id) && graph.node(id).code().isFixed()) {
        link(graph.node(id));
      }
    }
  }

  private void link(Node node) {
    if (node.code().beginsBlock()) {
      begins.add(node.id());
    }
    Ints control = node.control();
    if (node.is(Opcode.ARM) || node.is(Opcode.CATCH)) {
      int branch = control.get(0);
      if (arms[branch] == null) {
        arms[branch] = new int[OpShapes.armCount(graph.node(branch).op())];
      }
      arms[branch][node.is(Opcode.CATCH) ? 1 : node.op().index()] = node.id();
    } else {
      for (int edge = 0; edge < control.size(); edge++) {
        next[control.get(edge)] = node.id();
      }
    }
  }

  /** The fixed nodes that can run right after one. */
  Ints successors(int id) {
    if (arms[id] != null) {
      return Ints.of(arms[id]);
    }
    return next[id] == NONE ? Ints.EMPTY : Ints.of(next[id]);
  }

  /** The fixed nodes of each block, in reverse postorder; by rising id if some are unreachable. */
  Ints[] blocks() {
    IntList order = reversePostorder();
    order = order.size() == begins.size() ? order : begins;
    Ints[] blocks = new Ints[order.size()];
    IntList chain = new IntList();
    for (int block = 0; block < blocks.length; block++) {
      chain.clear();
      for (int id = order.get(block); id != NONE; id = nextInBlock(id)) {
        chain.add(id);
      }
      blocks[block] = chain.toInts();
    }
    return blocks;
  }

  private int nextInBlock(int id) {
    return next[id] == NONE || graph.node(next[id]).is(Opcode.MERGE) ? NONE : next[id];
  }

  /** The begin nodes. The search is depth first, last arm first, so that the first arm leads. */
  private IntList reversePostorder() {
    if (begins.size() == 1) {
      return begins;
    }
    boolean[] entered = new boolean[graph.idLimit()];
    IntList postorder = new IntList(begins.size());
    IntList stack = new IntList(2 * begins.size()); // A complement means "leave this block".
    stack.add(0);
    while (!stack.isEmpty()) {
      int id = stack.removeLast();
      if (id < 0) {
        postorder.add(~id);
      } else if (!entered[id]) {
        entered[id] = true;
        stack.add(~id);
        while (nextInBlock(id) != NONE) {
          id = next[id];
        }
        stack.addAll(successors(id));
      }
    }
    postorder.reverseFrom(0);
    return postorder;
  }
}

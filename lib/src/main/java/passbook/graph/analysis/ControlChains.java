package passbook.graph.analysis;

import static passbook.graph.Node.NONE;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import passbook.cfg.IntList;
import passbook.cfg.Ints;
import passbook.graph.Graph;
import passbook.graph.Node;
import passbook.graph.Opcode;
import passbook.source.Internal;

/** A graph's control edges, turned round to point forwards, and cut into blocks. */
@Internal
public final class ControlChains {
  private static final int[] NO_EXITS = {};

  private final Graph graph;

  /** The fixed node after each one in its block, or {@code NONE}. */
  private final int[] next;

  /** For the last fixed node of a block, the begin nodes that can follow it. */
  private final int[] @Nullable [] exits;

  private final IntList begins = new IntList();
  private final IntList chain = new IntList();

  public ControlChains(Graph graph) {
    this.graph = graph;
    next = IntList.filled(graph.idLimit(), NONE);
    exits = new int[graph.idLimit()][];
    for (int id = 0; id < graph.idLimit(); id++) {
      if (graph.has(id) && graph.node(id).code().isFixed()) {
        link(graph.node(id));
      }
    }
  }

  private void link(Node node) {
    Ints control = node.control();
    if (!node.code().beginsBlock()) {
      next[control.get(0)] = node.id();
      return;
    }
    begins.add(node.id());
    if (node.is(Opcode.MERGE)) {
      int[] jump = {node.id()};
      for (int edge = 0; edge < control.size(); edge++) {
        exits[control.get(edge)] = jump;
      }
    } else if (!node.is(Opcode.START)) {
      int branch = control.get(0);
      if (exits[branch] == null) {
        exits[branch] = new int[OpShapes.armCount(graph.node(branch).op())];
      }
      exits[branch][node.is(Opcode.CATCH) ? 1 : node.op().index()] = node.id();
    }
  }

  /** The blocks that can run right after the last fixed node of one. */
  public Ints successors(int last, int[] blockOf) {
    chain.clear();
    for (int begin : exitsOf(last)) {
      chain.add(blockOf[begin]);
    }
    return chain.toInts();
  }

  /** The fixed nodes of each block, in reverse postorder; by rising id if some are unreachable. */
  public Ints[] blocks() {
    Ints[] blocks = new Ints[begins.size()];
    if (blocks.length == 1 || !fillInReversePostorder(blocks)) {
      Arrays.setAll(blocks, block -> chainFrom(begins.get(block)));
    }
    return blocks;
  }

  /**
   * Depth first, last arm first, so that the first arm leads. A flow graph searches in the same
   * way, but needs the blocks' numbers, which come from here.
   */
  private boolean fillInReversePostorder(Ints[] blocks) {
    Ints[] chains = new Ints[graph.idLimit()];
    IntList stack = new IntList(2 * blocks.length); // A complement means "leave this block".
    int unplaced = blocks.length;
    stack.add(0);
    while (!stack.isEmpty()) {
      int begin = stack.removeLast();
      if (begin < 0) {
        blocks[--unplaced] = chains[~begin];
      } else if (chains[begin] == null) {
        chains[begin] = chainFrom(begin);
        stack.add(~begin);
        for (int successor : exitsOf(chain.last())) {
          stack.add(successor);
        }
      }
    }
    return unplaced == 0;
  }

  private Ints chainFrom(int begin) {
    chain.clear();
    for (int id = begin; id != NONE; id = next[id]) {
      chain.add(id);
    }
    return chain.toInts();
  }

  private int[] exitsOf(int last) {
    return exits[last] == null ? NO_EXITS : exits[last];
  }
}

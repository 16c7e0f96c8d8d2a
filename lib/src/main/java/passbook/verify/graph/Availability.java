package passbook.verify.graph;

import static passbook.graph.Node.NONE;

import passbook.cfg.IntList;
import passbook.cfg.Ints;
import passbook.graph.Blocks;
import passbook.graph.Graph;
import passbook.graph.Node;
import passbook.graph.Opcode;

/**
 * The graph verifier's last step: every value is ready where it is used. A floating node is ready
 * after the last fixed node that it needs, directly or not; that node is its <em>source</em>.
 */
public final class Availability {
  private static final int IN_PROGRESS = -2;

  private final Graph graph;
  private final Blocks blocks;
  private final int[] source;
  private final int[] indexInBlock;
  private final IntList floating = new IntList();
  private final IntList stack = new IntList();

  public Availability(Blocks blocks) {
    this.graph = blocks.graph();
    this.blocks = blocks;
    this.source = new int[graph.idLimit()];
    this.indexInBlock = new int[graph.idLimit()];
    for (Node node : graph.nodes()) {
      if (node.code().isFloating()) {
        source[node.id()] = NONE;
        floating.add(node.id());
      } else {
        source[node.id()] = node.code().isPinned() ? node.control().get(0) : node.id();
      }
    }
    for (int block = 0; block < blocks.size(); block++) {
      Ints fixed = blocks.fixedNodes(block);
      for (int index = 0; index < fixed.size(); index++) {
        indexInBlock[fixed.get(index)] = index;
      }
    }
  }

  public void check() {
    for (int index = 0; index < floating.size(); index++) {
      findSource(floating.get(index));
    }
    for (Node node : graph.nodes()) {
      if (node.code().isFixed()) {
        node.forEachDependency(
            id -> requireReady(node, id, blocks.blockOf(node), indexInBlock[node.id()]));
      } else if (node.code().isPinned()) {
        Ints predecessors = blocks.flow().predecessors(blocks.blockOf(node));
        for (int edge = 0; edge < node.inputs().size(); edge++) {
          // A proxy may stand for a call whose own edge leaves the loop.
          int block = node.is(Opcode.MEMORY_PROXY) ? blocks.blockOf(node) : predecessors.get(edge);
          requireReady(node, node.input(edge), block, Integer.MAX_VALUE);
        }
      }
    }
  }

  /**
   * Depth first, with a stack of its own. A node is finished when it is on top for the second time.
   */
  private void findSource(int first) {
    stack.add(first);
    while (!stack.isEmpty()) {
      Node node = graph.node(stack.last());
      if (source[node.id()] == NONE) {
        source[node.id()] = IN_PROGRESS;
        node.forEachDependency(id -> pushIfOpen(node, id));
      } else if (source[stack.removeLast()] == IN_PROGRESS) {
        source[node.id()] = 0;
        node.forEachDependency(
            id -> source[node.id()] = later(node, source[node.id()], source[id]));
      }
    }
  }

  private void pushIfOpen(Node user, int id) {
    if (source[id] == IN_PROGRESS) {
      throw new Broken(user, "depends on itself, and no phi breaks the cycle");
    } else if (source[id] == NONE) {
      stack.add(id);
    }
  }

  private int later(Node user, int left, int right) {
    if (left == 0 || left == right || precedes(left, right)) {
      return right;
    } else if (right == 0 || precedes(right, left)) {
      return left;
    }
    throw new Broken(
        user,
        "needs both "
            + graph.node(left)
            + " and "
            + graph.node(right)
            + ", and neither always runs before the other");
  }

  private boolean precedes(int first, int second) {
    Node node = graph.node(second);
    int block = blocks.after(node);
    return isReady(first, block, block == blocks.blockOf(node) ? indexInBlock[second] : 0);
  }

  private boolean isReady(int fixed, int block, int index) {
    Node node = graph.node(fixed);
    return blocks.dominators().dominates(blocks.after(node), block)
        && (blocks.blockOf(node) != block || indexInBlock[fixed] < index);
  }

  private void requireReady(Node user, int id, int block, int index) {
    if (source[id] != 0 && !isReady(source[id], block, index)) {
      throw new Broken(
          user, "needs " + graph.node(id) + ", which is not ready on every path to it");
    }
  }
}

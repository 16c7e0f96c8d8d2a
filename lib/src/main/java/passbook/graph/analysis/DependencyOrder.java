package passbook.graph.analysis;

import java.util.function.IntConsumer;
import passbook.cfg.IntList;
import passbook.cfg.Ints;
import passbook.graph.Blocks;
import passbook.graph.Graph;
import passbook.graph.Node;
import passbook.source.Interruption;

/**
 * The live nodes of a graph, each after everything that it needs. Fixed nodes come block by block.
 * Only a phi comes before some of its inputs: those that arrive by a back edge.
 */
public final class DependencyOrder {
  private final Graph graph;
  private final boolean[] expanded;
  private final boolean[] listed;
  private final IntList order;
  private final IntList stack;

  /** Chains each begin node to its live pinned nodes, by rising id. The start's 0 ends a chain. */
  private final int[] nextPinned;

  private final IntConsumer pushIfNew = this::pushIfNew;
  private final IntConsumer listInput = this::listWithInputs;

  private DependencyOrder(Graph graph) {
    this.graph = graph;
    this.order = new IntList(graph.idLimit());
    this.stack = new IntList();
    this.nextPinned = new int[graph.idLimit()];
    this.expanded = new boolean[graph.idLimit()];
    this.listed = new boolean[graph.idLimit()];
  }

  public static Ints of(Blocks blocks) {
    return new DependencyOrder(blocks.graph()).list(blocks);
  }

  private Ints list(Blocks blocks) {
    boolean[] live = graph.isSwept() ? null : liveNodes(blocks);
    for (int id = graph.idLimit() - 1; id > 0; id--) {
      if (graph.has(id) && graph.node(id).code().isPinned() && (live == null || live[id])) {
        int begin = graph.node(id).control().get(0);
        nextPinned[id] = nextPinned[begin];
        nextPinned[begin] = id;
      }
    }
    for (int block = 0; block < blocks.size(); block++) {
      Interruption.poll();
      Ints fixed = blocks.fixedNodes(block);
      order.add(fixed.get(0));
      for (int id = nextPinned[fixed.get(0)]; id != 0; id = nextPinned[id]) {
        order.add(id);
      }
      for (int index = 1; index < fixed.size(); index++) {
        graph.node(fixed.get(index)).forEachDependency(listInput);
        order.add(fixed.get(index));
      }
      int edge = blocks.edgeIntoMerge(block);
      if (edge != Node.NONE) {
        int merge = blocks.fixedNodes(blocks.flow().successors(block).get(0)).get(0);
        for (int phi = nextPinned[merge]; phi != 0; phi = nextPinned[phi]) {
          listWithInputs(graph.node(phi).input(edge));
        }
      }
    }
    return order.toInts();
  }

  private boolean[] liveNodes(Blocks blocks) {
    boolean[] live = new boolean[graph.idLimit()];
    IntConsumer mark =
        id -> {
          if (!live[id]) {
            live[id] = true;
            stack.add(id);
          }
        };
    for (int block = 0; block < blocks.size(); block++) {
      Ints fixed = blocks.fixedNodes(block);
      for (int index = 1; index < fixed.size(); index++) {
        mark.accept(fixed.get(index));
      }
    }
    while (!stack.isEmpty()) {
      graph.node(stack.removeLast()).forEachDependency(mark);
    }
    return live;
  }

  private void listWithInputs(int id) {
    if (!expanded[id] && graph.node(id).code().isFloating()) {
      stack.add(id);
      drain();
    }
  }

  private void pushIfNew(int id) {
    if (!expanded[id] && graph.node(id).code().isFloating()) {
      stack.add(id);
    }
  }

  /** Depth first: a node is listed when it is met for the second time, after its dependencies. */
  private void drain() {
    while (!stack.isEmpty()) {
      int id = stack.last();
      if (!expanded[id]) {
        expanded[id] = true;
        int first = stack.size();
        graph.node(id).forEachDependency(pushIfNew);
        stack.reverseFrom(first);
      } else if (!listed[stack.removeLast()]) {
        listed[id] = true;
        order.add(id);
      }
    }
  }
}

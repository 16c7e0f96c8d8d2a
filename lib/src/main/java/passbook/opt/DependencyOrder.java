package passbook.opt;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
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
  private final IntList order = new IntList();
  private final IntList stack = new IntList();
  private final IntConsumer pushIfNew = this::pushIfNew;

  private DependencyOrder(Graph graph) {
    this.graph = graph;
    this.expanded = new boolean[graph.idLimit()];
    this.listed = new boolean[graph.idLimit()];
  }

  public static Ints of(Blocks blocks) {
    return new DependencyOrder(blocks.graph()).list(blocks);
  }

  private Ints list(Blocks blocks) {
    List<List<Node>> pinned = livePinnedNodes(blocks);
    for (int block = 0; block < blocks.size(); block++) {
      Interruption.poll();
      Ints fixed = blocks.fixedNodes(block);
      order.add(fixed.get(0));
      for (Node node : pinned.get(block)) {
        order.add(node.id());
      }
      for (int index = 1; index < fixed.size(); index++) {
        stack.add(fixed.get(index));
        drain();
      }
      int edge = blocks.edgeIntoMerge(block);
      if (edge != Node.NONE) {
        for (Node phi : pinned.get(blocks.flow().successors(block).get(0))) {
          pushIfNew(phi.input(edge));
          drain();
        }
      }
    }
    return order.toInts();
  }

  private List<List<Node>> livePinnedNodes(Blocks blocks) {
    boolean[] live = new boolean[graph.idLimit()];
    IntConsumer mark =
        id -> {
          if (!live[id]) {
            live[id] = true;
            stack.add(id);
          }
        };
    for (int block = 0; block < blocks.size(); block++) {
      for (int id : blocks.fixedNodes(block)) {
        mark.accept(id);
      }
    }
    while (!stack.isEmpty()) {
      graph.node(stack.removeLast()).forEachDependency(mark);
    }
    List<List<Node>> pinned = new ArrayList<>(Collections.nCopies(blocks.size(), List.of()));
    for (Node node : graph.nodes()) {
      if (live[node.id()] && node.code().isPinned()) {
        int block = blocks.of(node);
        if (pinned.get(block).isEmpty()) {
          pinned.set(block, new ArrayList<>());
        }
        pinned.get(block).add(node);
      }
    }
    return pinned;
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

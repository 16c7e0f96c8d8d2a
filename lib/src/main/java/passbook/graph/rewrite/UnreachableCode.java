package passbook.graph.rewrite;

import java.util.Arrays;
import passbook.cfg.FlowGraph;
import passbook.cfg.IntList;
import passbook.cfg.Ints;
import passbook.graph.GraphEditor;
import passbook.graph.Node;
import passbook.graph.Opcode;

/** After arms have been cut: removes what control no longer reaches, and mends the merges. */
final class UnreachableCode {
  private UnreachableCode() {}

  static void remove(GraphEditor graph) {
    boolean[] reached = reachedFromStart(graph);
    for (int id = 0; id < graph.idLimit(); id++) {
      if (graph.has(id) && graph.node(id).code().isPinned()) {
        mendPinned(graph, graph.node(id), reached);
      }
    }
    for (int id = 0; id < graph.idLimit(); id++) {
      if (!graph.has(id) || !graph.node(id).code().isFixed()) {
        continue;
      }
      Node node = graph.node(id);
      if (!reached[id]) {
        graph.remove(id);
      } else if (node.is(Opcode.MERGE)) {
        graph.set(node.withControl(ofReachedEdges(node.control(), node, reached)));
        if (graph.node(id).control().size() == 1) {
          graph.unlink(id);
        }
      }
    }
  }

  private static boolean[] reachedFromStart(GraphEditor graph) {
    Ints[] predecessors = new Ints[graph.idLimit()];
    Arrays.setAll(
        predecessors,
        id ->
            graph.has(id) && graph.node(id).code().isFixed()
                ? graph.resolved(id).control()
                : Ints.EMPTY);
    // Control edges point backwards, so here a node's "predecessors" are the nodes that follow it.
    FlowGraph backwards = FlowGraph.of(predecessors);
    boolean[] reached = new boolean[graph.idLimit()];
    IntList pending = new IntList();
    pending.add(0);
    while (!pending.isEmpty()) {
      int id = pending.removeLast();
      if (!reached[id]) {
        reached[id] = true;
        pending.addAll(backwards.predecessors(id));
      }
    }
    return reached;
  }

  private static void mendPinned(GraphEditor graph, Node node, boolean[] reached) {
    int begin = node.control().get(0);
    if (!reached[graph.resolveControl(begin)]) {
      graph.remove(node.id());
    } else if (node.code().isPhi()) {
      Ints inputs = ofReachedEdges(node.inputs(), graph.node(begin), reached);
      graph.set(node.withInputs(inputs));
      if (inputs.size() == 1) {
        graph.replace(node.id(), graph.resolve(inputs.get(0)));
      }
    }
  }

  /** Keeps those of a merge's items, one for each edge, whose edge is still taken. */
  private static Ints ofReachedEdges(Ints items, Node merge, boolean[] reached) {
    IntList kept = new IntList();
    for (int edge = 0; edge < items.size(); edge++) {
      if (reached[merge.control().get(edge)]) {
        kept.add(items.get(edge));
      }
    }
    return kept.toInts();
  }
}

package passbook.view.graph;

import java.util.ArrayList;
import java.util.List;
import passbook.graph.Blocks;
import passbook.graph.Graph;
import passbook.graph.Node;
import passbook.graph.Opcode;
import passbook.view.draw.EdgeStyle;

/** An edge as it is drawn: from what a node needs, down to the node. */
record GraphEdge(Node from, Node to, EdgeStyle style, boolean closesLoop) {
  /** A node's edges in the order of its ports: control, inputs, memory, guard, state. */
  static List<GraphEdge> into(Node node, Blocks blocks) {
    Graph graph = blocks.graph();
    List<GraphEdge> edges = new ArrayList<>();
    EdgeStyle control = node.code().isPinned() ? EdgeStyle.ANCHOR : EdgeStyle.CONTROL;
    for (int index = 0; index < node.control().size(); index++) {
      boolean isBack = node.is(Opcode.MERGE) && arrivesByBackEdge(node, index, blocks);
      edges.add(new GraphEdge(graph.node(node.control().get(index)), node, control, isBack));
    }
    boolean isMemory = node.is(Opcode.MEMORY_PHI) || node.is(Opcode.MEMORY_PROXY);
    EdgeStyle input = isMemory ? EdgeStyle.MEMORY : EdgeStyle.DATA;
    for (int index = 0; index < node.inputs().size(); index++) {
      boolean isBack = node.code().isPhi() && arrivesByBackEdge(node, index, blocks);
      edges.add(new GraphEdge(graph.node(node.input(index)), node, input, isBack));
    }
    if (node.memory() != Node.NONE) {
      edges.add(new GraphEdge(graph.node(node.memory()), node, EdgeStyle.MEMORY, false));
    }
    if (node.guard() != Node.NONE) {
      edges.add(new GraphEdge(graph.node(node.guard()), node, EdgeStyle.GUARD, false));
    }
    if (node.state() != Node.NONE) {
      edges.add(new GraphEdge(graph.node(node.state()), node, EdgeStyle.DATA, false));
    }
    return edges;
  }

  private static boolean arrivesByBackEdge(Node node, int index, Blocks blocks) {
    int block = blocks.blockOf(node);
    return blocks.flow().predecessors(block).get(index) >= block;
  }
}

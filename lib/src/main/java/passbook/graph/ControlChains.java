package passbook.graph;

import static passbook.graph.Node.NONE;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import passbook.cfg.IntList;
import passbook.cfg.Ints;

/** A graph's control edges, turned round to point forwards, and cut into blocks. */
final class ControlChains {
  private final Graph graph;
  private final int[] next;
  private final int[] @Nullable [] arms;

  ControlChains(Graph graph) {
    this.graph = graph;
    next = IntList.filled(graph.idLimit(), NONE);
    arms = new int[graph.idLimit()][];
    for (Node node : graph.nodes()) {
      if (node.is(Opcode.ARM) || node.is(Opcode.CATCH)) {
        int branch = node.control().get(0);
        if (arms[branch] == null) {
          arms[branch] = new int[OpShapes.armCount(graph.node(branch).op())];
        }
        arms[branch][node.is(Opcode.CATCH) ? 1 : node.op().index()] = node.id();
      } else if (node.code().isFixed()) {
        for (int previous : node.control()) {
          next[previous] = node.id();
        }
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

  /** The fixed nodes of each block, the start block first. */
  Ints[] blocks() {
    List<Ints> blocks = new ArrayList<>();
    IntList chain = new IntList();
    for (Node node : graph.nodes()) {
      if (node.code().beginsBlock()) {
        chain.clear();
        int id = node.id();
        do {
          chain.add(id);
          id = next[id];
        } while (id != NONE && !graph.node(id).is(Opcode.MERGE));
        blocks.add(chain.toInts());
      }
    }
    return blocks.toArray(new Ints[0]);
  }
}

package passbook.graph.rewrite;

import passbook.cfg.Ints;
import passbook.graph.Blocks;
import passbook.graph.GraphEditor;
import passbook.graph.Node;
import passbook.graph.Opcode;
import passbook.graph.analysis.DependencyOrder;
import passbook.source.PassbookException;

/**
 * Cuts arms off branches while a pass walks a graph in {@link DependencyOrder}, and keeps track of
 * what control still reaches.
 */
public final class Pruner {
  private final Blocks blocks;
  private final GraphEditor graph;
  private final boolean[] unreachable;
  private boolean hasCut;

  /** Has cut nothing yet from the graph with these blocks, which the editor holds. */
  public Pruner(Blocks blocks, GraphEditor graph) {
    this.blocks = blocks;
    this.graph = graph;
    this.unreachable = new boolean[blocks.size()];
  }

  /**
   * Takes the walk's next node, and says whether it can still run. A memory proxy cannot once the
   * branch that made its block a loop exit has gone, and is replaced by its input.
   */
  public boolean reaches(Node node) {
    if (node.is(Opcode.MEMORY_PROXY)) {
      if (!graph.has(blocks.graph().node(node.id()).control().get(0))) {
        graph.replace(node.id(), node.input(0));
      }
      return graph.has(node.id());
    } else if (node.code().isFloating()) {
      return hasAllInputs(node);
    }
    int block = blocks.blockOf(node);
    if (node.code().beginsBlock()) {
      unreachable[block] = !isEntered(block);
    }
    return !unreachable[block] && (node.code().isPhi() || hasAllInputs(node));
  }

  /** A node of unreachable code may use a catch that has just been cut off. */
  private boolean hasAllInputs(Node node) {
    for (int index = 0; index < node.inputs().size(); index++) {
      if (!graph.has(node.input(index))) {
        return false;
      }
    }
    return true;
  }

  private boolean isEntered(int block) {
    for (int predecessor : blocks.flow().predecessors(block)) {
      if (!unreachable[predecessor] && !blocks.dominators().dominates(block, predecessor)) {
        return true;
      }
    }
    return block == 0;
  }

  /** Whether control can reach a block, as far as the walk has seen. */
  public boolean isReachable(int block) {
    return !unreachable[blocks.existing(block)];
  }

  /** Takes a branch or a check out of the control chain, which goes on in one of its arms. */
  public void keepOnlyArm(Node node, int kept) {
    int block = blocks.blockOf(node);
    if (block == Node.NONE) {
      throw new PassbookException(node + " floats, so it has no arm to keep");
    } else if (blocks.last(block).id() == node.id() && blocks.isClosed(block)) {
      Ints arms = blocks.flow().successors(block);
      if (kept < 0 || kept >= arms.size()) {
        throw new PassbookException(
            node + " has no arm " + kept + "; it has " + arms.size() + ", counted from 0");
      }
      for (int index = 0; index < arms.size(); index++) {
        int begin = blocks.begin(arms.get(index)).id();
        if (index == kept) {
          graph.unlink(begin);
        } else {
          graph.remove(begin);
          unreachable[arms.get(index)] = true;
        }
      }
      hasCut = true;
    }
    graph.unlink(node.id());
  }

  /** Ends the walk, and mends the merges that have lost edges. Returns whether any arm was cut. */
  public boolean removeUnreachableCode() {
    if (hasCut) {
      UnreachableCode.remove(graph);
    }
    return hasCut;
  }
}

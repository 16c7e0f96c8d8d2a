package passbook.graph.analysis;

import java.util.HashMap;
import java.util.Map;
import passbook.cfg.Dominators;
import passbook.cfg.IntList;
import passbook.graph.Node;

/** The nodes after which one fact holds, each with the first block in which it does. */
final class Proofs {
  private static final int FEW = 8;

  private final IntList nodes = new IntList(1);
  private final IntList blocks = new IntList(1);

  /** By block, the index of its latest proof. It is filled only if there are many. */
  private final Map<Integer, Integer> latestIn = new HashMap<>();

  private int indexed;

  void add(int node, int block) {
    nodes.add(node);
    blocks.add(block);
  }

  /** The latest node whose proof holds in a block; NONE if there is none. */
  int holdingIn(int block, Dominators dominators) {
    // Whichever is shorter: the proofs, as down a long chain, or the climb, as in a wide switch.
    int index =
        nodes.size() <= FEW + dominators.depth(block)
            ? scan(block, dominators)
            : climb(block, dominators);
    return index < 0 ? Node.NONE : nodes.get(index);
  }

  private int scan(int block, Dominators dominators) {
    int index = blocks.size() - 1;
    while (index >= 0 && !dominators.dominates(blocks.get(index), block)) {
      index--;
    }
    return index;
  }

  private int climb(int block, Dominators dominators) {
    for (; indexed < blocks.size(); indexed++) {
      latestIn.put(blocks.get(indexed), indexed);
    }
    int index = latestIn.getOrDefault(0, -1);
    for (int above = block; above != 0; above = dominators.immediate(above)) {
      index = Math.max(index, latestIn.getOrDefault(above, -1));
    }
    return index;
  }
}

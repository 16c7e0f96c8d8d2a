package passbook.graph.analysis;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import passbook.graph.Blocks;
import passbook.graph.Node;

/**
 * The live nodes that belong to each block before there is a schedule. A floating node belongs to
 * the first block in which all that it needs is ready, so it is in a loop only if it depends on it.
 */
public final class BlockContents {
  private final Blocks blocks;
  private final int[] readyIn;
  private final List<List<Node>> nodes = new ArrayList<>();

  public BlockContents(Blocks blocks) {
    this.blocks = blocks;
    this.readyIn = new int[blocks.graph().idLimit()];
    for (int block = 0; block < blocks.size(); block++) {
      nodes.add(new ArrayList<>());
    }
    for (int id : DependencyOrder.of(blocks)) {
      Node node = blocks.graph().node(id);
      if (node.code().isFloating()) {
        // What it needs lies on one path down the dominator tree, along which the numbers rise.
        node.forEachDependency(input -> readyIn[id] = Math.max(readyIn[id], readyIn[input]));
      } else {
        readyIn[id] = blocks.after(node);
      }
      nodes.get(blockOf(node)).add(node);
    }
  }

  /** The block that a live node belongs to. */
  public int blockOf(Node node) {
    return node.code().isFloating() ? readyIn[node.id()] : blocks.blockOf(node);
  }

  /** A block's nodes. Each but a phi comes after those of them that it needs. */
  public List<Node> of(int block) {
    return Collections.unmodifiableList(nodes.get(blocks.existing(block)));
  }
}

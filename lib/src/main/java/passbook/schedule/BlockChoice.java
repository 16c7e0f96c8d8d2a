package passbook.schedule;

import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import passbook.cfg.IntList;
import passbook.cfg.Ints;
import passbook.graph.Blocks;
import passbook.graph.Graph;
import passbook.graph.Node;
import passbook.graph.Opcode;

/**
 * What a {@link Placer} knows about one floating node, whose users already have their blocks. A
 * read may go from one candidate to the next unless there is a kill {@linkplain #killsIn in} the
 * first or {@linkplain #killsOnWayTo on the way to} the second.
 */
public final class BlockChoice {
  private final Blocks blocks;
  private final Node node;
  private final List<Integer> candidates;

  BlockChoice(Blocks blocks, Node node, int earliest, int latest) {
    this.blocks = blocks;
    this.node = node;
    this.candidates = blocks.dominators().path(earliest, latest).stream().boxed().toList();
  }

  public Node node() {
    return node;
  }

  public boolean isRead() {
    return node.is(Opcode.READ);
  }

  /** The path down the dominator tree from the earliest block to the latest. It ignores kills. */
  public List<Integer> candidates() {
    return candidates;
  }

  /** The first block in which its inputs, its guard and its memory input are ready. */
  public int earliest() {
    return candidates.get(0);
  }

  /** The last block that comes before all its uses. */
  public int latest() {
    return candidates.get(candidates.size() - 1);
  }

  /** The number of loops around a block. */
  public int loopDepth(int block) {
    return blocks.loops().depth(blocks.existing(block));
  }

  /**
   * The kills of a read's location in a block, leaving out its memory input and those before that.
   * A read placed in the block goes before them. Empty for any other node.
   */
  public List<Node> killsIn(int block) {
    Ints fixed = blocks.fixedNodes(blocks.existing(block));
    if (!isRead()) {
      return List.of();
    }
    // A proxy comes after its begin node, which is a kill if it is a catch.
    Node memory = blocks.graph().node(node.memory());
    int lastKill = memory.code().isPinned() ? memory.control().get(0) : memory.id();
    return killsAmong(fixed.stream().skip(fixed.indexOf(lastKill) + 1L));
  }

  /**
   * The kills of a read's location that can run after a block's immediate dominator and before the
   * block: in the arms above a merge, or anywhere in a header's loop. Empty for the earliest block.
   */
  public List<Node> killsOnWayTo(int block) {
    if (blocks.existing(block) == earliest() || block == 0 || !isRead()) {
      return List.of();
    }
    int above = blocks.dominators().immediate(block);
    BitSet between = new BitSet();
    IntList pending = new IntList();
    pending.addAll(blocks.flow().predecessors(block));
    while (!pending.isEmpty()) {
      int next = pending.removeLast();
      if (next != above && !between.get(next)) {
        between.set(next);
        pending.addAll(blocks.flow().predecessors(next));
      }
    }
    return killsAmong(between.stream().flatMap(each -> blocks.fixedNodes(each).stream()));
  }

  private List<Node> killsAmong(IntStream ids) {
    Graph graph = blocks.graph();
    return ids.mapToObj(graph::node).filter(fixed -> graph.kills(fixed, node.location())).toList();
  }

  @Override
  public String toString() {
    return node.name()
        + " "
        + blocks.graph().describeWithLine(node)
        + " may go in "
        + candidates.stream().map(Blocks::name).toList();
  }
}

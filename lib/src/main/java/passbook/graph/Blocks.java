package passbook.graph;

import static passbook.graph.Node.NONE;

import java.util.Arrays;
import passbook.cfg.DominanceFrontiers;
import passbook.cfg.Dominators;
import passbook.cfg.FlowGraph;
import passbook.cfg.IntList;
import passbook.cfg.Ints;
import passbook.cfg.Loops;
import passbook.graph.analysis.ControlChains;
import passbook.source.Internal;
import passbook.source.PassbookException;
import passbook.source.Spelling;

/**
 * The basic blocks that a graph's control chain forms, with their dominators and loops.
 *
 * <p>A block starts at each begin node, so both arms of a branch are blocks even when they are
 * empty, and no edge is critical. Blocks are numbered in reverse postorder, with each loop's blocks
 * together. A block's successors are in the order of its arms, a catch last; a merge's predecessors
 * are in the order of its phis' inputs.
 */
public final class Blocks {
  /** Why a block starts where it does. */
  public enum Role {
    START,
    ARM,
    CATCH,
    MERGE,
    LOOP_HEADER,
    LOOP_EXIT;

    @Override
    public String toString() {
      return Spelling.of(this).replace('-', ' ');
    }
  }

  // Many methods are one block, and they share its analyses.
  private static final FlowGraph ONE_BLOCK = FlowGraph.of(Ints.EMPTY);
  private static final Dominators ONE_DOMINATOR = new Dominators(ONE_BLOCK);
  private static final Loops NO_LOOPS = new Loops(ONE_BLOCK, ONE_DOMINATOR);

  private final Graph graph;
  private final Ints[] fixedNodes;
  private final int[] blockOf;
  private final int[] edgeIntoMerge;
  private final FlowGraph flow;
  private final Dominators dominators;
  private final Loops loops;

  /** Finds the blocks anew, where {@link Graph#blocks} finds them once. */
  @Internal
  public static Blocks of(Graph graph) {
    ControlChains chains = new ControlChains(graph);
    Ints[] found = chains.blocks();
    Blocks blocks = new Blocks(graph, chains, found);
    if (blocks.loops.isEmpty()) {
      return blocks;
    }
    Ints order = blocks.loops.blockOrder();
    if (order.size() < found.length) {
      return blocks;
    }
    Ints[] ordered = new Ints[order.size()];
    Arrays.setAll(ordered, index -> found[order.get(index)]);
    return Arrays.equals(found, ordered) ? blocks : new Blocks(graph, chains, ordered);
  }

  private Blocks(Graph graph, ControlChains chains, Ints[] fixedNodes) {
    this.graph = graph;
    this.fixedNodes = fixedNodes;
    blockOf = IntList.filled(graph.idLimit(), NONE);
    for (int block = 0; block < fixedNodes.length; block++) {
      for (int index = 0; index < fixedNodes[block].size(); index++) {
        blockOf[fixedNodes[block].get(index)] = block;
      }
    }
    Ints[] successors = new Ints[fixedNodes.length];
    Ints[] predecessors = new Ints[fixedNodes.length];
    for (int block = 0; block < fixedNodes.length; block++) {
      Ints fixed = fixedNodes[block];
      successors[block] = chains.successors(fixed.get(fixed.size() - 1), blockOf);
      predecessors[block] = graph.node(fixed.get(0)).control().map(id -> blockOf[id]);
    }
    edgeIntoMerge = IntList.filled(fixedNodes.length, NONE);
    for (int block = 0; block < fixedNodes.length; block++) {
      for (int edge = 0;
          edge < predecessors[block].size() && begin(block).is(Opcode.MERGE);
          edge++) {
        edgeIntoMerge[predecessors[block].get(edge)] = edge;
      }
    }
    boolean isStraight = fixedNodes.length == 1;
    flow = isStraight ? ONE_BLOCK : new FlowGraph(successors, predecessors);
    dominators = isStraight ? ONE_DOMINATOR : new Dominators(flow);
    loops = isStraight ? NO_LOOPS : new Loops(flow, dominators);
  }

  /** As in {@code B3}. */
  public static String name(int block) {
    return "B" + block;
  }

  public Graph graph() {
    return graph;
  }

  public int size() {
    return fixedNodes.length;
  }

  /** A block's number that a user gave. Fails if there is no such block. */
  public int existing(int block) {
    if (block < 0 || block >= size()) {
      throw new PassbookException(
          graph.method() + " has no block " + block + "; its blocks are 0 to " + (size() - 1));
    }
    return block;
  }

  public FlowGraph flow() {
    return flow;
  }

  public Dominators dominators() {
    return dominators;
  }

  /** Finds the dominance frontiers, anew on each call. */
  public DominanceFrontiers frontiers() {
    return new DominanceFrontiers(flow, dominators);
  }

  public Loops loops() {
    return loops;
  }

  /** The ids of a block's fixed nodes, in order. */
  public Ints fixedNodes(int block) {
    return fixedNodes[block];
  }

  /** The block's first node: the start, an arm, a catch or a merge. */
  public Node begin(int block) {
    return graph.node(fixedNodes[block].get(0));
  }

  /** The block's last fixed node, which is its begin node if it has no other. */
  public Node last(int block) {
    return graph.node(fixedNodes[block].get(fixedNodes[block].size() - 1));
  }

  /** Whether the block's last fixed node leaves it, so that nothing can be placed after that. */
  public boolean isClosed(int block) {
    return flow.successors(block).size() > 1 || last(block).code().endsBlock();
  }

  /** Which input of its successor's phis a block supplies; NONE unless it leads to a merge. */
  public int edgeIntoMerge(int block) {
    return edgeIntoMerge[block];
  }

  /** The block of a fixed or pinned node; {@link Node#NONE} for a floating one. */
  public int blockOf(Node node) {
    return blockOf[node.code().isPinned() ? node.control().get(0) : node.id()];
  }

  /**
   * The first block that can use a fixed or pinned node. That is its own, unless the node has an
   * exception edge: it has then completed only in its normal arm.
   */
  public int after(Node node) {
    int block = blockOf(node);
    boolean hasHandler =
        node.code().canThrow()
            && flow.successors(block).size() > 1
            && last(block).id() == node.id();
    return hasHandler ? flow.successors(block).get(0) : block;
  }

  /** The outermost loop that is left on the way into a block, or {@link FlowGraph#NONE}. */
  public int exitedLoop(int block) {
    Ints predecessors = flow.predecessors(block);
    return predecessors.size() == 1 ? loops.exitedBy(predecessors.get(0), block) : NONE;
  }

  public Role role(int block) {
    return switch (begin(block).code()) {
      case START -> Role.START;
      case CATCH -> Role.CATCH;
      case MERGE -> loops.isHeader(block) ? Role.LOOP_HEADER : Role.MERGE;
      default -> exitedLoop(block) == NONE ? Role.ARM : Role.LOOP_EXIT;
    };
  }
}

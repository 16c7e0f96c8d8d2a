package passbook.verify;

import static passbook.graph.Node.NONE;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import passbook.graph.Blocks;
import passbook.graph.Graph;
import passbook.graph.Node;
import passbook.graph.Opcode;
import passbook.graph.analysis.OpShapes;
import passbook.source.Internal;
import passbook.verify.graph.Availability;
import passbook.verify.graph.Broken;
import passbook.verify.graph.NodeRules;

/**
 * Checks what every pass relies on, in three steps, each of which needs the one before to hold.
 *
 * <ol>
 *   <li>Each node has the edges that its operation calls for, of the right kinds.
 *   <li>The control edges form chains and branches, all reachable from the start.
 *   <li>The graph can be scheduled: whatever a node needs is ready where it is used.
 * </ol>
 */
@Internal
public final class GraphVerifier {
  private final Graph graph;
  private final List<Node> fixed;

  private GraphVerifier(Graph graph) {
    this.graph = graph;
    fixed = new ArrayList<>(graph.nodes().size());
  }

  /** The first fault, if the graph has any. */
  public static Optional<GraphFault> verify(Graph graph) {
    try {
      GraphVerifier verifier = new GraphVerifier(graph);
      NodeRules rules = new NodeRules(graph);
      for (Node node : graph.nodes()) {
        rules.check(node);
        if (node.code().isFixed()) {
          verifier.fixed.add(node);
        }
      }
      verifier.checkControl();
      Blocks blocks = graph.blocks();
      verifier.checkReachable(blocks);
      new Availability(blocks).check();
      return Optional.empty();
    } catch (Broken broken) {
      return Optional.of(broken.fault());
    }
  }

  private void checkControl() {
    int[] followers = new int[graph.idLimit()];
    int[] arms = new int[graph.idLimit()];
    // Each branch gets a run of bits, one for each of its arms.
    BitSet armsSeen = new BitSet();
    int[] firstBit = new int[graph.idLimit()];
    int bits = 0;
    for (Node node : fixed) {
      if (node.is(Opcode.ARM) || node.is(Opcode.CATCH)) {
        int branch = node.control().get(0);
        if (arms[branch]++ == 0) {
          firstBit[branch] = bits;
          bits += OpShapes.armCount(graph.node(branch).op());
        }
        int bit = firstBit[branch] + armNumber(node, graph.node(branch));
        if (armsSeen.get(bit)) {
          throw new Broken(node, "repeats an arm of " + graph.node(branch));
        }
        armsSeen.set(bit);
      } else {
        for (int edge = 0; edge < node.control().size(); edge++) {
          followers[node.control().get(edge)]++;
        }
      }
    }
    for (Node node : fixed) {
      checkWaysOut(node, followers[node.id()], arms[node.id()]);
    }
  }

  private static int armNumber(Node arm, Node branch) {
    boolean fits =
        branch.code().canThrow()
            ? arm.is(Opcode.CATCH) || arm.op().index() == 0
            : isBranch(branch)
                && arm.is(Opcode.ARM)
                && arm.op().index() >= 0
                && arm.op().index() < OpShapes.armCount(branch.op());
    if (!fits) {
      throw new Broken(arm, "is not a way out of " + branch);
    }
    return arm.is(Opcode.CATCH) ? 1 : arm.op().index();
  }

  private static boolean isBranch(Node node) {
    return node.is(Opcode.IF) || node.is(Opcode.SWITCH);
  }

  private static void checkWaysOut(Node node, int followers, int arms) {
    if (isBranch(node) || arms > 0) {
      if (followers > 0 || arms != OpShapes.armCount(node.op())) {
        throw new Broken(
            node,
            "must be followed by its " + OpShapes.armCount(node.op()) + " arms and nothing else");
      }
    } else if (node.code().endsBlock() && followers > 0) {
      throw new Broken(node, "leaves the method, so nothing can come after it");
    } else if (!node.code().endsBlock() && followers != 1) {
      throw new Broken(node, "must have one node after it, and has " + followers);
    }
  }

  private void checkReachable(Blocks blocks) {
    for (Node node : fixed) {
      int block = blocks.blockOf(node);
      if (block == NONE || !blocks.flow().isReachable(block)) {
        throw new Broken(node, "cannot be reached from the start");
      }
    }
  }
}

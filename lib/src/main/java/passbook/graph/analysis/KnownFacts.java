package passbook.graph.analysis;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import passbook.cfg.Ints;
import passbook.graph.Blocks;
import passbook.graph.Condition;
import passbook.graph.Detail;
import passbook.graph.GraphEditor;
import passbook.graph.Node;
import passbook.graph.Op;
import passbook.graph.Opcode;

/**
 * What the checks and tests that dominate a node have proved, such as "this value is not null". It
 * learns as a pass walks the fixed nodes in {@link DependencyOrder}, and sees that pass's edits.
 */
public final class KnownFacts {
  private record Fact(Op check, Ints inputs) {}

  private static final Op NULL_CHECK = Op.of(Opcode.NULL_CHECK);

  private final Blocks blocks;
  private final GraphEditor graph;
  private final Map<Fact, Proofs> proofs = new HashMap<>();
  private final Frees frees;
  private @Nullable Boolean hasMemoryEdges;

  /** Knows nothing yet of the graph with these blocks, which the editor holds. */
  public KnownFacts(Blocks blocks, GraphEditor graph) {
    this.blocks = blocks;
    this.graph = graph;
    this.frees = new Frees(blocks);
  }

  /** Whether some node depends on a kill. */
  public boolean hasMemoryEdges() {
    if (hasMemoryEdges == null) {
      hasMemoryEdges =
          blocks.graph().nodes().stream()
              .anyMatch(node -> node.memory() > 0 || node.is(Opcode.MEMORY_PHI));
    }
    return hasMemoryEdges;
  }

  /** Learns what the test that leads to an arm says about null. Other begin nodes say nothing. */
  public void learnFromArm(Node begin) {
    int block = blocks.blockOf(begin);
    int before = begin.is(Opcode.ARM) ? blocks.begin(block).control().get(0) : Node.NONE;
    if (!graph.has(before)) {
      return;
    }
    Node branch = graph.node(before);
    if (!(branch.op().detail() instanceof Detail.Comparison test)
        || test.condition() != (begin.op().index() == 0 ? Condition.NE : Condition.EQ)
        || !graph.has(branch.input(0))) {
      return;
    }
    Node left = graph.node(branch.input(0));
    Node right = graph.node(branch.input(1));
    if (Nullness.isNull(right)) {
      proofsOf(notNull(left.id())).add(begin.id(), block);
    } else if (left.is(Opcode.INSTANCE_OF) && Constants.is(right, 0)) {
      proofsOf(notNull(left.input(0))).add(begin.id(), block);
    }
  }

  /** Learns that a check has passed, wherever control goes on from it normally. */
  public void learnFromCheck(Node check) {
    proofsOf(factOf(check)).add(check.id(), blocks.after(check));
  }

  /** Notes a node that may free Bril memory: a free or a call. */
  public void noteEffects(Node node) {
    frees.note(node);
  }

  /** The dominating check or arm that proves what a check tests; NONE if there is none. */
  public int proofOf(Node check) {
    return proofsOf(factOf(check)).holdingIn(blocks.blockOf(check), blocks.dominators());
  }

  /** Whether Bril memory may have been freed by the time that control reaches a node. */
  public boolean mayFollowFree(Node node) {
    return frees.mayPrecede(node);
  }

  /** The node that a value comes from, behind any casts. */
  public Node uncast(int value) {
    Node node = graph.node(value);
    while (node.is(Opcode.CAST) && graph.has(node.input(0))) {
      node = graph.node(node.input(0));
    }
    return node;
  }

  private Fact factOf(Node check) {
    return check.is(Opcode.NULL_CHECK)
        ? notNull(check.input(0))
        : new Fact(check.op(), check.inputs());
  }

  private Fact notNull(int value) {
    return new Fact(NULL_CHECK, Ints.of(uncast(value).id()));
  }

  private Proofs proofsOf(Fact fact) {
    return proofs.computeIfAbsent(fact, unused -> new Proofs());
  }
}

package passbook.opt;

import static passbook.graph.Node.NONE;

import java.util.HashMap;
import java.util.Map;
import passbook.cfg.Ints;
import passbook.graph.Blocks;
import passbook.graph.Graph;
import passbook.graph.GraphEditor;
import passbook.graph.Node;
import passbook.graph.Op;
import passbook.graph.Opcode;
import passbook.graph.analysis.DependencyOrder;
import passbook.graph.rewrite.MergeChains;
import passbook.graph.rewrite.RedundantPhis;
import passbook.graph.rewrite.UnreachableCode;

/**
 * Value numbering and constant folding: equal nodes become one, and what can be computed now is.
 *
 * <p>Requires a verified graph. Also removes branches that always go one way, checks that cannot
 * fail, unreachable code, and merges that only lead to another merge. Never forwards a stored value
 * to a read and never removes a write, so every read that the source makes is there to be placed.
 */
public final class Canonicalizer {
  /** Each round can open the way for another, but real methods settle in two or three. */
  private static final int MOST_ROUNDS = 8;

  /** A removed check leaves the start as the guard of its users, which is as good as none. */
  private static final int START = 0;

  /** What makes two floating nodes the same value. */
  private record ValueKey(Op op, Ints inputs, int memory, int guard) {}

  private final Blocks blocks;
  private final GraphEditor graph;
  private final Folding folding;
  private final RedundantChecks checks;
  private final Map<ValueKey, Integer> values = new HashMap<>();
  private final boolean[] unreachable;
  private boolean cutEdges;

  private Canonicalizer(Blocks blocks) {
    this.blocks = blocks;
    this.graph = new GraphEditor(blocks.graph());
    this.folding = new Folding(graph);
    this.checks = new RedundantChecks(blocks, graph);
    this.unreachable = new boolean[blocks.size()];
  }

  public static Graph run(Graph graph) {
    boolean again = true;
    for (int round = 0; again && round < MOST_ROUNDS; round++) {
      Canonicalizer pass = new Canonicalizer(graph.blocks());
      again = pass.sweep();
      graph = pass.graph.build();
    }
    return MergeChains.dissolve(graph);
  }

  /** Returns whether it learnt something too late to use it everywhere. */
  private boolean sweep() {
    for (int id : DependencyOrder.of(blocks)) {
      if (!graph.has(id)) {
        continue;
      }
      Node node = graph.resolved(id);
      if (node.is(Opcode.MEMORY_PROXY)) {
        simplifyProxy(node);
      } else if (node.code().isFloating()) {
        foldAndNumber(node);
      } else if (node.code().beginsBlock()) {
        enter(blocks.blockOf(node));
      } else if (!unreachable[blocks.blockOf(node)]) {
        simplify(node);
      }
    }
    if (cutEdges) {
      UnreachableCode.remove(graph);
    }
    boolean removedPhis = RedundantPhis.remove(graph);
    return cutEdges || removedPhis;
  }

  private void foldAndNumber(Node node) {
    if (node.is(Opcode.FRAME_STATE) || !hasAllInputs(node)) {
      return;
    }
    if (node.guard() == START) {
      node = node.withGuard(NONE);
    }
    Node folded = folding.fold(node);
    if (folded.id() != node.id()) {
      graph.replace(node.id(), folded.id());
      return;
    }
    graph.set(folded);
    ValueKey key = new ValueKey(folded.op(), folded.inputs(), folded.memory(), folded.guard());
    Integer earlier = values.putIfAbsent(key, node.id());
    if (earlier != null) {
      graph.replace(node.id(), earlier);
    }
  }

  /** A node of unreachable code may use a catch that has just been cut off. */
  private boolean hasAllInputs(Node node) {
    for (int input : node.inputs()) {
      if (!graph.has(input)) {
        return false;
      }
    }
    return true;
  }

  private void enter(int block) {
    Ints predecessors = blocks.flow().predecessors(block);
    boolean reached = block == 0;
    for (int predecessor : predecessors) {
      reached |= !unreachable[predecessor] && !blocks.dominators().dominates(block, predecessor);
    }
    unreachable[block] = !reached;
    if (reached) {
      checks.learnFromArm(block);
    }
  }

  private void simplify(Node node) {
    if (!node.code().isPhi() && !hasAllInputs(node)) {
      return;
    }
    if (node.guard() == START) {
      graph.set(node.withGuard(NONE));
    }
    if (node.code().isPhi()) {
      simplifyPhi(node);
    } else if (node.is(Opcode.IF) || node.is(Opcode.SWITCH)) {
      Node branch = folding.fuseComparison(node);
      graph.set(branch);
      folding.armTaken(branch).ifPresent(arm -> keepOnlyArm(branch, arm));
    } else if (node.code().canThrow()) {
      int standIn = checks.standInFor(node);
      if (standIn != NONE) {
        keepOnlyArm(node, 0);
        graph.replace(node.id(), standIn);
      }
    }
  }

  /** A proxy goes when the branch that made its block an exit has gone. */
  private void simplifyProxy(Node proxy) {
    if (!graph.has(blocks.graph().node(proxy.id()).control().get(0))) {
      graph.replace(proxy.id(), proxy.input(0));
    }
  }

  /** A phi whose reachable edges all bring one value is that value. */
  private void simplifyPhi(Node phi) {
    Ints predecessors = blocks.flow().predecessors(blocks.blockOf(phi));
    int only = NONE;
    for (int edge = 0; edge < predecessors.size(); edge++) {
      int input = phi.input(edge);
      if (!unreachable[predecessors.get(edge)] && input != phi.id()) {
        if (only != NONE && only != input) {
          return;
        }
        only = input;
      }
    }
    if (only != NONE) {
      graph.replace(phi.id(), only);
    }
  }

  /** Takes a branch or a check out of the control chain, which goes on in one of its arms. */
  private void keepOnlyArm(Node node, int kept) {
    int block = blocks.blockOf(node);
    if (blocks.last(block).id() == node.id() && blocks.isClosed(block)) {
      Ints arms = blocks.flow().successors(block);
      for (int index = 0; index < arms.size(); index++) {
        int begin = blocks.begin(arms.get(index)).id();
        if (index == kept) {
          graph.unlink(begin);
        } else {
          graph.remove(begin);
          unreachable[arms.get(index)] = true;
        }
      }
      cutEdges = true;
    }
    graph.unlink(node.id());
  }
}

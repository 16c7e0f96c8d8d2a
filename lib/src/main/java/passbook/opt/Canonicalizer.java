package passbook.opt;

import static passbook.graph.Node.NONE;

import java.util.HashMap;
import java.util.Map;
import passbook.cfg.Ints;
import passbook.graph.Blocks;
import passbook.graph.Condition;
import passbook.graph.Detail;
import passbook.graph.Graph;
import passbook.graph.GraphEditor;
import passbook.graph.Node;
import passbook.graph.Op;
import passbook.graph.Opcode;
import passbook.graph.Place;
import passbook.graph.analysis.Constants;
import passbook.graph.analysis.DependencyOrder;
import passbook.graph.analysis.KnownFacts;
import passbook.graph.analysis.Nullness;
import passbook.graph.rewrite.Comparisons;
import passbook.graph.rewrite.MergeChains;
import passbook.graph.rewrite.Pruner;
import passbook.graph.rewrite.RedundantPhis;

/**
 * Global value numbering with constant folding. A round visits each node after its inputs:
 *
 * <ul>
 *   <li>a floating node is folded, and then becomes one with any earlier node that equals it;
 *   <li>a phi whose reachable edges all bring one value is that value;
 *   <li>a branch that always goes one way loses its other arms;
 *   <li>a check goes if it cannot fail, or if what dominates it has proved the same.
 * </ul>
 *
 * <p>Requires a verified graph, and guarantees one that computes and throws the same. Never
 * forwards a stored value to a read and never removes a write, so every read that the source uses
 * is there to be placed.
 */
public final class Canonicalizer implements GraphPass {
  /** Each round can open the way for another, but real methods settle in two or three. */
  private static final int MOST_ROUNDS = 8;

  /** The start node. A removed check leaves it as its users' guard, which is as good as none. */
  private static final int START = 0;

  @Override
  public String name() {
    return "canonicalise";
  }

  @Override
  public Graph run(Graph graph) {
    boolean again = true;
    for (int count = 0; again && count < MOST_ROUNDS; count++) {
      GraphEditor editor = new GraphEditor(graph);
      again = new Round(graph.blocks(), editor).visitAll();
      graph = editor.build();
    }
    return MergeChains.dissolve(graph);
  }

  /**
   * What makes two floating nodes the same value. Reads must follow the same write: their last
   * kill.
   */
  private record Value(Op op, Ints inputs, int memory, int guard) {}

  private static final class Round {
    private final Blocks blocks;
    private final GraphEditor graph;
    private final Pruner pruner;
    private final KnownFacts facts;
    private final Map<Value, Integer> numbered = new HashMap<>();

    Round(Blocks blocks, GraphEditor graph) {
      this.blocks = blocks;
      this.graph = graph;
      this.pruner = new Pruner(blocks, graph);
      this.facts = new KnownFacts(blocks, graph);
    }

    /** Returns whether it learnt something too late to use it everywhere. */
    boolean visitAll() {
      for (int id : DependencyOrder.of(blocks)) {
        if (graph.has(id) && pruner.reaches(graph.resolved(id))) {
          visit(graph.node(id));
        }
      }
      boolean removedCode = pruner.removeUnreachableCode();
      boolean removedPhis = RedundantPhis.remove(graph);
      return removedCode || removedPhis;
    }

    private void visit(Node node) {
      if (node.guard() == START) {
        node = node.withGuard(NONE);
        graph.set(node);
      }
      if (node.code().isFloating()) {
        foldAndNumber(node);
      } else if (node.code().beginsBlock()) {
        facts.learnFromArm(node);
      } else if (node.code().isPhi()) {
        simplifyPhi(node);
      } else if (node.is(Opcode.IF) || node.is(Opcode.SWITCH)) {
        simplifyBranch(Comparisons.fuse(graph, node));
      } else if (node.code().canThrow()) {
        simplifyCheck(node);
      }
    }

    // Values

    private void foldAndNumber(Node node) {
      if (node.is(Opcode.FRAME_STATE)) {
        return; // Each belongs to its own side effect.
      }
      Node folded = fold(node);
      if (folded.id() != node.id()) {
        graph.replace(node.id(), folded.id());
        return;
      }
      graph.set(folded);
      Value value = new Value(folded.op(), folded.inputs(), folded.memory(), folded.guard());
      Integer earlier = numbered.putIfAbsent(value, node.id());
      if (earlier != null) {
        graph.replace(node.id(), earlier);
      }
    }

    /** Another node that has the same value, or this one in its simplest form. */
    private Node fold(Node node) {
      if (node.inputs().isEmpty() || node.inputs().size() > 2) {
        return node;
      }
      Node left = graph.node(node.input(0));
      Node right = graph.node(node.input(node.inputs().size() - 1));
      if (node.op().detail() instanceof Detail.Access access) {
        boolean isLengthOfNewArray = access.place() == Place.LENGTH && left.is(Opcode.NEW_ARRAY);
        return isLengthOfNewArray ? graph.resolved(graph.resolve(left.input(0))) : node;
      } else if (node.is(Opcode.INSTANCE_OF) && Nullness.isNull(left)) {
        return Constants.inPlaceOf(node, 0);
      } else if (Constants.canEvaluate(node, left, right)) {
        return Constants.evaluate(node, left, right);
      } else if (node.kind().isFloatingPoint()) {
        return node; // No identity holds for all of NaN, infinity and negative zero.
      } else if (isCommutative(node) && belongsOnTheRight(left, right)) {
        return applyIdentities(node.withInputs(Ints.of(right.id(), left.id())), right, left);
      }
      return applyIdentities(node, left, right);
    }

    private static boolean isCommutative(Node node) {
      return switch (node.code()) {
        case ADD, MUL, AND, OR, XOR -> true;
        default -> false;
      };
    }

    /** A constant goes last, or else the newer node, so that a + b and b + a get one number. */
    private static boolean belongsOnTheRight(Node left, Node right) {
      return !Constants.isNumber(right) && (Constants.isNumber(left) || left.id() > right.id());
    }

    /** The algebra of ints and longs, such as {@code x + 0 = x}. */
    private static Node applyIdentities(Node node, Node left, Node right) {
      boolean same = left.id() == right.id();
      boolean zero = Constants.is(right, 0);
      boolean one = Constants.is(right, 1);
      boolean allBits = Constants.is(right, -1);
      return switch (node.code()) {
        case ADD, SHL, SHR, USHR -> zero ? left : node;
        case SUB, XOR -> same ? Constants.inPlaceOf(node, 0) : zero ? left : node;
        case MUL -> one ? left : zero ? right : node;
        case DIV -> one ? left : node;
        case AND -> same || allBits ? left : zero ? right : node;
        case OR -> same || zero ? left : allBits ? right : node;
        default -> node;
      };
    }

    private void simplifyPhi(Node phi) {
      Ints predecessors = blocks.flow().predecessors(blocks.blockOf(phi));
      int only = NONE;
      for (int edge = 0; edge < predecessors.size(); edge++) {
        int input = phi.input(edge);
        if (pruner.isReachable(predecessors.get(edge)) && input != phi.id()) {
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

    // Branches

    private void simplifyBranch(Node branch) {
      graph.set(branch);
      int arm = armAlwaysTaken(branch);
      if (arm != NONE) {
        pruner.keepOnlyArm(branch, arm);
      }
    }

    /** NONE if that depends on the run. An if takes arm 0 when its condition holds. */
    private int armAlwaysTaken(Node branch) {
      Node left = graph.node(branch.input(0));
      if (branch.op().detail() instanceof Detail.Cases cases) {
        boolean isKnown = cases.keys().isEmpty() || Constants.isNumber(left);
        return isKnown ? cases.armOf((int) Constants.valueOr(left, 0)) : NONE;
      }
      Detail.Comparison test = (Detail.Comparison) branch.op().detail();
      Node right = graph.node(branch.input(1));
      if (Constants.isNumber(left) && Constants.isNumber(right)) {
        return Constants.holds(test, left, right) ? 0 : 1;
      } else if (left.id() == right.id() && !test.operands().isFloatingPoint()) {
        return test.condition().holds(0) ? 0 : 1;
      } else if (Nullness.isNull(right) && Nullness.isNeverNull(left, graph.method())) {
        return test.condition() == Condition.NE ? 0 : 1;
      }
      return NONE;
    }

    // Checks

    private void simplifyCheck(Node check) {
      if (mustStay(check)) {
        facts.noteEffects(check);
      } else if (cannotFail(check)) {
        removeCheck(check, check.is(Opcode.CAST) ? check.input(0) : START);
      } else {
        int proof = facts.proofOf(check);
        if (proof == NONE) {
          facts.learnFromCheck(check);
        } else {
          removeCheck(check, proof);
        }
      }
    }

    /** Whether a node that can throw does more than check, or checks what may have changed. */
    private boolean mustStay(Node check) {
      return switch (check.code()) {
        case CALL, NEW_ARRAY, ALLOC, FREE -> true;
        case READABLE_CHECK, WRITABLE_CHECK -> facts.mayFollowFree(check);
        case INITIALIZE -> facts.hasMemoryEdges(); // It is a kill, which a read may depend on.
        default -> false;
      };
    }

    private boolean cannotFail(Node check) {
      return switch (check.code()) {
        case NULL_CHECK -> Nullness.isNeverNull(facts.uncast(check.input(0)), graph.method());
        case CAST -> Nullness.isNull(graph.node(check.input(0)));
        case STORE_CHECK -> Nullness.isNull(graph.node(check.input(1)));
        case ZERO_CHECK, DEFINED_CHECK -> Constants.valueOr(graph.node(check.input(0)), 0) != 0;
        case BOUNDS_CHECK -> {
          long index = Constants.valueOr(graph.node(check.input(0)), -1);
          yield index >= 0 && index < Constants.valueOr(graph.node(check.input(1)), 0);
        }
        default -> false;
      };
    }

    /** Control goes on in the check's normal arm, and what it guarded hangs on the stand-in. */
    private void removeCheck(Node check, int standIn) {
      pruner.keepOnlyArm(check, 0);
      graph.replace(check.id(), standIn);
    }
  }
}

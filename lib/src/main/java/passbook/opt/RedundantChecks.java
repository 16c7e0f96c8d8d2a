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
import passbook.graph.analysis.Frees;
import passbook.graph.analysis.Nullness;
import passbook.graph.analysis.Proofs;

/** Finds the checks that cannot fail, as the canonicaliser meets them in block order. */
final class RedundantChecks {
  /** Something that a check establishes, such as "this value is not null". */
  private record Fact(Op check, Ints inputs) {}

  private static final Op NULL_CHECK = Op.of(Opcode.NULL_CHECK);
  private static final int START = 0;

  private final Blocks blocks;
  private final GraphEditor graph;
  private final Map<Fact, Proofs> proofs = new HashMap<>();
  private final boolean hasMemoryEdges;
  private final Frees frees;

  RedundantChecks(Blocks blocks, GraphEditor graph) {
    this.blocks = blocks;
    this.graph = graph;
    this.frees = new Frees(blocks);
    this.hasMemoryEdges = hasMemoryEdges(blocks.graph());
  }

  private static boolean hasMemoryEdges(Graph graph) {
    for (Node node : graph.nodes()) {
      if (node.memory() > START || node.is(Opcode.MEMORY_PHI)) {
        return true;
      }
    }
    return false;
  }

  /** Notes what the test that leads into a block says about null. */
  void learnFromArm(int block) {
    Node arm = blocks.begin(block);
    if (!arm.is(Opcode.ARM) || !graph.has(arm.control().get(0))) {
      return;
    }
    Node branch = graph.node(arm.control().get(0));
    if (!(branch.op().detail() instanceof Detail.Comparison test)
        || test.condition() != (arm.op().index() == 0 ? Condition.NE : Condition.EQ)
        || !graph.has(branch.input(0))) {
      return;
    }
    Node left = graph.node(branch.input(0));
    Node right = graph.node(branch.input(1));
    if (Nullness.isNull(right)) {
      proofsOf(notNull(left.id())).add(arm.id(), block);
    } else if (left.is(Opcode.INSTANCE_OF) && Integer.valueOf(0).equals(right.op().number())) {
      proofsOf(notNull(left.input(0))).add(arm.id(), block);
    }
  }

  /**
   * What can take a check's place: an earlier check or arm that proves the same, the start if
   * nothing is needed, or NONE if the check must stay. A check that stays is noted as a proof.
   */
  int standInFor(Node check) {
    frees.note(check);
    // An initialiser is a kill, so it cannot go once reads have been tied to their kills.
    if (check.is(Opcode.CALL)
        || check.is(Opcode.NEW_ARRAY)
        || check.is(Opcode.ALLOC)
        || check.is(Opcode.FREE)
        || (checksPointer(check) && frees.mayPrecede(check))
        || (check.is(Opcode.INITIALIZE) && hasMemoryEdges)) {
      return NONE;
    } else if (cannotFail(check)) {
      return check.is(Opcode.CAST) ? check.input(0) : START;
    }
    Proofs known =
        proofsOf(
            check.is(Opcode.NULL_CHECK)
                ? notNull(check.input(0))
                : new Fact(check.op(), check.inputs()));
    int proof = known.holdingIn(blocks.blockOf(check), blocks.dominators());
    if (proof == NONE) {
      known.add(check.id(), blocks.after(check));
    }
    return proof;
  }

  /** What such a check proves lasts only until a free. */
  private static boolean checksPointer(Node check) {
    return check.is(Opcode.READABLE_CHECK) || check.is(Opcode.WRITABLE_CHECK);
  }

  private boolean cannotFail(Node check) {
    return switch (check.code()) {
      case NULL_CHECK -> Nullness.isNeverNull(uncast(check.input(0)), graph.method());
      case CAST -> Nullness.isNull(graph.node(check.input(0)));
      case STORE_CHECK -> Nullness.isNull(graph.node(check.input(1)));
      case ZERO_CHECK, DEFINED_CHECK -> constantOr(check.input(0), 0) != 0;
      case BOUNDS_CHECK -> {
        long index = constantOr(check.input(0), -1);
        yield index >= 0 && index < constantOr(check.input(1), 0);
      }
      default -> false;
    };
  }

  private long constantOr(int id, long otherwise) {
    Number number = graph.node(id).op().number();
    return number == null ? otherwise : number.longValue();
  }

  private Fact notNull(int value) {
    return new Fact(NULL_CHECK, Ints.of(uncast(value).id()));
  }

  private Node uncast(int value) {
    Node node = graph.node(value);
    while (node.is(Opcode.CAST) && graph.has(node.input(0))) {
      node = graph.node(node.input(0));
    }
    return node;
  }

  private Proofs proofsOf(Fact fact) {
    return proofs.computeIfAbsent(fact, unused -> new Proofs());
  }
}

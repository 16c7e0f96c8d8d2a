package passbook.opt;

import java.lang.constant.ConstantDesc;
import java.util.OptionalInt;
import passbook.cfg.Ints;
import passbook.graph.Condition;
import passbook.graph.Detail;
import passbook.graph.GraphEditor;
import passbook.graph.Kind;
import passbook.graph.Node;
import passbook.graph.Op;
import passbook.graph.Opcode;
import passbook.graph.Origin;
import passbook.graph.Place;
import passbook.graph.analysis.Arithmetic;
import passbook.graph.analysis.Nullness;
import passbook.graph.analysis.OpShapes;

/** The local rules of the canonicaliser: what one node can become, given its inputs. */
final class Folding {
  private final GraphEditor graph;

  Folding(GraphEditor graph) {
    this.graph = graph;
  }

  /** Returns another node that has the same value, or this one in its simplest form. */
  Node fold(Node node) {
    if (node.inputs().isEmpty() || node.inputs().size() > 2) {
      return node;
    }
    Node left = graph.node(node.input(0));
    Node right = graph.node(node.input(node.inputs().size() - 1));
    if (node.op().detail() instanceof Detail.Access access) {
      boolean ofNewArray = access.place() == Place.LENGTH && left.is(Opcode.NEW_ARRAY);
      return ofNewArray ? graph.resolved(graph.resolve(left.input(0))) : node;
    } else if (node.is(Opcode.INSTANCE_OF) && Nullness.isNull(left)) {
      return constant(node, 0);
    } else if (!Arithmetic.covers(node.op())) {
      return node;
    }
    Number first = left.op().number();
    Number second = right.op().number();
    if (first != null && second != null && !dividesByZero(node, second)) {
      return constant(
          node, Arithmetic.apply(node.op(), Arithmetic.unbox(first), Arithmetic.unbox(second)));
    } else if (node.kind().isFloatingPoint()) {
      return node; // No identity holds for all of NaN, infinity and negative zero.
    }
    boolean swap =
        isCommutative(node) && second == null && (first != null || left.id() > right.id());
    return swap
        ? applyIdentities(node.withInputs(Ints.of(right.id(), left.id())), right, left)
        : applyIdentities(node, left, right);
  }

  private static boolean dividesByZero(Node node, Number divisor) {
    return (node.is(Opcode.DIV) || node.is(Opcode.REM))
        && !node.kind().isFloatingPoint()
        && divisor.longValue() == 0;
  }

  private static boolean isCommutative(Node node) {
    return switch (node.code()) {
      case ADD, MUL, AND, OR, XOR -> true;
      default -> false;
    };
  }

  /** Rules such as {@code x + 0 = x}. A constant operand of a commutative node is on the right. */
  private static Node applyIdentities(Node node, Node left, Node right) {
    boolean same = left.id() == right.id();
    return switch (node.code()) {
      case ADD, SHL, SHR, USHR -> is(right, 0) ? left : node;
      case SUB, XOR -> same ? constant(node, 0) : is(right, 0) ? left : node;
      case MUL -> is(right, 1) ? left : is(right, 0) ? right : node;
      case DIV -> is(right, 1) ? left : node;
      case AND -> same || is(right, -1) ? left : is(right, 0) ? right : node;
      case OR -> same || is(right, 0) ? left : is(right, -1) ? right : node;
      default -> node;
    };
  }

  private static boolean is(Node node, long value) {
    Number number = node.op().number();
    return number != null && number.longValue() == value;
  }

  private static Node constant(Node replaced, long bits) {
    Op op = Op.constant((ConstantDesc) Arithmetic.box(replaced.kind(), bits));
    return new Node(
        replaced.id(), op, Ints.EMPTY, Ints.EMPTY, new Origin(replaced.origin().line(), ""));
  }

  /** Turns a branch on the result of a comparison into a branch on its operands. */
  Node fuseComparison(Node branch) {
    if (!(branch.op().detail() instanceof Detail.Comparison test)
        || test.operands() != Kind.INT
        || !is(graph.node(branch.input(1)), 0)) {
      return branch;
    }
    Node tested = graph.node(branch.input(0));
    if (tested.is(Opcode.COMPARE) && test.condition() == Condition.NE) {
      return branch
          .withOp(new Op(Opcode.IF, Kind.VOID, tested.op().detail()))
          .withInputs(tested.inputs());
    } else if (!tested.is(Opcode.CMPL) && !tested.is(Opcode.CMPG)) {
      return branch;
    }
    Kind operands = OpShapes.operands(tested.op());
    boolean holdsForNan = test.condition().holds(tested.is(Opcode.CMPL) ? -1 : 1);
    if (operands.isFloatingPoint() && holdsForNan != (test.condition() == Condition.NE)) {
      return branch;
    }
    return branch.withOp(Op.branch(test.condition(), operands)).withInputs(tested.inputs());
  }

  /** The arm that a branch always takes, if there is one. */
  OptionalInt armTaken(Node branch) {
    Node left = graph.node(branch.input(0));
    Number first = left.op().number();
    if (branch.op().detail() instanceof Detail.Cases cases) {
      if (cases.keys().isEmpty()) {
        return OptionalInt.of(0);
      }
      return first == null ? OptionalInt.empty() : OptionalInt.of(cases.armOf(first.intValue()));
    }
    Detail.Comparison test = (Detail.Comparison) branch.op().detail();
    Node right = graph.node(branch.input(1));
    Number second = right.op().number();
    if (first != null && second != null) {
      return arm(Arithmetic.holds(test, Arithmetic.unbox(first), Arithmetic.unbox(second)));
    } else if (left.id() == right.id() && !test.operands().isFloatingPoint()) {
      return arm(test.condition().holds(0));
    } else if (Nullness.isNull(right) && Nullness.isNeverNull(left, graph.method())) {
      return arm(test.condition() == Condition.NE);
    }
    return OptionalInt.empty();
  }

  private static OptionalInt arm(boolean conditionHolds) {
    return OptionalInt.of(conditionHolds ? 0 : 1);
  }
}

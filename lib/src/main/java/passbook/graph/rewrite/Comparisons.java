package passbook.graph.rewrite;

import passbook.graph.Condition;
import passbook.graph.Detail;
import passbook.graph.GraphEditor;
import passbook.graph.Kind;
import passbook.graph.Node;
import passbook.graph.Op;
import passbook.graph.Opcode;
import passbook.graph.analysis.Constants;
import passbook.graph.analysis.OpShapes;

/** Bytecode and Bril compare in one step and branch in another. This joins the two. */
public final class Comparisons {
  private Comparisons() {}

  /**
   * For a branch on the result of a comparison, the same branch on its operands, which the caller
   * may set in the graph. Any other branch, and one that NaN would tell apart, comes back as it is.
   */
  public static Node fuse(GraphEditor graph, Node branch) {
    if (!(branch.op().detail() instanceof Detail.Comparison test)
        || test.operands() != Kind.INT
        || !Constants.is(graph.node(branch.input(1)), 0)) {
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
}

package passbook.graph.text;

import static java.util.stream.Collectors.joining;

import java.util.function.IntFunction;
import java.util.stream.IntStream;
import passbook.graph.Cell;
import passbook.graph.Detail;
import passbook.graph.Element;
import passbook.graph.Field;
import passbook.graph.Graph;
import passbook.graph.Method;
import passbook.graph.Node;
import passbook.graph.Op;
import passbook.graph.Opcode;
import passbook.graph.Place;

/** Rebuilds a little of the source from a node and its inputs, to name it to a student. */
public final class SourceLabels {
  /** Deeper operands are named by their node, which keeps labels short and the recursion flat. */
  private static final int DEPTH = 3;

  private final Graph graph;

  public SourceLabels(Graph graph) {
    this.graph = graph;
  }

  public String statement(Node node) {
    return statement(node, DEPTH);
  }

  /** With one more level of operands, for a sentence that has the room. */
  public String longStatement(Node node) {
    return statement(node, DEPTH + 1);
  }

  private String statement(Node node, int depth) {
    String variable = node.origin().variable();
    String text = expression(node, depth);
    return variable.isEmpty() || text.equals(variable) ? text : variable + " = " + text;
  }

  /** One input of a node, by its variable if it has one. */
  String operand(Node user, int index) {
    return operand(user, index, DEPTH);
  }

  private String operand(Node user, int index, int depth) {
    Node node = graph.node(user.input(index));
    if (node.is(Opcode.CONSTANT)) {
      return node.op().toString();
    } else if (!node.origin().variable().isEmpty()) {
      return node.origin().variable();
    } else if (depth <= 1 || node.code().isPhi() || node.is(Opcode.CATCH)) {
      return node.name();
    }
    String text = expression(node, depth - 1);
    boolean isCompound = !sign(node).isEmpty() || node.is(Opcode.CAST);
    boolean isReceiver =
        index == 0
            && (user.is(Opcode.CALL)
                ? !user.op().callee().isStatic()
                : user.op().detail() instanceof Detail.Access access
                    && !access.place().address().isEmpty());
    return isCompound && (isReceiver || !sign(user).isEmpty() || user.is(Opcode.NEG))
        ? "(" + text + ")"
        : text;
  }

  private String expression(Node node, int depth) {
    IntFunction<String> input = index -> operand(node, index, depth);
    if (node.is(Opcode.IF) && testsBoolean(node)) {
      return sign(node).equals("!=")
          ? "if (" + input.apply(0) + ")"
          : "if (!(" + input.apply(0) + "))";
    } else if (!sign(node).isEmpty()) {
      String infix = input.apply(0) + " " + sign(node) + " " + input.apply(1);
      return node.is(Opcode.IF) ? "if (" + infix + ")" : infix;
    }
    Op op = node.op();
    return switch (node.code()) {
      case PARAMETER ->
          node.origin().variable().isEmpty() ? "arg" + op.index() : node.origin().variable();
      case LOAD, READ -> place(node, input);
      case WRITE -> place(node, input) + " = " + input.apply(node.inputs().size() - 1);
      case CALL -> call(node, input);
      case CATCH -> "exception from " + expression(graph.node(node.control().get(0)), depth);
      case NEG -> "-" + input.apply(0);
      case CONVERT -> "(" + op.kind() + ") " + input.apply(0);
      case CAST -> "(" + OpLabels.type(op.type()) + ") " + input.apply(0);
      case INSTANCE_OF -> input.apply(0) + " instanceof " + OpLabels.type(op.type());
      case NEW_ARRAY -> "new " + OpLabels.type(op.type());
      case CAS -> "cas(" + arguments(node, 0, input) + ")";
      case PHI, MEMORY_PHI, MEMORY_PROXY, FRAME_STATE -> op.toString();
      default -> node.inputs().isEmpty() ? op.toString() : op + " " + arguments(node, 0, input);
    };
  }

  /** Bytecode tests a boolean by comparing it with 0. */
  private boolean testsBoolean(Node branch) {
    Node tested = graph.node(branch.input(0));
    return Integer.valueOf(0).equals(graph.node(branch.input(1)).op().number())
        && (sign(branch).equals("!=") || sign(branch).equals("=="))
        && (tested.is(Opcode.INSTANCE_OF)
            || (tested.is(Opcode.CALL) && tested.op().callee().resultType().equals("Z")));
  }

  private static String place(Node node, IntFunction<String> input) {
    Place place = ((Detail.Access) node.op().detail()).place();
    if (place instanceof Field field) {
      return field.isStatic() ? field.name() : input.apply(0) + "." + field.name();
    } else if (place instanceof Cell) {
      return "*" + input.apply(0);
    }
    return input.apply(0) + (place instanceof Element ? "[" + input.apply(1) + "]" : ".length");
  }

  private static String call(Node node, IntFunction<String> input) {
    Method callee = node.op().callee();
    return (callee.isStatic() ? "" : input.apply(0) + ".")
        + (callee.name() + "(" + arguments(node, callee.isStatic() ? 0 : 1, input) + ")");
  }

  private static String arguments(Node node, int first, IntFunction<String> input) {
    int count = node.inputs().size();
    return count - first > 4
        ? "..."
        : IntStream.range(first, count).mapToObj(input).collect(joining(", "));
  }

  private static String sign(Node node) {
    return switch (node.code()) {
      case ADD -> "+";
      case SUB -> "-";
      case MUL -> "*";
      case DIV -> "/";
      case REM -> "%";
      case AND -> "&";
      case OR -> "|";
      case XOR -> "^";
      case SHL -> "<<";
      case SHR -> ">>";
      case USHR -> ">>>";
      case IF, COMPARE -> ((Detail.Comparison) node.op().detail()).condition().sign();
      default -> "";
    };
  }
}

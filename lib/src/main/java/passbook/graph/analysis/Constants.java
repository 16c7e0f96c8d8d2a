package passbook.graph.analysis;

import java.lang.constant.ConstantDesc;
import passbook.cfg.Ints;
import passbook.graph.Detail;
import passbook.graph.Kind;
import passbook.graph.Node;
import passbook.graph.Op;
import passbook.graph.Opcode;
import passbook.graph.Origin;
import passbook.source.PassbookException;

/** Recognises constant numbers, and computes with them as the interpreter does. */
public final class Constants {
  private Constants() {}

  /** Whether a node is a constant int, long, float or double. */
  public static boolean isNumber(Node node) {
    return node.op().number() != null;
  }

  /** Whether a node is a constant that equals a whole number. */
  public static boolean is(Node node, long value) {
    Number number = node.op().number();
    return number != null && number.longValue() == value && number.doubleValue() == (double) value;
  }

  /** The value of a constant int or long, or {@code otherwise} if the node is no number. */
  public static long valueOr(Node node, long otherwise) {
    Number number = node.op().number();
    return number == null ? otherwise : number.longValue();
  }

  /** A constant with a node's id and kind, which a graph editor can set in its place. */
  public static Node inPlaceOf(Node node, long value) {
    long bits = node.kind() == Kind.FLOAT ? Arithmetic.bits((float) value) : value;
    return withBits(node, node.kind() == Kind.DOUBLE ? Arithmetic.bits((double) value) : bits);
  }

  /**
   * Whether a node is arithmetic on two constants that does not throw. Give the operand of a unary
   * node twice.
   */
  public static boolean canEvaluate(Node node, Node left, Node right) {
    boolean divides = node.is(Opcode.DIV) || node.is(Opcode.REM);
    return isNumber(left)
        && isNumber(right)
        && Arithmetic.covers(node.op())
        && !(divides && !node.kind().isFloatingPoint() && is(right, 0));
  }

  /** What such a node computes, as a constant to set in its place. */
  public static Node evaluate(Node node, Node left, Node right) {
    if (!canEvaluate(node, left, right)) {
      throw new PassbookException(node + " has no constant value for " + left + " and " + right);
    }
    return withBits(node, Arithmetic.apply(node.op(), bitsOf(left), bitsOf(right)));
  }

  /** Whether a comparison holds between two constants. */
  public static boolean holds(Detail.Comparison test, Node left, Node right) {
    return Arithmetic.holds(test, bitsOf(left), bitsOf(right));
  }

  private static long bitsOf(Node constant) {
    Number number = constant.op().number();
    if (number == null) {
      throw new PassbookException(constant + " is not a constant number");
    }
    return Arithmetic.unbox(number);
  }

  private static Node withBits(Node node, long bits) {
    if (node.kind() == Kind.REF || node.kind() == Kind.VOID) {
      throw new PassbookException(node + " gives no number, so no number can take its place");
    }
    Op op = Op.constant((ConstantDesc) Arithmetic.box(node.kind(), bits));
    return new Node(node.id(), op, Ints.EMPTY, Ints.EMPTY, new Origin(node.origin().line(), ""));
  }
}

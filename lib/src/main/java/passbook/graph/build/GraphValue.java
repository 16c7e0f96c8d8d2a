package passbook.graph.build;

import java.util.EnumSet;
import java.util.Set;
import passbook.graph.Condition;
import passbook.graph.Detail;
import passbook.graph.GraphBuilder;
import passbook.graph.Kind;
import passbook.graph.Node;
import passbook.graph.Op;
import passbook.graph.Opcode;
import passbook.source.Internal;
import passbook.source.PassbookException;

/**
 * A value in a {@link GraphBuilder}. Its operations mean what Java's do, but never widen a kind.
 */
public final class GraphValue {
  private static final Set<Opcode> BINARY = EnumSet.range(Opcode.ADD, Opcode.USHR);

  @Internal public final GraphBuilder builder;
  @Internal public final int id;
  @Internal public final BuilderFlow.Scope scope;
  private final Kind kind;

  @Internal
  public GraphValue(GraphBuilder builder, int id, Kind kind, BuilderFlow.Scope scope) {
    this.builder = builder;
    this.id = id;
    this.kind = kind;
    this.scope = scope;
  }

  public Kind kind() {
    return kind;
  }

  /** Gives it the name by which listings, pictures and {@code why} know it. */
  public GraphValue named(String variable) {
    builder.name(this, variable);
    return this;
  }

  public GraphValue plus(GraphValue right) {
    return apply(Opcode.ADD, right);
  }

  public GraphValue plus(int right) {
    return plus(builder.constant(right));
  }

  public GraphValue minus(GraphValue right) {
    return apply(Opcode.SUB, right);
  }

  public GraphValue minus(int right) {
    return minus(builder.constant(right));
  }

  public GraphValue times(GraphValue right) {
    return apply(Opcode.MUL, right);
  }

  public GraphValue times(int right) {
    return times(builder.constant(right));
  }

  /** Any binary operation from {@code ADD} to {@code USHR}. Integer division gets a zero check. */
  public GraphValue apply(Opcode operation, GraphValue right) {
    if (!BINARY.contains(operation)) {
      throw new PassbookException(operation + " is not one of the binary operations " + BINARY);
    }
    Op op = Op.of(operation, kind);
    builder.checkedInputs(op, this, right);
    int guard = Node.NONE;
    if ((operation == Opcode.DIV || operation == Opcode.REM) && !kind.isFloatingPoint()) {
      guard =
          builder.emit(new Op(Opcode.ZERO_CHECK, Kind.VOID, new Detail.Operands(kind)), right).id;
    }
    return builder.guarded(builder.emit(op, this, right), guard);
  }

  public GraphValue negated() {
    return builder.emit(Op.of(Opcode.NEG, kind), this);
  }

  /** Java's cast to another kind of number. */
  public GraphValue to(Kind target) {
    if (target == Kind.VOID) {
      throw new PassbookException("a value cannot be void");
    }
    return target == kind
        ? this
        : builder.emit(new Op(Opcode.CONVERT, target, new Detail.Operands(kind)), this);
  }

  /** 1 if the relation holds, else 0. */
  public GraphValue is(Condition condition, GraphValue right) {
    return builder.emit(
        new Op(Opcode.COMPARE, Kind.INT, new Detail.Comparison(condition, kind)), this, right);
  }

  @Override
  public String toString() {
    return builder.describe(this);
  }
}

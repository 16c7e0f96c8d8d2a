package passbook.isl;

import java.util.List;
import passbook.source.Internal;

/** An integer or a condition in isl's generated code. Its numbers never overflow. */
@Internal
public sealed interface AstExpression {
  record Constant(long value) implements AstExpression {}

  /** A parameter, or the counter of a loop. */
  record Name(String name) implements AstExpression {}

  record Applied(Operator operator, List<AstExpression> operands) implements AstExpression {}

  /** {@code MIN} and {@code MAX} take two or more operands. */
  enum Operator {
    AND,
    OR,
    MAX,
    MIN,
    NEGATE,
    ADD,
    SUBTRACT,
    MULTIPLY,
    /** Rounds down. */
    FLOOR_DIVIDE,
    /** Exact, or of a number that is not negative. */
    DIVIDE,
    /** Of a number that is not negative, or only to be compared with 0. */
    REMAINDER,
    CHOOSE,
    EQUAL,
    AT_MOST,
    LESS,
    AT_LEAST,
    GREATER;

    public AstExpression of(AstExpression... operands) {
      return new Applied(this, List.of(operands));
    }
  }
}

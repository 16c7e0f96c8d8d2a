package passbook.isl;

import java.util.List;
import passbook.source.Internal;

/** A statement of isl's generated code. */
@Internal
public sealed interface AstNode {
  /**
   * Counts from {@code first} up to at most {@code last}.
   *
   * @param dimension the dimension of the schedule that it runs through
   */
  record For(
      String counter,
      int dimension,
      AstExpression first,
      AstExpression last,
      long step,
      List<AstNode> body)
      implements AstNode {}

  record If(AstExpression condition, List<AstNode> then, List<AstNode> otherwise)
      implements AstNode {}

  /** Runs one point of the tuple with a name. */
  record Instance(String name, List<AstExpression> point) implements AstNode {}
}

package passbook.shell;

import com.sun.source.tree.EmptyStatementTree;
import com.sun.source.tree.ExpressionStatementTree;
import passbook.source.Internal;
import passbook.source.SourceText;

/** Finds what gave a cell its value, so that advice on that value can be whole code. */
@Internal
public final class LastExpression {
  private LastExpression() {}

  /** The expression that ends a cell, as it was typed; empty if none does. */
  public static String of(SourceText cell) {
    Splitter.Split split = Splitter.split(cell, 0);
    if (split.error().isPresent()) {
      return "";
    }
    String last = "";
    for (Splitter.Piece piece : split.pieces()) {
      if (piece.tree() instanceof ExpressionStatementTree statement) {
        last = piece.textOf(statement.getExpression());
      } else if (!(piece.tree() instanceof EmptyStatementTree)) {
        last = "";
      }
    }
    return last;
  }
}

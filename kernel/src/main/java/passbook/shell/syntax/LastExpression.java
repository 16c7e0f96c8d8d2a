package passbook.shell.syntax;

import passbook.source.Internal;
import passbook.source.SourceText;

/** Finds what gave a cell its value, so that advice on that value can be whole code. */
@Internal
public final class LastExpression {
  private LastExpression() {}

  /** The expression that ends a cell, as it was typed; empty if none does. */
  public static String of(SourceText cell) {
    Splitter.Split split = Splitter.split(cell, 0);
    if (split.error().isPresent() || split.pieces().isEmpty()) {
      return "";
    }
    Splitter.Piece last = split.pieces().get(split.pieces().size() - 1);
    return last.expression().map(last::textOf).orElse("");
  }
}

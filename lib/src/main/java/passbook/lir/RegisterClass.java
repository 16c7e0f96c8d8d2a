package passbook.lir;

import passbook.graph.Kind;
import passbook.source.Internal;
import passbook.source.Spelling;

/** The registers that can hold a value of some kind. References go in integer registers. */
public enum RegisterClass {
  INTEGER,
  FLOAT;

  public static RegisterClass of(Kind kind) {
    return kind.isFloatingPoint() ? FLOAT : INTEGER;
  }

  /** The kind of a move that copies a whole register. */
  @Internal
  public Kind widest() {
    return this == FLOAT ? Kind.DOUBLE : Kind.LONG;
  }

  @Override
  public String toString() {
    return Spelling.of(this);
  }
}

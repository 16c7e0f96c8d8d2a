package passbook.graph;

import passbook.source.Internal;
import passbook.source.Spelling;

/** A relation between two values. Only {@link #NE} holds when one of them is NaN. */
public enum Condition {
  EQ("=="),
  NE("!="),
  LT("<"),
  GE(">="),
  GT(">"),
  LE("<=");

  private final String sign;

  Condition(String sign) {
    this.sign = sign;
  }

  /** The Java operator. */
  @Internal
  public String sign() {
    return sign;
  }

  /** The opposite relation, for values that cannot be NaN. */
  public Condition negated() {
    return switch (this) {
      case EQ -> NE;
      case NE -> EQ;
      case LT -> GE;
      case GE -> LT;
      case GT -> LE;
      case LE -> GT;
    };
  }

  /** Whether it holds between values that {@code compare} to the given result. */
  public boolean holds(int comparison) {
    return switch (this) {
      case EQ -> comparison == 0;
      case NE -> comparison != 0;
      case LT -> comparison < 0;
      case GE -> comparison >= 0;
      case GT -> comparison > 0;
      case LE -> comparison <= 0;
    };
  }

  @Override
  public String toString() {
    return Spelling.of(this);
  }
}

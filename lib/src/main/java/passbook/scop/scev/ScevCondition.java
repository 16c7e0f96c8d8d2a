package passbook.scop.scev;

import java.util.Set;
import passbook.ir.IrPredicate;

/** The test {@code left predicate right} of an {@code icmp}. */
public record ScevCondition(IrPredicate predicate, Scev left, Scev right) {
  /** How deep {@code and} and {@code or} may be nested in an affine condition. */
  public static final int DEEPEST = 12;

  /** The test that holds when this one fails. */
  public ScevCondition negated() {
    IrPredicate opposite =
        switch (predicate) {
          case EQ -> IrPredicate.NE;
          case NE -> IrPredicate.EQ;
          case SLT -> IrPredicate.SGE;
          case SGE -> IrPredicate.SLT;
          case SGT -> IrPredicate.SLE;
          case SLE -> IrPredicate.SGT;
          case ULT -> IrPredicate.UGE;
          case UGE -> IrPredicate.ULT;
          case UGT -> IrPredicate.ULE;
          default -> IrPredicate.UGT;
        };
    return new ScevCondition(opposite, left, right);
  }

  /** The same test, with its sides exchanged. */
  ScevCondition swapped() {
    IrPredicate mirror =
        switch (predicate) {
          case SLT -> IrPredicate.SGT;
          case SGT -> IrPredicate.SLT;
          case SLE -> IrPredicate.SGE;
          case SGE -> IrPredicate.SLE;
          case ULT -> IrPredicate.UGT;
          case UGT -> IrPredicate.ULT;
          case ULE -> IrPredicate.UGE;
          case UGE -> IrPredicate.ULE;
          default -> predicate;
        };
    return new ScevCondition(mirror, right, left);
  }

  /** The same test, with the smaller side on the left. */
  public ScevCondition ascending() {
    return isGreater() ? swapped() : this;
  }

  public boolean isEquality() {
    return predicate == IrPredicate.EQ || predicate == IrPredicate.NE;
  }

  public boolean isUnsigned() {
    return Set.of(IrPredicate.ULT, IrPredicate.ULE, IrPredicate.UGT, IrPredicate.UGE)
        .contains(predicate);
  }

  public boolean isGreater() {
    return Set.of(IrPredicate.SGT, IrPredicate.SGE, IrPredicate.UGT, IrPredicate.UGE)
        .contains(predicate);
  }

  public boolean isStrict() {
    return Set.of(IrPredicate.SLT, IrPredicate.SGT, IrPredicate.ULT, IrPredicate.UGT)
        .contains(predicate);
  }
}

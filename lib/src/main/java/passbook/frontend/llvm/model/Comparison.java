package passbook.frontend.llvm.model;

import java.util.Set;
import passbook.ir.IrPredicate;

/** The test {@code left predicate right} of an {@code icmp}. */
record Comparison(IrPredicate predicate, Scev left, Scev right) {
  /** The test that holds when this one fails. */
  Comparison negated() {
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
    return new Comparison(opposite, left, right);
  }

  /** The same test, with its sides exchanged. */
  Comparison swapped() {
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
    return new Comparison(mirror, right, left);
  }

  /** The same test, with the smaller side on the left. */
  Comparison ascending() {
    return isGreater() ? swapped() : this;
  }

  boolean isEquality() {
    return predicate == IrPredicate.EQ || predicate == IrPredicate.NE;
  }

  boolean isUnsigned() {
    return Set.of(IrPredicate.ULT, IrPredicate.ULE, IrPredicate.UGT, IrPredicate.UGE)
        .contains(predicate);
  }

  boolean isGreater() {
    return Set.of(IrPredicate.SGT, IrPredicate.SGE, IrPredicate.UGT, IrPredicate.UGE)
        .contains(predicate);
  }

  boolean isStrict() {
    return Set.of(IrPredicate.SLT, IrPredicate.SGT, IrPredicate.ULT, IrPredicate.UGT)
        .contains(predicate);
  }
}

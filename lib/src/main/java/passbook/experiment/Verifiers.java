package passbook.experiment;

import passbook.lir.Allocation;
import passbook.source.Internal;
import passbook.verify.IntervalVerdict;
import passbook.verify.IntervalVerifier;
import passbook.verify.RegisterVerdict;
import passbook.verify.SymbolicVerifier;
import passbook.verify.registers.IntervalAnalysis;
import passbook.verify.registers.SymbolicAnalysis;

/** Judges an allocation by a variant's register verifiers, or else by the shipped ones. */
@Internal
public final class Verifiers {
  private Verifiers() {}

  /** The verdict of the symbolic verifier. */
  public static RegisterVerdict verify(Allocation allocation, Variant variant) {
    return RegisterVerdict.of(
        variant.choice(SymbolicAnalysis.class).orElse(new SymbolicVerifier()), allocation);
  }

  /** The verdict of the interval verifier. */
  public static IntervalVerdict verifyIntervals(Allocation allocation, Variant variant) {
    return IntervalVerdict.of(
        variant.choice(IntervalAnalysis.class).orElse(new IntervalVerifier()), allocation);
  }
}

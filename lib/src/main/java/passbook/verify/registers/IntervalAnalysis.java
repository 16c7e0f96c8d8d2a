package passbook.verify.registers;

import java.util.Optional;
import passbook.lir.Allocation;
import passbook.option.Option;
import passbook.verify.IntervalVerdict;

/** The role of the interval verifier. */
@FunctionalInterface
public interface IntervalAnalysis extends Option {
  /** The first read that fails, if any does. The same allocation gives the same run. */
  Optional<IntervalVerdict.Mismatch> run(
      Allocation allocation, VerifierListener<IntervalState> listener);
}

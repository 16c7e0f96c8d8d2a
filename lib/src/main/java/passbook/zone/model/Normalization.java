package passbook.zone.model;

import passbook.ir.IrInstruction;
import passbook.zone.decision.PhiDecision;

/** What the PHIs of one SCoP stand for. */
public interface Normalization {
  /** Whether a PHI is seen through, and why. */
  PhiDecision.Outcome outcome(IrInstruction phi);

  /** What each instance of a PHI receives, one step back. */
  ValueFlow received(IrInstruction phi);

  /** What each instance of a normalised PHI equals. No normalised PHI is left in it. */
  ValueFlow image(IrInstruction phi);

  /** The form in which a value is recorded when it is written to an array. */
  ValueFlow stored(ValueFlow value);

  /** Every form in which a value may have been recorded. */
  ValueFlow sought(ValueFlow value);

  default boolean isNormalized(IrInstruction phi) {
    return outcome(phi).isNormalized();
  }
}

package passbook.zone.decision;

import passbook.ir.IrInstruction;
import passbook.isl.IslUnionMap;
import passbook.scop.Statement;

/**
 * What normalisation makes of one PHI. Both maps go from an instance of its statement to a value
 * instance.
 *
 * @param received what the latest incoming edge brought; empty if the edges cannot be told apart
 * @param image the same, with each normalised PHI replaced in turn; empty if this PHI is left
 */
public record PhiDecision(
    IrInstruction phi,
    Statement statement,
    Outcome outcome,
    IslUnionMap received,
    IslUnionMap image) {
  /** Whether the PHI is seen through, and why. */
  public enum Outcome {
    REPLACED("is replaced by the value that it receives"),
    CYCLE_CLOSED("reaches itself through PHIs, but isl follows the cycle exactly to its source"),
    RECURSIVE("is left: it reaches itself through PHIs alone, so replacing it would never end"),
    CYCLE_INEXACT("is left: it reaches itself through PHIs, and isl has no exact closure of them"),
    EDGES_UNKNOWN("is left: its incoming edges do not each have a write of their own"),
    SWITCHED_OFF("is left: normalisation is off");

    private final String phrase;

    Outcome(String phrase) {
      this.phrase = phrase;
    }

    public boolean isNormalized() {
      return this == REPLACED || this == CYCLE_CLOSED;
    }
  }

  public boolean isNormalized() {
    return outcome.isNormalized();
  }

  /** The decision as a sentence. */
  public String reason() {
    return phi.reference() + " " + outcome.phrase;
  }
}

package passbook.scop.detect;

import passbook.ir.IrInstruction;
import passbook.source.Internal;

/**
 * Why a region is not a SCoP.
 *
 * @param region its entry and exit, as {@code %entry---%exit}
 * @param culprit the instruction at fault, or else the first of the region
 * @param detail the cause in words
 */
public record Rejection(
    String function, String region, Reason reason, IrInstruction culprit, String detail) {
  @Internal
  public Rejection {}

  /** The kinds of cause. */
  public enum Reason {
    /** The function has no loop or branch that forms a region. */
    NO_REGION,
    FUNCTION_ENTRY,
    /** A terminator, an irreducible cycle or a loop's shape cannot be modelled. */
    CONTROL_FLOW,
    LOOP_BOUND,
    BRANCH_CONDITION,
    CALL,
    INSTRUCTION,
    BASE_ADDRESS,
    NON_AFFINE_ACCESS,
    ARRAY_SHAPE,
    /** No statement that can run writes anything. */
    NO_EFFECT,
    /** The assumptions of the model hold for no values of the parameters. */
    INFEASIBLE,
    TOO_COMPLEX
  }

  /** The cause, and where it lies. */
  public String cause() {
    int line = culprit.source().line();
    return detail + (line == 0 ? "" : " (line " + line + " of the IR)");
  }

  @Override
  public String toString() {
    return "@" + function + ", region " + region + ": " + cause();
  }
}

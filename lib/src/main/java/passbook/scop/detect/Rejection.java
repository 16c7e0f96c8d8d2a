package passbook.scop.detect;

import passbook.ir.IrInstruction;
import passbook.scop.names.FunctionNames;
import passbook.source.Internal;

/**
 * Why a region is not a SCoP.
 *
 * @param region its entry and exit, as {@code %entry---%exit}
 * @param culprit the instruction at fault, or else the first of the region
 * @param detail the cause in words, with the names of the IR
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
    return cause(new FunctionNames(culprit.block().function()));
  }

  String cause(FunctionNames names) {
    int line = culprit.source().line();
    return names
        .lines()
        .near(culprit)
        .map(place -> names.sentence(detail) + " (line " + place.line() + ")")
        .orElse(detail + (line == 0 ? "" : " (line " + line + " of the IR)"));
  }

  /** With a source: the file and line, the cause in the user's words, and the text of the line. */
  @Override
  public String toString() {
    FunctionNames names = new FunctionNames(culprit.block().function());
    return names
        .lines()
        .near(culprit)
        .map(
            place ->
                place.file()
                    + ":"
                    + place.line()
                    + (place.column() == 0 ? "" : ":" + place.column())
                    + ": in "
                    + function
                    + ", "
                    + names.sentence(detail)
                    + names.lines().excerpt(place))
        .orElseGet(() -> "@" + function + ", region " + region + ": " + cause());
  }
}

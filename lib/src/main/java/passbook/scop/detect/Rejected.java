package passbook.scop.detect;

import passbook.ir.IrBlock;
import passbook.ir.IrInstruction;
import passbook.source.Internal;

/** Ends the examination of a region. */
@Internal
public final class Rejected extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final Rejection.Reason reason;
  private final transient IrInstruction culprit;

  public Rejected(Rejection.Reason reason, IrInstruction culprit, String detail) {
    super(detail, null, false, false);
    this.reason = reason;
    this.culprit = culprit;
  }

  public Rejected(Rejection.Reason reason, IrBlock place, String detail) {
    this(reason, place.instructions().get(0), detail);
  }

  Rejection of(Region region) {
    return new Rejection(
        region.entry().function().name(),
        region.toString(),
        reason,
        culprit,
        String.valueOf(getMessage()));
  }
}

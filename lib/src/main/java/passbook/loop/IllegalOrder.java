package passbook.loop;

import java.util.Optional;
import passbook.scop.order.Dependence;
import passbook.scop.order.Violation;
import passbook.source.Internal;
import passbook.source.PassbookException;

/** The refusal of a transformation that would break a dependence. */
public final class IllegalOrder extends PassbookException {
  private static final long serialVersionUID = 1;

  private final transient Violation violation;

  @Internal
  public IllegalOrder(String action, Violation violation) {
    super("cannot " + action + ": " + violation + "." + advice(violation));
    this.violation = violation;
  }

  private static String advice(Violation violation) {
    return violation.dependence().array().isScalar()
            && violation.dependence().kind() != Dependence.Kind.FLOW
        ? " The two only share a scalar; delicm or expand can move it into an array."
        : "";
  }

  /** The pair that the order swaps. Its {@code after()} is the SCoP in that order all the same. */
  public Violation violation() {
    return violation;
  }

  @Internal
  @Override
  public Optional<Object> exhibit() {
    return Optional.of(violation);
  }
}

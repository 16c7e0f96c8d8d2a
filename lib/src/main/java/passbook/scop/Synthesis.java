package passbook.scop;

import java.util.Optional;
import passbook.ir.IrBlock;
import passbook.ir.IrValue;
import passbook.scop.scev.Scev;
import passbook.source.Internal;

/**
 * Knows which values can be recomputed from loop counters and invariants, and so need no scalar.
 */
@FunctionalInterface
@Internal
public interface Synthesis {

  /**
   * The formula for a value as a block sees it, if there is one. Equal formulas at equal loop
   * counters give equal values.
   */
  Optional<String> expression(IrValue value, IrBlock block);

  /** What lies behind such a text, or behind a parameter's name or an array's size. */
  default Optional<Scev> formula(String text) {
    return Optional.empty();
  }
}

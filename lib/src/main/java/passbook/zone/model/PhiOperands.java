package passbook.zone.model;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import passbook.ir.IrInstruction;
import passbook.ir.IrOpcode;
import passbook.ir.IrValue;

/** What the operands of PHIs alone say about which values can reach which. */
public final class PhiOperands {
  private PhiOperands() {}

  /** Whether a PHI reaches itself through PHIs alone. */
  public static boolean isRecursive(IrInstruction phi) {
    return feeders(phi, any -> true).contains(phi);
  }

  /** A value, and all that reach it through PHIs: whatever normalisation might make of it. */
  static Set<IrValue> origins(IrValue value) {
    Set<IrValue> origins = new HashSet<>(List.of(value));
    if (value instanceof IrInstruction phi && phi.is(IrOpcode.PHI)) {
      origins.addAll(phi.operands());
      feeders(phi, any -> true).forEach(feeder -> origins.addAll(feeder.operands()));
    }
    return origins;
  }

  /** The PHIs that reach one through PHI operands alone, among those that pass a test. */
  public static Set<IrInstruction> feeders(IrInstruction phi, Predicate<IrInstruction> counts) {
    Set<IrInstruction> seen = new HashSet<>();
    Deque<IrValue> pending = new ArrayDeque<>(phi.operands());
    while (!pending.isEmpty()) {
      if (pending.pop() instanceof IrInstruction operand
          && operand.is(IrOpcode.PHI)
          && counts.test(operand)
          && seen.add(operand)) {
        pending.addAll(operand.operands());
      }
    }
    return seen;
  }
}

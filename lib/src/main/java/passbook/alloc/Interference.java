package passbook.alloc;

import java.util.Arrays;
import java.util.BitSet;
import passbook.cfg.Ints;
import passbook.lir.Instruction;
import passbook.lir.Lir;
import passbook.lir.Operand;
import passbook.lir.Register;
import passbook.lir.Value;

/**
 * Which values cannot share a register: one is live where the other is defined. It also knows which
 * registers are destroyed, by a call for instance, while each value is live.
 */
public final class Interference {
  private final BitSet[] neighbours;
  private final BitSet[] clobbered;

  private Interference(Lir lir) {
    neighbours = new BitSet[lir.values().size()];
    clobbered = new BitSet[lir.values().size()];
    Arrays.setAll(neighbours, value -> new BitSet());
    Arrays.setAll(clobbered, value -> new BitSet());
  }

  public static Interference of(Lir lir) {
    return of(lir, Liveness.of(lir));
  }

  /** The same, from liveness that is at hand. */
  public static Interference of(Lir lir, Liveness liveness) {
    Interference graph = new Interference(lir);
    for (int block = 0; block < lir.blockCount(); block++) {
      BitSet onEntry =
          liveness.walkBack(block, (index, across) -> graph.add(lir.instruction(index), across));
      lir.phis(block).forEach(phi -> onEntry.set(phi.value()));
      lir.phis(block).forEach(phi -> graph.connect(phi.value(), onEntry));
    }
    return graph;
  }

  private void add(Instruction instruction, BitSet liveAcross) {
    BitSet held = (BitSet) liveAcross.clone();
    for (Operand operand : instruction.operands()) {
      if (operand.role() == Operand.Role.ALIVE && operand.value() != Value.NONE) {
        held.set(operand.value());
      }
    }
    for (Register register : instruction.clobbers()) {
      held.stream().forEach(value -> clobbered[value].set(register.id()));
    }
    for (Operand operand : instruction.operands()) {
      if (operand.role() == Operand.Role.OUTPUT) {
        connect(operand.value(), held);
        held.set(operand.value());
      }
    }
  }

  private void connect(int value, BitSet others) {
    neighbours[value].or(others);
    others.stream().forEach(other -> neighbours[other].set(value));
    neighbours[value].clear(value);
  }

  /** Whether two values, given by their ids, interfere. */
  public boolean between(int value, int other) {
    return neighbours[value].get(other);
  }

  /** The ids, rising, of the values that interfere with one. */
  public Ints neighbours(int value) {
    return Ints.of(neighbours[value].stream().toArray());
  }

  /** Whether a register is destroyed while a value is live. */
  public boolean isClobbered(int value, Register register) {
    return clobbered[value].get(register.id());
  }
}

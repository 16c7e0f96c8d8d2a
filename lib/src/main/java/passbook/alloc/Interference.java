package passbook.alloc;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import passbook.cfg.Ints;
import passbook.lir.Allocation;
import passbook.lir.Instruction;
import passbook.lir.Lir;
import passbook.lir.Operand;
import passbook.lir.Register;
import passbook.lir.RegisterClass;
import passbook.lir.Value;

/**
 * Which values cannot share a register: one is live where the other is defined. It also knows which
 * registers are destroyed, by a call for instance, while each value is live.
 */
public final class Interference {
  private final Lir lir;
  private final Liveness liveness;
  private final BitSet temps = new BitSet();
  private final BitSet[] neighbours;
  private final BitSet[] clobbered;

  private Interference(Lir lir, Liveness liveness) {
    this.lir = lir;
    this.liveness = liveness;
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
    Interference graph = new Interference(lir, liveness);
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
      } else if (operand.role() == Operand.Role.TEMP) {
        temps.set(operand.value());
      }
    }
  }

  private void connect(int value, BitSet others) {
    neighbours[value].or(others);
    others.stream().forEach(other -> neighbours[other].set(value));
    neighbours[value].clear(value);
  }

  public Lir lir() {
    return lir;
  }

  public Liveness liveness() {
    return liveness;
  }

  /** The nodes: every value but the temps, which live inside one instruction. */
  public List<Value> values() {
    return lir.values().stream().filter(value -> !temps.get(value.id())).toList();
  }

  /** The neighbours that compete with a value, since they need the same class of register. */
  public List<Value> rivals(Value value) {
    RegisterClass type = RegisterClass.of(value.kind());
    return neighbours[value.id()].stream()
        .mapToObj(lir::value)
        .filter(other -> RegisterClass.of(other.kind()) == type)
        .toList();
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

  /** The graph with each value in the places that an allocation of the same code gave it. */
  public Colouring colouredBy(Allocation allocation) {
    return Colouring.of(this, allocation);
  }

  /**
   * The graph with your own colours, as in {@code colouredBy(Map.of("i", "r0", "sum", "r1"))}. A
   * key is a value, its id or its name. A colour is a register or its name, "stack", or any other
   * object, such as 2 or "red".
   */
  public Colouring colouredBy(Map<?, ?> colours) {
    return Colouring.of(this, colours);
  }

  /** Each value with its rivals. */
  @Override
  public String toString() {
    return colouredBy(Map.of()).toString();
  }
}

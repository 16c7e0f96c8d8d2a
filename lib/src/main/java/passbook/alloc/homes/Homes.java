package passbook.alloc.homes;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import passbook.alloc.Allocator;
import passbook.alloc.Interference;
import passbook.alloc.Liveness;
import passbook.lir.Allocation;
import passbook.lir.Instruction;
import passbook.lir.Lir;
import passbook.lir.Operand;
import passbook.lir.Register;
import passbook.lir.RegisterClass;
import passbook.lir.Slot;
import passbook.lir.Storage;
import passbook.lir.Value;
import passbook.source.PassbookException;

/** What an {@link Allocator} sees, and where it notes the home of each value. */
public final class Homes {
  private final Lir lir;
  private final Liveness liveness;
  private final List<Value> values;
  private final Map<Integer, Storage> homes = new HashMap<>();
  private @Nullable Interference interference;
  private int spillBytes;

  /** Starts with no value placed. */
  public Homes(Lir lir) {
    this.lir = lir;
    this.liveness = Liveness.of(lir);
    Set<Integer> temps = new HashSet<>();
    for (Instruction instruction : lir.instructions()) {
      instruction.operands().stream()
          .filter(operand -> operand.role() == Operand.Role.TEMP)
          .forEach(temp -> temps.add(temp.value()));
    }
    this.values = lir.values().stream().filter(value -> !temps.contains(value.id())).toList();
  }

  public Lir lir() {
    return lir;
  }

  /** The values that need a home, in the order of the code. An instruction's temps need none. */
  public List<Value> values() {
    return values;
  }

  public Liveness liveness() {
    return liveness;
  }

  public Interference interference() {
    if (interference == null) {
      interference = Interference.of(lir, liveness);
    }
    return interference;
  }

  /** The values that cannot share a register with one. */
  public List<Value> neighbours(Value value) {
    return interference().neighbours(value.id()).stream().mapToObj(lir::value).toList();
  }

  /** The registers of a value's class that nothing destroys while it is live. */
  public List<Register> registersFor(Value value) {
    return lir.machine().registers(RegisterClass.of(value.kind())).stream()
        .filter(register -> !interference().isClobbered(value.id(), register))
        .toList();
  }

  /** The home that a value has been given so far. */
  public Optional<Storage> of(Value value) {
    return Optional.ofNullable(homes.get(value.id()));
  }

  /** Keeps a value in a register for all its life. */
  public void put(Value value, Register register) {
    if (!lir.machine().registers(RegisterClass.of(value.kind())).contains(register)) {
      throw new PassbookException(
          register + " cannot hold " + value + ", which is of kind " + value.kind());
    }
    homes.put(value.id(), register);
  }

  /** Keeps a value in a stack slot of its own. */
  public void spill(Value value) {
    homes.put(value.id(), Slot.spill(spillBytes, value.kind().bytes()));
    spillBytes += Long.BYTES;
  }

  /** Adds the moves that operands, calls and phis need, once each value has its home. */
  public Allocation resolve() {
    return new HomeRewriter(this).rewrite();
  }

  /** The first byte of the spill area that no home uses. */
  int spillBytes() {
    return spillBytes;
  }

  Storage required(int value) {
    return of(lir.value(value))
        .orElseThrow(
            () ->
                new PassbookException(
                    "the allocator gave "
                        + lir.value(value)
                        + " no home: put it in a register, or spill it"));
  }
}

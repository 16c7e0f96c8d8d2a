package passbook.alloc.homes;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import passbook.graph.Kind;
import passbook.lir.Instruction;
import passbook.lir.Move;
import passbook.lir.Operand;
import passbook.lir.Operand.Constraint;
import passbook.lir.Operand.Role;
import passbook.lir.Register;
import passbook.lir.RegisterClass;
import passbook.lir.Slot;
import passbook.lir.Storage;
import passbook.source.PassbookException;

/**
 * Where one instruction's operands go, when each value has one home. An operand stays at home if it
 * can. Otherwise it borrows a register, whose owner is saved before and restored after, so no
 * register has to be kept back from the allocator.
 */
final class OperandPlan {
  private final Homes homes;
  private final Instruction instruction;
  private final Map<Storage, Integer> owners = new HashMap<>();
  private final Map<Storage, Operand> read = new HashMap<>();
  private final Set<Storage> written = new HashSet<>();
  private final Map<Integer, Storage> locations = new TreeMap<>();
  private final List<Move> before = new ArrayList<>();
  private final List<Move> restores = new ArrayList<>();
  private final List<Move> results = new ArrayList<>();
  private int nextOffset;

  OperandPlan(Homes homes, Instruction instruction, BitSet liveAcross) {
    this.homes = homes;
    this.instruction = instruction;
    this.nextOffset = homes.spillBytes();
    liveAcross.stream().forEach(value -> owners.put(homes.required(value), value));

    placeEach(operand -> operand.fixed());
    placeEach(this::homeIfItServes);
    placeEach(this::borrow);
  }

  private void placeEach(Function<Operand, @Nullable Storage> choice) {
    for (int index = 0; index < instruction.operands().size(); index++) {
      Operand operand = instruction.operands().get(index);
      Storage place =
          operand.needsLocation() && !locations.containsKey(index) ? choice.apply(operand) : null;
      if (place != null) {
        locations.put(index, place);
        occupy(operand, place);
      }
    }
  }

  private @Nullable Storage home(Operand operand) {
    return operand.immediate() != null || operand.role() == Role.TEMP
        ? null
        : homes.required(operand.value());
  }

  private @Nullable Storage homeIfItServes(Operand operand) {
    Storage home = home(operand);
    Constraint ruledOut = home instanceof Register ? Constraint.STACK : Constraint.REGISTER;
    return home != null && operand.constraint() != ruledOut && isOpen(operand, home) ? home : null;
  }

  private Storage borrow(Operand operand) {
    Kind kind = homes.lir().kind(operand);
    if (operand.constraint() != Constraint.REGISTER) {
      return newSlot(kind);
    }
    return homes.lir().machine().registers(RegisterClass.of(kind)).stream()
        .filter(register -> isOpen(operand, register))
        .filter(
            register -> operand.role() != Role.ALIVE || !instruction.clobbers().contains(register))
        .min(Comparator.comparing(owners::containsKey))
        .orElseThrow(
            () ->
                new PassbookException(
                    instruction.op() + " needs more registers than the machine has"));
  }

  /** Whether no other operand needs a place at the same time. */
  private boolean isOpen(Operand operand, Storage place) {
    Operand reader = read.get(place);
    boolean readable =
        reader == null || (reader.immediate() == null && reader.value() == operand.value());
    return (!operand.isRead() || readable)
        && (operand.role() == Role.INPUT || !written.contains(place));
  }

  private void occupy(Operand operand, Storage place) {
    Storage home = home(operand);
    Kind kind = homes.lir().kind(operand);
    if (operand.role() != Role.INPUT) {
      written.add(place);
    }
    if (operand.isRead()) {
      read.put(place, operand);
      before.add(new Move(home != null ? home : requireNonNull(operand.immediate()), place, kind));
    } else if (home != null) {
      results.add(new Move(place, home, kind));
    }
    Integer owner = place.equals(home) ? null : owners.remove(place);
    if (owner != null) {
      Kind ownersKind = homes.lir().value(owner).kind();
      Slot saved = newSlot(ownersKind);
      before.add(new Move(place, saved, ownersKind));
      restores.add(new Move(saved, place, ownersKind));
    }
  }

  private Slot newSlot(Kind kind) {
    nextOffset += Long.BYTES;
    return Slot.spill(nextOffset - Long.BYTES, kind.bytes());
  }

  /** By the operand's index. */
  Map<Integer, Storage> locations() {
    return locations;
  }

  List<Move> before() {
    return before;
  }

  /** The restores, and the results' way home unless the instruction threw. */
  List<Move> after(boolean completed) {
    return completed ? Stream.concat(restores.stream(), results.stream()).toList() : restores;
  }

  /** The first byte of the spill area that it leaves unused. */
  int nextOffset() {
    return nextOffset;
  }
}

package passbook.course.alloc;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import passbook.course.Effect;
import passbook.graph.Kind;
import passbook.lir.Allocation;
import passbook.lir.Edge;
import passbook.lir.Immediate;
import passbook.lir.Instruction;
import passbook.lir.Lir;
import passbook.lir.Move;
import passbook.lir.Operand;
import passbook.lir.Phi;
import passbook.lir.Slot;
import passbook.lir.Storage;
import passbook.verify.AllocationSite;

/** An allocation spelled as effects and reads, with its widths, calls and handlers worked out. */
public final class EffectCode {
  /** Receives the effects and reads of a block or an edge, in order. */
  public interface Listener {
    void effect(Effect effect);

    void read(AllocationSite site, String place, String name);
  }

  private final Allocation allocation;
  private final Lir lir;

  /** The bytes that each slot covers: more than its width, if a wider value is put there. */
  private final Map<Slot, Integer> extents = new LinkedHashMap<>();

  public EffectCode(Allocation allocation) {
    this.allocation = allocation;
    lir = allocation.lir();
    for (int index = 0; index < lir.instructions().size(); index++) {
      allocation.movesBefore(index).forEach(move -> measure(move.to(), move.kind()));
      List<Operand> operands = lir.instruction(index).operands();
      for (int number = 0; number < operands.size(); number++) {
        measure(allocation.location(index, number), lir.kind(operands.get(number)));
      }
    }
    for (Edge edge : lir.edges()) {
      allocation.movesOn(edge).forEach(move -> measure(move.to(), move.kind()));
    }
  }

  private void measure(@Nullable Storage place, Kind kind) {
    if (place instanceof Slot slot) {
      extents.merge(slot, Math.max(slot.bytes(), kind.bytes()), Math::max);
    }
  }

  public void block(int block, Listener listener) {
    for (int index = lir.first(block); index <= lir.last(block); index++) {
      allocation.movesBefore(index).forEach(move -> move(move, listener));
      read(index, Operand::isRead, listener);
      Instruction instruction = lir.instruction(index);
      instruction.clobbers().forEach(register -> destroy(register, listener));
      if (instruction.isCall()) {
        extents.keySet().stream()
            .filter(slot -> slot.area() == Slot.Area.OUT)
            .forEach(slot -> destroy(slot, listener));
      }
      write(index, true, listener);
      read(index, operand -> operand.role() == Operand.Role.ALIVE, listener);
    }
  }

  public void edge(Edge edge, Listener listener) {
    int last = lir.last(edge.from());
    if (edge.exceptional()) {
      write(last, false, listener);
    }
    allocation.movesOn(edge).forEach(move -> move(move, listener));
    AllocationSite site = AllocationSite.endOf(edge, lir);
    Map<String, String> inputs = new LinkedHashMap<>();
    for (Phi phi : lir.phis(edge.to())) {
      String input = name(phi.inputs().get(edge.input()));
      inputs.put(lir.value(phi.value()).name(), input);
      Storage place = allocation.location(phi);
      if (place != null) {
        listener.read(site, place.toString(), input);
      }
    }
    if (!inputs.isEmpty()) {
      listener.effect(new Effect.Phis(inputs));
    }
  }

  private void move(Move move, Listener listener) {
    String target = move.to().toString();
    String source = move.from().toString();
    listener.effect(
        move.from() instanceof Immediate
            ? new Effect.Define(target, source)
            : new Effect.Copy(source, target));
    destroyOverlapping(move.to(), listener);
  }

  private void read(int index, Predicate<Operand> wanted, Listener listener) {
    AllocationSite site = AllocationSite.of(index);
    List<Operand> operands = lir.instruction(index).operands();
    for (int number = 0; number < operands.size(); number++) {
      Storage place = allocation.location(index, number);
      if (place != null && wanted.test(operands.get(number))) {
        listener.read(site, place.toString(), name(operands.get(number)));
      }
    }
  }

  private void write(int index, boolean completed, Listener listener) {
    List<Operand> operands = lir.instruction(index).operands();
    for (int number = 0; number < operands.size(); number++) {
      Operand operand = operands.get(number);
      Storage place = allocation.location(index, number);
      if (place == null || operand.isRead()) {
        continue;
      }
      if (completed && operand.role() == Operand.Role.OUTPUT) {
        listener.effect(new Effect.Define(place.toString(), name(operand)));
      } else {
        destroy(place, listener);
      }
      destroyOverlapping(place, listener);
    }
  }

  private void destroyOverlapping(Storage written, Listener listener) {
    if (written instanceof Slot slot) {
      for (Slot other : extents.keySet()) {
        if (!other.equals(slot)
            && other.area() == slot.area()
            && other.offset() < end(slot)
            && slot.offset() < end(other)) {
          destroy(other, listener);
        }
      }
    }
  }

  private int end(Slot slot) {
    return slot.offset() + extents.getOrDefault(slot, slot.bytes());
  }

  private static void destroy(Storage place, Listener listener) {
    listener.effect(new Effect.Destroy(place.toString()));
  }

  private String name(Operand operand) {
    Immediate constant = operand.immediate();
    return constant == null ? lir.value(operand.value()).name() : constant.toString();
  }
}

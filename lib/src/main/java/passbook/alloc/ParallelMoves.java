package passbook.alloc;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import passbook.graph.Kind;
import passbook.lir.Machine;
import passbook.lir.Move;
import passbook.lir.MoveSource;
import passbook.lir.Register;
import passbook.lir.RegisterClass;
import passbook.lir.Slot;
import passbook.lir.Storage;
import passbook.source.PassbookException;

/**
 * Orders moves that are meant to happen at once, so that they can run one after another.
 *
 * <p>A move may run when no other still has to read its target. When none may, the rest form
 * cycles, and one source is set aside to break each. A move between two slots goes through a
 * register: a free one, or else one that is saved and restored around it.
 */
public final class ParallelMoves {
  /** Up to this many moves, comparing each pair is quicker than building tables. */
  private static final int FEW = 8;

  private final Machine machine;
  private final Predicate<Register> isFree;
  private final int spareOffset;
  private final Set<MoveSource> touched = new HashSet<>();
  private final Map<Storage, Move> byTarget = new LinkedHashMap<>();
  private final Map<MoveSource, Integer> readers = new HashMap<>();
  private final List<Move> ordered = new ArrayList<>();

  private ParallelMoves(Machine machine, Predicate<Register> isFree, int spareOffset) {
    this.machine = machine;
    this.isFree = isFree;
    this.spareOffset = spareOffset;
  }

  /**
   * Returns a sequence with the effect of the moves. Requires that two slots among them are the
   * same or do not overlap.
   *
   * @param isFree whether a register that the moves do not name may be overwritten
   * @param spareOffset where 16 unused bytes of the spill area start
   */
  public static List<Move> sequence(
      List<Move> moves, Machine machine, Predicate<Register> isFree, int spareOffset) {
    if (moves.size() > FEW || !canRunAsGiven(moves)) {
      return new ParallelMoves(machine, isFree, spareOffset).order(moves);
    }
    List<Move> needed = new ArrayList<>(moves);
    needed.removeIf(move -> move.from().equals(move.to()));
    return needed;
  }

  private static boolean canRunAsGiven(List<Move> moves) {
    for (int index = 0; index < moves.size(); index++) {
      Move move = moves.get(index);
      for (int earlier = 0; earlier < index; earlier++) {
        Storage written = moves.get(earlier).to();
        if (written.equals(move.from()) || written.equals(move.to())) {
          return false;
        }
      }
      if (move.from() instanceof Slot && move.to() instanceof Slot) {
        return false;
      }
    }
    return true;
  }

  private List<Move> order(List<Move> moves) {
    for (Move move : moves) {
      touched.add(move.from());
      touched.add(move.to());
      Move rival = byTarget.put(move.to(), move);
      if (rival != null && !rival.from().equals(move.from())) {
        throw new PassbookException("two parallel moves write to " + move.to());
      }
    }
    byTarget.values().removeIf(move -> move.from().equals(move.to()));
    byTarget.values().forEach(move -> readers.merge(move.from(), 1, Integer::sum));
    List<Storage> targets = new ArrayList<>(byTarget.keySet());
    targets.forEach(this::runChain);
    targets.forEach(this::breakCycle);
    return ordered;
  }

  /** Runs the move into a target if it may run, then the move that this sets free, and so on. */
  private void runChain(MoveSource first) {
    for (MoveSource target = first; readers.getOrDefault(target, 0) == 0; ) {
      Move move = target instanceof Storage storage ? byTarget.remove(storage) : null;
      if (move == null) {
        return;
      }
      emit(move);
      target = move.from();
      readers.merge(target, -1, Integer::sum);
    }
  }

  private void breakCycle(Storage target) {
    Move move = byTarget.remove(target);
    if (move == null) {
      return;
    }
    Register free = freeRegister(move.kind());
    Storage aside = free == null ? Slot.spill(spareOffset, Long.BYTES) : free;
    touched.add(aside);
    emit(new Move(move.from(), aside, move.kind()));
    readers.remove(move.from());
    runChain(move.from());
    emit(new Move(aside, target, move.kind()));
    touched.remove(aside);
  }

  private void emit(Move move) {
    if (!(move.from() instanceof Slot && move.to() instanceof Slot)) {
      ordered.add(move);
      return;
    }
    RegisterClass type = RegisterClass.of(move.kind());
    Register free = freeRegister(move.kind());
    Register carrier = free == null ? machine.registers(type).get(0) : free;
    Slot saved = Slot.spill(spareOffset + Long.BYTES, Long.BYTES);
    if (free == null) {
      ordered.add(new Move(carrier, saved, type.widest()));
    }
    ordered.add(new Move(move.from(), carrier, move.kind()));
    ordered.add(new Move(carrier, move.to(), move.kind()));
    if (free == null) {
      ordered.add(new Move(saved, carrier, type.widest()));
    }
  }

  private @Nullable Register freeRegister(Kind kind) {
    for (Register register : machine.registers(RegisterClass.of(kind))) {
      if (!touched.contains(register) && isFree.test(register)) {
        return register;
      }
    }
    return null;
  }
}

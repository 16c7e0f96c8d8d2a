package passbook.alloc.resolve;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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

  private static final int NONE = -1;

  private final Machine machine;
  private final Predicate<Register> isFree;
  private final int spareOffset;
  private final List<Move> given;
  private final List<Move> ordered = new ArrayList<>();

  /** The first move into each place; null if there are few moves. */
  private final @Nullable Map<MoveSource, Integer> byTarget;

  /** For each move, the move that overwrites its source, or {@link #NONE}. */
  private final int[] overwriter;

  /** For each move, how many others still have to read its target. */
  private final int[] readers;

  private final boolean[] waiting;

  /** The ids of the registers that the moves name, once a free one has been looked for. */
  private @Nullable BitSet named;

  /** Where the source of the cycle that is being broken has been put. */
  private @Nullable Storage aside;

  private ParallelMoves(
      List<Move> given, Machine machine, Predicate<Register> isFree, int spareOffset) {
    this.given = new ArrayList<>(given);
    this.machine = machine;
    this.isFree = isFree;
    this.spareOffset = spareOffset;
    byTarget = given.size() > FEW ? new HashMap<>() : null;
    overwriter = new int[given.size()];
    readers = new int[given.size()];
    waiting = new boolean[given.size()];
    for (int index = 0; byTarget != null && index < given.size(); index++) {
      byTarget.putIfAbsent(this.given.get(index).to(), index);
    }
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
      return new ParallelMoves(moves, machine, isFree, spareOffset).order();
    }

    Move[] needed = new Move[moves.size()];
    int count = 0;
    for (int index = 0; index < moves.size(); index++) {
      if (changesSomething(moves.get(index))) {
        needed[count++] = moves.get(index);
      }
    }
    return List.of(Arrays.copyOf(needed, count));
  }

  private static boolean changesSomething(Move move) {
    return !move.from().equals(move.to());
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

  private List<Move> order() {
    for (int index = 0; index < given.size(); index++) {
      admit(index);
    }
    for (int index = 0; index < given.size(); index++) {
      overwriter[index] = waiting[index] ? firstInto(given.get(index).from()) : NONE;
      if (overwriter[index] != NONE) {
        readers[overwriter[index]]++;
      }
    }
    for (int index = 0; index < given.size(); index++) {
      runChain(index);
    }
    for (int index = 0; index < given.size(); index++) {
      if (waiting[index]) {
        breakCycle(index);
      }
    }
    return List.copyOf(ordered);
  }

  /** Of two moves into one place, the later counts. If they differ, a verifier misses the other. */
  private void admit(int index) {
    Move move = given.get(index);
    int first = firstInto(move.to());

    given.set(first, move);
    waiting[first] = changesSomething(move);
  }

  private int firstInto(MoveSource place) {
    if (byTarget != null) {
      return byTarget.getOrDefault(place, NONE);
    }
    for (int index = 0; index < given.size(); index++) {
      if (given.get(index).to().equals(place)) {
        return index;
      }
    }
    return NONE;
  }

  /** Runs a move if it may run, then the move that this sets free, and so on. */
  private void runChain(int first) {
    for (int index = first; index != NONE && waiting[index] && readers[index] == 0; ) {
      emit(given.get(index));
      index = finish(index);
    }
  }

  /** Notes that a move has read its source, and returns the move that waited for that. */
  private int finish(int index) {
    waiting[index] = false;
    if (overwriter[index] != NONE) {
      readers[overwriter[index]]--;
    }
    return overwriter[index];
  }

  private void breakCycle(int index) {
    Move move = given.get(index);
    Register free = freeRegister(move.kind());
    Storage place = free == null ? Slot.spill(spareOffset, Long.BYTES) : free;
    aside = place;
    emit(new Move(move.from(), place, move.kind()));
    runChain(finish(index));
    emit(new Move(place, move.to(), move.kind()));
    aside = null;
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
      if (!named().get(register.id()) && !register.equals(aside) && isFree.test(register)) {
        return register;
      }
    }
    return null;
  }

  private BitSet named() {
    if (named == null) {
      named = new BitSet();
      for (Move move : given) {
        if (move.from() instanceof Register source) {
          named.set(source.id());
        }
        if (move.to() instanceof Register target) {
          named.set(target.id());
        }
      }
    }
    return named;
  }
}

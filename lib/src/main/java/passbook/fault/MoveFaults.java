package passbook.fault;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import passbook.lir.Edge;
import passbook.lir.Instruction;
import passbook.lir.Move;
import passbook.lir.MoveSource;
import passbook.lir.Register;
import passbook.lir.Slot;
import passbook.lir.Storage;

/** The places where an allocator could have left out a move, or put moves in a bad order. */
final class MoveFaults {
  private MoveFaults() {}

  static List<Sabotage> droppedReload(Victim victim) {
    List<Sabotage> places = new ArrayList<>();
    for (Gap gap : victim.gaps) {
      for (Move reload : gap.moves().stream().filter(Move::isReload).toList()) {
        places.add(
            copy -> {
              List<Move> moves = new ArrayList<>(gap.moves());
              moves.remove(reload);
              copy.setMoves(gap, moves);
              return "`" + reload + "` " + gap + " is left out";
            });
      }
    }
    return places;
  }

  /**
   * Mimics a remover of redundant moves that sees what moves write, but not what instructions do.
   */
  static List<Sabotage> trustedScratch(Victim victim) {
    List<Sabotage> places = new ArrayList<>(RegisterFaults.leftInScratch(victim));
    for (int block = 0; block < victim.lir.blockCount(); block++) {
      Map<Storage, Storage> copies = new HashMap<>();
      Set<Storage> destroyed = new HashSet<>();
      for (int index = victim.lir.first(block); index <= victim.lir.last(block); index++) {
        Gap gap = victim.gaps.get(index);
        for (Move move : gap.moves()) {
          Storage scratch = move.from() instanceof Slot slot ? copies.get(slot) : null;
          if (scratch != null && destroyed.contains(scratch)) {
            places.add(copy -> trust(scratch, move, gap, copy));
          }
          remember(move, copies);
          destroyed.remove(move.to());
        }
        destroyed.addAll(writtenBy(victim, index));
      }
    }
    return places;
  }

  /** Keeps, for each slot, the register that the moves alone have left equal to it. */
  private static void remember(Move move, Map<Storage, Storage> copies) {
    copies.remove(move.to());
    copies.values().removeIf(move.to()::equals);
    if (move.from() instanceof Slot slot) {
      copies.put(slot, move.to());
    } else if (move.from() instanceof Register register && move.to() instanceof Slot) {
      copies.put(move.to(), register);
    }
  }

  private static List<Storage> writtenBy(Victim victim, int index) {
    Instruction instruction = victim.lir.instruction(index);
    List<Storage> written = new ArrayList<>(instruction.clobbers());
    for (int number = 0; number < instruction.operands().size(); number++) {
      Storage place = victim.allocation.location(index, number);
      if (place != null && !instruction.operands().get(number).isRead()) {
        written.add(place);
      }
    }
    return written;
  }

  private static String trust(Storage scratch, Move reload, Gap gap, BrokenCopy copy) {
    List<Move> moves = new ArrayList<>(gap.moves());
    moves.set(moves.indexOf(reload), new Move(scratch, reload.to(), reload.kind()));
    moves.removeIf(move -> move.from().equals(move.to()));
    copy.setMoves(gap, moves);
    return ("`" + reload + "` " + gap + " is removed as redundant, in trust that " + scratch)
        + " still holds a copy";
  }

  static List<Sabotage> sequential(Victim victim) {
    List<Sabotage> places = new ArrayList<>();
    for (Edge edge : victim.lir.edges()) {
      List<Storage> phiPlaces =
          victim.lir.phis(edge.to()).stream().map(victim.allocation::location).toList();
      Gap gap = victim.on(edge);
      List<Move> parallel = asParallel(gap.moves());
      for (Move first : parallel) {
        if (phiPlaces.contains(first.to())
            && !readsTemporary(first, gap.moves())
            && parallel.stream().anyMatch(other -> other.from().equals(first.to()))) {
          places.add(copy -> startWith(first, parallel, gap, copy));
        }
      }
    }
    return places;
  }

  /** The moves with each source traced back through temporaries, where one move can do that. */
  private static List<Move> asParallel(List<Move> sequence) {
    Map<MoveSource, MoveSource> origins = new HashMap<>();
    List<Move> parallel = new ArrayList<>();
    for (Move move : sequence) {
      MoveSource origin = origins.getOrDefault(move.from(), move.from());
      origins.put(move.to(), origin);
      boolean isDirect =
          !origin.equals(move.to()) && !(origin instanceof Slot && move.to() instanceof Slot);
      parallel.add(isDirect ? new Move(origin, move.to(), move.kind()) : move);
    }
    return parallel;
  }

  /** Such a move cannot go first, as its source is not yet loaded. */
  private static boolean readsTemporary(Move move, List<Move> sequence) {
    return sequence.subList(0, Math.max(sequence.indexOf(move), 0)).stream()
        .anyMatch(earlier -> earlier.to().equals(move.from()));
  }

  private static String startWith(Move first, List<Move> parallel, Gap gap, BrokenCopy copy) {
    List<Move> moves = new ArrayList<>(parallel);
    moves.remove(first);
    moves.add(0, first);
    copy.setMoves(gap, moves);
    return "`" + first + "` " + gap + " runs before the move that reads " + first.to();
  }
}

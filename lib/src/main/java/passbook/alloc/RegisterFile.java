package passbook.alloc;

import static java.util.Objects.requireNonNull;
import static passbook.alloc.Positions.NEVER;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;
import passbook.cfg.IntList;

/**
 * The pieces that hold each register as the scan moves on: at most one <em>active</em> piece, which
 * covers the position, and any number of <em>inactive</em> ones, which are in a lifetime hole.
 */
final class RegisterFile {
  private static final Comparator<Piece> BY_WAKING =
      (left, right) -> Integer.compare(left.nextChange, right.nextChange);

  private final @Nullable Piece[] active;
  private final List<@Nullable PriorityQueue<Piece>> inactive;

  /** For each register, the first position at which one of its pieces changes state. */
  private final int[] nextChange;

  RegisterFile(int registers) {
    active = new Piece[registers];
    inactive = new ArrayList<>(Collections.nCopies(registers, null));
    nextChange = IntList.filled(registers, NEVER);
  }

  /** Brings a register's pieces up to a position. Those that have ended are dropped: handled. */
  void advance(int register, int position) {
    if (position < nextChange[register]) {
      return;
    }
    Piece holder = active[register];
    active[register] = null;
    nextChange[register] = NEVER;
    if (holder != null) {
      classify(holder, register, position);
    }
    PriorityQueue<Piece> waiting = inactive.get(register);
    while (waiting != null && !waiting.isEmpty()) {
      if (waiting.element().nextChange > position) {
        nextChange[register] = Math.min(nextChange[register], waiting.element().nextChange);
        break;
      }
      classify(waiting.remove(), register, position);
    }
  }

  /** Records a piece that holds a register as active, inactive or neither. */
  void classify(Piece piece, int register, int position) {
    int live = piece.nextLive(position);
    piece.nextChange = live == position ? piece.rangeEnd(position) : live;
    nextChange[register] = Math.min(nextChange[register], piece.nextChange);
    if (live == position) {
      active[register] = piece;
    } else if (live != NEVER) {
      PriorityQueue<Piece> waiting = inactive.get(register);
      if (waiting == null) {
        waiting = new PriorityQueue<>(BY_WAKING);
        inactive.set(register, waiting);
      }
      waiting.add(piece);
    }
  }

  @Nullable Piece active(int register) {
    return active[register];
  }

  void release(int register) {
    active[register] = null;
  }

  /** The first position before a limit at which a piece meets an inactive holder of a register. */
  int freeUntil(int register, Piece piece, int limit) {
    int free = limit;
    if (mayMeet(register, piece, limit)) {
      for (Piece other : requireNonNull(inactive.get(register))) {
        free = Math.min(free, piece.firstOverlap(other, other.nextChange, free));
      }
    }
    return free;
  }

  /** The inactive holders of a register that a piece meets before a limit, as they wake. */
  List<Piece> inactiveInTheWay(int register, Piece piece, int limit) {
    if (!mayMeet(register, piece, limit)) {
      return List.of();
    }
    return requireNonNull(inactive.get(register)).stream()
        .filter(other -> piece.firstOverlap(other, other.nextChange, limit) != NEVER)
        .sorted(BY_WAKING)
        .toList();
  }

  /**
   * In SSA form, of two values that are ever live together, one is live where the other is defined.
   * So a value's first piece meets no inactive one.
   */
  private boolean mayMeet(int register, Piece piece, int limit) {
    return !piece.isFirst()
        && nextChange[register] < Math.min(limit, piece.to)
        && inactive.get(register) != null;
  }
}

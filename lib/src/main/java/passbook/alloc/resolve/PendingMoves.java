package passbook.alloc.resolve;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import passbook.alloc.intervals.Intervals;
import passbook.alloc.intervals.Lifetime;
import passbook.alloc.intervals.LiveInterval;
import passbook.graph.Kind;
import passbook.lir.Allocation;
import passbook.lir.Edge;
import passbook.lir.Interval;
import passbook.lir.Lir;
import passbook.lir.Move;
import passbook.lir.MoveSource;
import passbook.lir.Register;
import passbook.lir.Storage;

/** The moves that must happen at once before each instruction and on each edge. */
final class PendingMoves {
  private final Lir lir;
  private final Intervals intervals;

  /** By point: an instruction's index, or an edge's id counted on from the last instruction. */
  private final List<@Nullable List<Move>> moves;

  /** For each register, the positions at which it holds a live value. Made when first asked for. */
  private final @Nullable BitSet[] occupied;

  PendingMoves(Intervals intervals) {
    lir = intervals.lir();
    this.intervals = intervals;
    occupied = new BitSet[lir.machine().registers().size()];
    moves =
        new ArrayList<>(Collections.nCopies(lir.instructions().size() + lir.edges().size(), null));
  }

  int point(Edge edge) {
    return lir.instructions().size() + edge.id();
  }

  void add(int point, MoveSource from, Storage to, Kind kind) {
    List<Move> group = moves.get(point);
    if (group == null) {
      group = new ArrayList<>(4);
      moves.set(point, group);
    }
    group.add(new Move(from, to, kind));
  }

  /** Puts each group in order. The frame is unused from {@code spareOffset} on. */
  void emit(Allocation.Builder builder, int spareOffset) {
    for (int index = 0; index < lir.instructions().size(); index++) {
      List<Move> group = moves.get(index);
      if (group != null) {
        builder.movesBefore(index, sequence(group, 2 * index, spareOffset));
      }
    }
    for (int id = 0; id < lir.edges().size(); id++) {
      Edge edge = lir.edges().get(id);
      List<Move> group = moves.get(point(edge));
      if (group != null) {
        builder.movesOn(edge, sequence(group, lir.start(edge.to()), spareOffset));
      }
    }
  }

  private List<Move> sequence(List<Move> group, int position, int spareOffset) {
    return ParallelMoves.sequence(
        group, lir.machine(), register -> !occupied(register).get(position), spareOffset);
  }

  private BitSet occupied(Register register) {
    BitSet positions = occupied[register.id()];
    if (positions == null) {
      positions = new BitSet(lir.positionCount());
      occupied[register.id()] = positions;
      for (Lifetime lifetime : intervals.lifetimes()) {
        for (LiveInterval interval : lifetime.intervals()) {
          if (interval.hasRegister() && register.equals(interval.register())) {
            for (Interval.Range range : interval.ranges()) {
              positions.set(range.from(), range.to());
            }
          }
        }
      }
    }
    return positions;
  }
}

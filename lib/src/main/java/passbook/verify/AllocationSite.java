package passbook.verify;

import java.util.List;
import org.jspecify.annotations.Nullable;
import passbook.graph.Blocks;
import passbook.lir.Allocation;
import passbook.lir.Edge;
import passbook.lir.Lir;
import passbook.lir.Move;

/**
 * A point in allocated code: an instruction, a move before one, a move on an edge, or the end of an
 * edge, where phis take their inputs.
 *
 * @param instruction the instruction; on an edge, the last one of the block that is left
 * @param edge the edge, or null within a block
 * @param move the index of the move, or {@link #NO_MOVE}
 */
public record AllocationSite(int instruction, @Nullable Edge edge, int move) {
  public static final int NO_MOVE = -1;

  /** The instruction of an index, after the moves before it. */
  public static AllocationSite of(int instruction) {
    return new AllocationSite(instruction, null, NO_MOVE);
  }

  /** The end of an edge, after its moves. */
  public static AllocationSite endOf(Edge edge, Lir lir) {
    return new AllocationSite(lir.last(edge.from()), edge, NO_MOVE);
  }

  /** The moves before its instruction, or on its edge. */
  public List<Move> moves(Allocation allocation) {
    return edge == null ? allocation.movesBefore(instruction) : allocation.movesOn(edge);
  }

  /** The site of one of those {@link #moves}. */
  public AllocationSite atMove(int number) {
    return new AllocationSite(instruction, edge, number);
  }

  /** The last position before those moves. */
  public int departure(Lir lir) {
    return edge == null
        ? Math.max(position() - 1, lir.start(lir.blockOf(instruction)))
        : position();
  }

  /** The first position after those moves. */
  public int arrival(Lir lir) {
    return edge == null ? position() : lir.start(edge.to());
  }

  /** The position at which a chart marks it. */
  public int position() {
    return edge == null ? 2 * instruction : 2 * instruction + 1;
  }

  /** The move that it is, or null. */
  public @Nullable Move moveIn(Allocation allocation) {
    return move == NO_MOVE ? null : moves(allocation).get(move);
  }

  /** As in {@code `add` at 12 in B1}. */
  public String describe(Allocation allocation) {
    Move found = moveIn(allocation);
    if (edge != null) {
      return (found == null ? "the phis" : "`" + found + "`") + " on " + edge;
    }
    Lir lir = allocation.lir();
    return (found == null
            ? "`" + lir.instruction(instruction).op() + "` at "
            : "`" + found + "` before ")
        + (position() + " in " + Blocks.name(lir.blockOf(instruction)));
  }
}

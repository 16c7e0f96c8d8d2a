package passbook.verify;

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

  static AllocationSite of(int instruction) {
    return new AllocationSite(instruction, null, NO_MOVE);
  }

  /** The position at which a chart marks it. */
  public int position() {
    return edge == null ? 2 * instruction : 2 * instruction + 1;
  }

  @Nullable Move moveIn(Allocation allocation) {
    if (move == NO_MOVE) {
      return null;
    }
    return (edge == null ? allocation.movesBefore(instruction) : allocation.movesOn(edge))
        .get(move);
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

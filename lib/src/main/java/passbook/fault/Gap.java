package passbook.fault;

import java.util.List;
import org.jspecify.annotations.Nullable;
import passbook.lir.Edge;
import passbook.lir.Move;

/**
 * A point where moves are inserted: on an edge, or else before an instruction.
 *
 * @param departure the last position before the moves
 * @param arrival the first position after them
 */
record Gap(@Nullable Edge edge, int departure, int arrival, List<Move> moves) {
  @Override
  public String toString() {
    return edge == null ? "before " + arrival : "on " + edge;
  }
}

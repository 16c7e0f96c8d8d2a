package passbook.verify.registers;

import org.jspecify.annotations.Nullable;
import passbook.lir.Allocation;
import passbook.lir.Edge;
import passbook.lir.Lir;
import passbook.lir.Move;
import passbook.source.Internal;

/**
 * The states with which a symbolic verifier entered each block, as its listener heard them. Its own
 * rules give the states from there on.
 */
@Internal
public final class FixedPoint {
  final SymbolicAnalysis rules;
  private final @Nullable LocationState[] first;
  private final @Nullable LocationState[] last;

  /** Stands for a block that an edited verifier never visited. */
  private final LocationState unknown;

  /** Runs the verifier. */
  public FixedPoint(SymbolicAnalysis rules, Allocation allocation) {
    this.rules = rules;
    first = new LocationState[allocation.lir().blockCount()];
    last = new LocationState[first.length];
    rules.run(allocation, (block, input, output, workList) -> visited(block, input));
    LocationState start = first[0];
    unknown = start == null ? LocationState.empty(allocation) : start.marked();
  }

  private void visited(int block, LocationState input) {
    first[block] = first[block] == null ? input : first[block];
    last[block] = input;
  }

  /** A copy of a block's input at the fixed point, its phis defined. */
  public LocationState input(int block) {
    return copyOf(last[block]);
  }

  /** The same on a block's first visit, before a fault has spread along back edges. */
  LocationState firstInput(int block) {
    return copyOf(first[block]);
  }

  private LocationState copyOf(@Nullable LocationState state) {
    return (state == null ? unknown : state).copy();
  }

  /** What an edge brings to its target at the fixed point. */
  LocationState arriving(Edge edge) {
    return along(rules, through(rules, input(edge.from()), edge.from()), edge);
  }

  static LocationState through(SymbolicAnalysis rules, LocationState state, int block) {
    Lir lir = state.lir();
    for (int index = lir.first(block); index <= lir.last(block); index++) {
      for (Move move : state.allocation().movesBefore(index)) {
        rules.move(state, move);
      }
      rules.execute(state, index);
    }
    return state;
  }

  static LocationState along(SymbolicAnalysis rules, LocationState state, Edge edge) {
    rules.leave(state, edge);
    for (Move move : state.allocation().movesOn(edge)) {
      rules.move(state, move);
    }
    rules.definePhis(state, edge);
    return state;
  }
}

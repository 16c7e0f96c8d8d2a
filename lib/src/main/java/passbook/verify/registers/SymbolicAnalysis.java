package passbook.verify.registers;

import passbook.lir.Allocation;
import passbook.lir.Edge;
import passbook.lir.Move;
import passbook.option.Option;

/**
 * The role of the symbolic verifier. Its transfer rules are part of it, so that a verdict's
 * explanations and pictures follow the rules that gave it. Each rule changes the state in place.
 */
public interface SymbolicAnalysis extends Option {
  /** Finds the fixed point, and what is wrong there. The same allocation gives the same run. */
  Findings run(Allocation allocation, VerifierListener<LocationState> listener);

  /** The rule for a move that the allocator inserted. */
  void move(LocationState state, Move move);

  /** The rule for the instruction of an index. */
  void execute(LocationState state, int index);

  /** The rule for leaving a block by an edge, before the edge's moves. */
  void leave(LocationState state, Edge edge);

  /** The rule for the phis of an edge's target, after the edge's moves. */
  void definePhis(LocationState state, Edge edge);
}

package passbook.alloc;

import passbook.lir.Allocation;
import passbook.lir.Lir;

/** An allocator like linear scan: it takes a spill heuristic, and can be stepped through. */
public interface ScanAllocator extends RegisterAllocator {
  /** Its own spill heuristic, which a variant's replaces. */
  double spillCost(SpillHeuristic.Candidate candidate);

  /** Allocates with a heuristic, and tells a listener of each step. */
  Allocation run(Lir lir, SpillHeuristic heuristic, ScanListener listener);

  @Override
  default Allocation run(Lir lir) {
    return run(lir, this::spillCost);
  }

  /** Allocates, and asks a heuristic which value to spill. */
  default Allocation run(Lir lir, SpillHeuristic heuristic) {
    return run(lir, heuristic, new ScanListener() {});
  }
}

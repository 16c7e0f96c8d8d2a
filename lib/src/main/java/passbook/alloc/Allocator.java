package passbook.alloc;

import passbook.alloc.homes.Homes;
import passbook.lir.Allocation;
import passbook.lir.Lir;

/**
 * A register allocator that fits in a cell. It only chooses one home for each value; {@link #run}
 * then adds the moves that operands, calls and phis need. The result is verified, run and charted
 * as linear scan's is, and a bad choice is kept as it was made, for the verifier to find.
 */
@FunctionalInterface
public interface Allocator extends RegisterAllocator {
  /** Gives each of {@link Homes#values} a register, or spills it. */
  void assign(Homes homes);

  /** Asks for the homes, and adds the moves. */
  @Override
  default Allocation run(Lir lir) {
    Homes homes = new Homes(lir);
    assign(homes);
    return homes.resolve();
  }
}

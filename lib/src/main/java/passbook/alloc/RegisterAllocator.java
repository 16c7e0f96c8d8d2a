package passbook.alloc;

import passbook.lir.Allocation;
import passbook.lir.Lir;
import passbook.option.Option;

/** Any register allocator. In a variant, it takes the place of linear scan. */
public interface RegisterAllocator extends Option {
  /** Gives each operand and phi a location, and adds the moves between them. */
  Allocation run(Lir lir);
}

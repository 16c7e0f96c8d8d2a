package passbook.run;

import java.util.List;
import java.util.Optional;
import passbook.graph.Method;
import passbook.graph.Schedule;
import passbook.lir.Allocation;
import passbook.source.Internal;

/**
 * Where one method spent its part of a run. It ran either as a schedule or as an allocation.
 *
 * @param blockCounts how often each block was entered, by the block's number
 * @param steps those of the method itself, without its callees'
 */
public record Profile(
    Method method,
    Optional<Schedule> schedule,
    Optional<Allocation> allocation,
    List<Long> blockCounts,
    long steps) {
  @Internal
  public Profile {
    blockCounts = List.copyOf(blockCounts);
  }

  @Override
  public String toString() {
    return method + ": " + steps + " steps, with blocks entered " + blockCounts + " times";
  }
}

package passbook.fault;

import passbook.lir.Allocation;
import passbook.source.Internal;

/**
 * An allocation that was broken on purpose. Its intervals are what the faulty allocator believed.
 *
 * @param change what was changed, in words
 */
public record Injection(Fault fault, Allocation allocation, String change) {
  @Internal
  public Injection {}

  @Override
  public String toString() {
    return fault + ": " + change;
  }
}

package passbook.fault;

import passbook.lir.Allocation;

/**
 * An allocation that was broken on purpose. Its intervals are what the faulty allocator believed.
 *
 * @param change what was changed, in words
 */
public record Injection(Fault fault, Allocation allocation, String change) {
  @Override
  public String toString() {
    return fault + ": " + change;
  }
}

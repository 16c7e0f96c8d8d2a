package passbook.run;

import passbook.lir.Allocation;
import passbook.source.PassbookException;

/** Allocated code read a location that held nothing it could use. The program cannot catch it. */
public final class BrokenAllocationException extends PassbookException {
  private static final long serialVersionUID = 1L;

  BrokenAllocationException(Allocation allocation, int instruction, String cause) {
    super(
        "the allocation of "
            + allocation.lir().method()
            + " is broken: "
            + cause
            + ", at '"
            + allocation.describe(instruction).strip()
            + "'");
  }
}

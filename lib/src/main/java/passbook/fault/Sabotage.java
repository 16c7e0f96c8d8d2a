package passbook.fault;

/** One fault at one place, not yet made. */
interface Sabotage {
  /** Makes the fault, and says what was changed. */
  String apply(BrokenCopy copy);
}

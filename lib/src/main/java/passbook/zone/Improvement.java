package passbook.zone;

import passbook.source.Spelling;

/** A way in which Passbook removes scalars that Polly 14 leaves. */
public enum Improvement {
  /** Stored values are normalised as queries are, so normalisation never loses a reload. */
  NORMALIZE_STORED_VALUES,
  /** A redirected read need only cover the executions whose behaviour is defined. */
  ASSUME_IN_BOUNDS,
  /**
   * An instruction whose operands cannot be forwarded is reloaded, if an array holds its result.
   */
  RELOAD_FALLBACK,
  /** A statement that loads or stores an element after storing it does not exclude the array. */
  AWKWARD_STATEMENTS,
  /**
   * A load ahead of the SCoP shows what its element holds at the start, and a PHI may begin with
   * it.
   */
  LOADS_AHEAD,
  /** A recursive PHI is normalised if isl finds the exact closure of its steps. */
  RECURSIVE_PHIS,
  /**
   * If scalars are left, the passes run again with fewer reloads, and the better result is kept.
   */
  BEST_PIPELINE;

  @Override
  public String toString() {
    return Spelling.of(this);
  }
}

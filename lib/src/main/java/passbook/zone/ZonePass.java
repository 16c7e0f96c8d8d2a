package passbook.zone;

import passbook.source.Spelling;

/** The passes over a SCoP, by Polly's names. */
public enum ZonePass {
  /** Removes needless writes and dead code: see {@link Simplify}. */
  SIMPLIFY,
  /** Forwards operand trees: see {@link Forwarding}. */
  OPTREE,
  /** Keeps scalars in unused array elements: see {@link Delicm}. */
  DELICM;

  @Override
  public String toString() {
    return Spelling.of(this);
  }
}

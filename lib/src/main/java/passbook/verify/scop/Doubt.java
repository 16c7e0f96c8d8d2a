package passbook.verify.scop;

import passbook.isl.IslSet;

/**
 * Where a proof fails.
 *
 * @param subject the value in doubt, to which an instance's counters can be appended
 * @param instances where it is in doubt, in terms of the parameters
 * @param obstacle why the analysis cannot tell; empty if the value does come from elsewhere
 */
record Doubt(String subject, IslSet instances, String obstacle) {
  boolean isUndecided() {
    return !obstacle.isEmpty();
  }
}

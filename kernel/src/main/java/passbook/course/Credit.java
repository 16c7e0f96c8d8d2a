package passbook.course;

/**
 * The share of a cell's points that an answer has earned. The kernel is not told the points, so it
 * shows the share, and the course's {@code nbgrader_config.py} multiplies.
 */
public record Credit(long earned, long outOf) {
  /** Whether it is more than nothing and less than all. */
  public boolean isPartial() {
    return 0 < earned && earned < outOf;
  }

  @Override
  public String toString() {
    return "Partial credit: " + earned + " of " + outOf + ".";
  }
}

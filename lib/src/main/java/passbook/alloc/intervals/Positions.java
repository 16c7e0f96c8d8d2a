package passbook.alloc.intervals;

/** Instruction {@code i} reads at position {@code 2i} and writes at {@code 2i + 1}. */
public final class Positions {
  /** Later than every position. */
  public static final int NEVER = Integer.MAX_VALUE;

  /** Earlier than every position. */
  public static final int NONE = -1;

  private Positions() {}

  /** The position at which the instruction that has a position reads. */
  public static int readOf(int position) {
    return position & ~1;
  }

  /** The position at which the instruction that has a position writes. */
  public static int writeOf(int position) {
    return position | 1;
  }

  static String describe(int position) {
    return readOf(position) == readOf(NEVER) ? "NEVER" : String.valueOf(position);
  }

  static boolean isWrite(int position) {
    return position % 2 == 1;
  }
}

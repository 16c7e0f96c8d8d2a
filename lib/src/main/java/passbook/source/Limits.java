package passbook.source;

/** Bounds on input, set well above real use, past which a reader refuses at once. */
public final class Limits {
  /** The size of one file, or of one entry of a jar. */
  public static final int FILE_BYTES = 16 << 20;

  /** The total size of the classes in one jar. */
  public static final int UNPACKED_JAR_BYTES = 128 << 20;

  /** The highest node number in a graph's text. */
  public static final int NODES = 2_000_000;

  /** How deep brackets and types may nest in a text. */
  public static final int NESTING = 200;

  private Limits() {}
}

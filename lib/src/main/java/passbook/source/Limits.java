package passbook.source;

/** Bounds on input, set well above real use, past which a reader refuses at once. */
@Internal
public final class Limits {
  /** The size of one file, or of one entry of a jar. */
  static final int FILE_BYTES = 16 << 20;

  /** The characters of one Java source, for which javac needs a hundred times the memory. */
  public static final int JAVA_CHARACTERS = 2 << 20;

  /** The total size of the classes in one jar. */
  public static final int UNPACKED_JAR_BYTES = 128 << 20;

  /** The entries of one jar, classes or not. */
  public static final int JAR_ENTRIES = 200_000;

  /** The highest node number in a method, or in all graphs of a text together. */
  public static final int NODES = 2_000_000;

  /** The names, numbers and strings in a text of Bril, graphs or LIR. */
  public static final int WORDS = 1_000_000;

  /** The error for a text with more than {@link #WORDS}. */
  public static final String TOO_MANY_WORDS = "the text passes the limit of " + WORDS + " words";

  /** How deep brackets and types may nest in a text. */
  public static final int NESTING = 200;

  private Limits() {}

  /** A limit as errors word it. */
  public static String inMegabytes(int bytes) {
    return "the limit of " + (bytes >> 20) + " MB";
  }
}

package passbook.graph;

/**
 * Where a node came from.
 *
 * @param line its source line, or 0 if that is unknown
 * @param variable the variable that first held its value, or the empty string
 */
public record Origin(int line, String variable) {
  public static final Origin UNKNOWN = new Origin(0, "");
}

package passbook.shell;

import java.util.List;

/** A cell failed. It holds what to tell the user, and nothing of the cell's own objects. */
public final class CellException extends Exception {
  private static final long serialVersionUID = 1;

  private final String kind;
  private final String reason;
  private final String report;

  CellException(String kind, String reason, List<String> report) {
    super(reason, null, false, false);
    this.kind = kind;
    this.reason = reason;
    this.report = String.join("\n", report);
  }

  /** A short name for what went wrong, such as {@code ArithmeticException}. */
  public String kind() {
    return kind;
  }

  @Override
  public String getMessage() {
    return reason;
  }

  /** The whole text to show: the message, and the lines of the cells that it is about. */
  public String report() {
    return report;
  }
}

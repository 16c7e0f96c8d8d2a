package passbook.source;

import java.util.Locale;
import java.util.regex.Pattern;

/** Bad input. The message reads {@code FILE:LINE:COLUMN: cause}, or {@code FILE: cause}. */
@Internal
public final class InputException extends PassbookException {
  private static final long serialVersionUID = 1;

  private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}&&[^\\t\\n]]");

  /** Longer than any name that a person writes or a compiler mangles. */
  private static final Pattern LONG_WORD = Pattern.compile("(?<!\\S)(\\S{300})\\S{4,}");

  private static final int LONGEST_REASON = 4000;

  private final String file;
  private final int line;
  private final int column;
  private final String reason;

  /** A fault in a file as a whole, or in one that has no lines. */
  public InputException(String file, String reason) {
    super(printable(file + ": " + brief(reason)));
    this.file = file;
    this.line = 0;
    this.column = 0;
    this.reason = brief(reason);
  }

  /** A fault at a line and column, both counted from 1. */
  public InputException(String file, int line, int column, String reason) {
    super(printable(file + ":" + line + ":" + column + ": " + brief(reason)));
    this.file = file;
    this.line = line;
    this.column = column;
    this.reason = brief(reason);
  }

  /** The name of the file or cell. */
  public String file() {
    return file;
  }

  /** The line of the fault, or 0 if it has none. */
  public int line() {
    return line;
  }

  /** The column of the fault, or 0 if it has none. */
  public int column() {
    return column;
  }

  /** The message without its place. */
  public String reason() {
    return reason;
  }

  /** A reason may quote a name or a list as long as the input. */
  private static String brief(String reason) {
    String brief = LONG_WORD.matcher(reason).replaceAll("$1...");
    return brief.length() > LONGEST_REASON ? brief.substring(0, LONGEST_REASON) + "..." : brief;
  }

  /** A message may quote the input, whose control characters a terminal would obey. */
  private static String printable(String message) {
    return CONTROL
        .matcher(message)
        .replaceAll(
            control -> String.format(Locale.ROOT, "<U+%04X>", (int) control.group().charAt(0)));
  }
}

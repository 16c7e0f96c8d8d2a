package passbook.jupyter.help;

import java.util.stream.Stream;

/**
 * A type or a member in Passbook's source, with its Javadoc as plain text.
 *
 * @param owner the full name of the type, or of the type that the member is in
 * @param key how a {@link Signature} refers to it
 * @param heading what is shown above the Javadoc
 * @param summary the Javadoc's first sentence; empty if there is no Javadoc
 */
public record Declaration(
    String owner, Signature key, String heading, String summary, String javadoc) {
  private static final int WIDTH = 92;
  private static final String INDENT = "    ";

  boolean isType() {
    return key.member().isEmpty();
  }

  String inBrief() {
    return above(summary);
  }

  String inFull() {
    return above(javadoc);
  }

  /** Breaks a line at spaces, so that it fits a tooltip. */
  static String wrap(String line) {
    StringBuilder text = new StringBuilder();
    String rest = line;
    while (rest.length() > WIDTH && rest.lastIndexOf(' ', WIDTH) > 0) {
      int space = rest.lastIndexOf(' ', WIDTH);
      text.append(rest, 0, space).append('\n');
      rest = rest.substring(space + 1);
    }
    return text.append(rest).toString();
  }

  private String above(String text) {
    StringBuilder shown = new StringBuilder(heading);
    text.lines()
        .flatMap(line -> line.isEmpty() ? Stream.of("") : wrap(line).lines().map(INDENT::concat))
        .forEach(line -> shown.append('\n').append(line));
    return shown.toString();
  }
}

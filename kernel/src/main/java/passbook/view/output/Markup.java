package passbook.view.output;

/** Keeps users' text as text in HTML, SVG and DOT. */
public final class Markup {
  /**
   * The classes that keep MathJax from reading {@code lambda$main$0} as a formula, in JupyterLab
   * and in an exported page.
   */
  public static final String NO_MATHS = "mathjax_ignore tex2jax_ignore";

  private Markup() {}

  /** Safe in element content and in a quoted attribute. */
  public static String escape(String text) {
    StringBuilder escaped = new StringBuilder(text.length());
    printable(text)
        .chars()
        .forEach(
            unit -> {
              switch (unit) {
                case '&' -> escaped.append("&amp;");
                case '<' -> escaped.append("&lt;");
                case '>' -> escaped.append("&gt;");
                case '"' -> escaped.append("&quot;");
                case '\'' -> escaped.append("&#39;");
                default -> escaped.append((char) unit);
              }
            });
    return escaped.toString();
  }

  public static String shorten(String text, int longest) {
    return text.length() > longest ? upTo(text, longest) + "…" : text;
  }

  /** The text before an index, without half a character at its end. */
  public static String upTo(String text, int end) {
    return text.substring(0, Character.isHighSurrogate(text.charAt(end - 1)) ? end - 1 : end);
  }

  /** A DOT string, quotes included. Graphviz reads entities in labels too. */
  public static String quote(String text) {
    String plain = printable(text).replace("&", "&amp;");
    return '"' + plain.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
  }

  /** Replaces what XML forbids: control characters, lone surrogates and two non-characters. */
  private static String printable(String text) {
    StringBuilder kept = new StringBuilder(text.length());
    text.codePoints().forEach(point -> kept.appendCodePoint(isForbidden(point) ? 0xfffd : point));
    return kept.toString();
  }

  private static boolean isForbidden(int point) {
    return (Character.isISOControl(point) && point != '\t' && point != '\n')
        || Character.getType(point) == Character.SURROGATE
        || point == 0xfffe
        || point == 0xffff;
  }
}

package passbook.view;

import java.util.Optional;
import passbook.source.Internal;

/** A value that draws itself when it ends a cell. A class of your own may implement it. */
public interface Display {
  /** HTML that reads well in a trusted notebook and in an untrusted one. */
  String html();

  /** The same facts as plain text, which needs no fonts. */
  String text();

  /** An SVG document for exports that use no HTML, such as LaTeX. */
  default Optional<String> image() {
    return Optional.empty();
  }

  /** The same, knowing the Java expression that gives it, so that its advice can be whole code. */
  @Internal
  default Display givenBy(String expression) {
    return this;
  }
}

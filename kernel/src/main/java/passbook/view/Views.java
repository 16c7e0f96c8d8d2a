package passbook.view;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import passbook.source.PassbookException;

/** Makes pictures of the compiler's values. */
public final class Views {
  private Views() {}

  /** The picture of a value that draws itself; empty for any other value. */
  public static Optional<Picture> of(@Nullable Object value) {
    return value instanceof Picture picture ? Optional.of(picture) : Optional.empty();
  }

  /**
   * Loads fonts and libraries, so that the first real picture is quick. It blocks, so call it on a
   * background thread. A machine without fonts is told so by its first real picture, not here.
   */
  public static void warmUp() {
    try {
      Typeface.requireFonts();
    } catch (PassbookException noFonts) {
      return;
    }
  }
}

package passbook.notebook;

import passbook.shell.Session;

/**
 * The calls that every notebook has imported. Each topic's calls have a file of their own, and this
 * class inherits them all, so that one static import is enough.
 */
public final class Passbook extends CourseCalls {
  private Passbook() {}

  /** Shows a value under the running cell, as if it had ended the cell. */
  public static void display(Object value) {
    Session.current().display(value);
  }

  /** Starts a bar for work of so many steps. Call {@code advance()} after each, and close it. */
  public static Progress progress(String label, int steps) {
    return new Progress(label, steps);
  }
}

package passbook.notebook;

import passbook.shell.Session;

/** The calls that every notebook has imported. */
public final class Passbook {
  private Passbook() {}

  /** Shows a value under the running cell, as if it had ended the cell. */
  public static void display(Object value) {
    Session.current().display(value);
  }
}

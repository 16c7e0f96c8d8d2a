package passbook.notebook;

import java.util.Optional;
import passbook.shell.Session;

/** A bar under the running cell, which updates in place. Work that ends quickly never shows it. */
public final class Progress implements AutoCloseable {
  private final Optional<Session.Progress> bar;

  /** Outside a notebook there is nowhere to show it, and it does nothing. */
  Progress(String label, int steps) {
    bar = Session.find().map(session -> session.progress(label, steps));
  }

  /** Counts one more step as done. Any thread may call it. */
  public void advance() {
    bar.ifPresent(Session.Progress::advance);
  }

  @Override
  public void close() {
    bar.ifPresent(Session.Progress::close);
  }
}

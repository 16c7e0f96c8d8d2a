package passbook.shell;

import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import passbook.frontend.jvm.ClassSource;
import passbook.shell.runtime.CellLoader;
import passbook.source.PassbookException;
import passbook.source.SourceText;

/** The running notebook, as the calls that a cell makes see it. Any thread may use it. */
public interface Session {
  /** The name of the class whose static members are the top-level methods and variables. */
  String TOP_LEVEL_CLASS = "Notebook";

  /** What the cells have defined so far, this one included. Later cells do not change it. */
  ClassSource classes();

  /** The cell that declared a class, as it was then. */
  default Optional<SourceText> cellOf(Class<?> type) {
    return Optional.empty();
  }

  /** Words the line of a cell that a call is at, if it is in a cell. */
  default Optional<String> placeOf(StackTraceElement call) {
    return Optional.empty();
  }

  /**
   * Shows a value under the running cell: in some MIME types, or else as if it had ended the cell.
   *
   * @return the id of the new output
   */
  String display(Object value, String... mimeTypes);

  /** Puts another value into an output. */
  void updateDisplay(String id, Object value, String... mimeTypes);

  /** A new output under the running cell. Each text that it is given replaces the one before. */
  default Consumer<String> liveText() {
    AtomicReference<@Nullable String> output = new AtomicReference<>();
    return text -> {
      String id = output.get();
      if (id == null) {
        output.set(display(text));
      } else {
        updateDisplay(id, text);
      }
    };
  }

  /** Starts a progress bar for work of a known number of steps. */
  default Progress progress(String label, int steps) {
    return new ProgressBar(liveText(), label, steps);
  }

  /** Stops the running cell as the user's interrupt would, and has it fail with a reason. */
  void interrupt(String reason);

  /** The session of the cell that is calling, if a cell is. */
  static Optional<Session> find() {
    return CellLoader.ofCaller().map(CellLoader::session).or(IJavaKernel::running);
  }

  /** The session of the cell that is calling. */
  static Session current() {
    return find().orElseThrow(() -> new PassbookException("this call works only in a notebook"));
  }

  /** A bar that updates in place. Work that ends quickly never shows it. */
  interface Progress extends AutoCloseable {
    /** Counts one more step as done. */
    void advance();

    @Override
    void close();
  }
}

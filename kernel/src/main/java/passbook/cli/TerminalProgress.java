package passbook.cli;

import java.io.Console;
import java.io.PrintWriter;
import java.util.function.Supplier;
import passbook.shell.Heartbeat;

/** A progress bar that redraws its own line, and wipes it when the work is done. */
final class TerminalProgress implements AutoCloseable {
  private static final int WIDTH = 40;

  private final PrintWriter terminal;
  private final boolean isShown;
  private final int steps;
  private int done;
  private String line = "";

  TerminalProgress(PrintWriter terminal, boolean isShown, int steps) {
    this.terminal = terminal;
    this.isShown = isShown;
    this.steps = steps;
  }

  /** From JDK 22 there may be a console without a terminal, and a method of its own tells. */
  @SuppressWarnings("SystemConsoleNull")
  static boolean isTerminal() {
    Console console = System.console();
    try {
      return console != null && (Boolean) Console.class.getMethod("isTerminal").invoke(console);
    } catch (ReflectiveOperationException beforeJdk22) {
      return true;
    }
  }

  /** Returns what some work returns. A terminal is told each second that it goes on. */
  static <T> T during(PrintWriter terminal, String label, Supplier<T> work) {
    if (!isTerminal()) {
      return work.get();
    }
    TerminalProgress progress = new TerminalProgress(terminal, true, 1);
    return Heartbeat.during(progress::show, label, work);
  }

  private synchronized void show(String text) {
    close();
    line = text;
    terminal.print(line);
    terminal.flush();
  }

  synchronized void advance() {
    done++;
    if (isShown && percent(done) != percent(done - 1)) {
      int filled = percent(done) * WIDTH / 100;
      line = "[" + "#".repeat(filled) + " ".repeat(WIDTH - filled) + "] " + done + " of " + steps;
      terminal.print("\r" + line);
      terminal.flush();
    }
  }

  private int percent(int count) {
    return (int) (100L * count / steps);
  }

  @Override
  public synchronized void close() {
    if (!line.isEmpty()) {
      terminal.print("\r" + " ".repeat(line.length()) + "\r");
      terminal.flush();
    }
  }
}

package passbook.shell;

import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** One output that is redrawn as work goes on. It is plain text, which every front end shows. */
final class ProgressBar implements Session.Progress {
  private static final long REDRAW_NANOS = TimeUnit.MILLISECONDS.toNanos(200);
  private static final int WIDTH = 30;

  private final Consumer<String> output;
  private final String label;
  private final int steps;
  private long lastDrawn = System.nanoTime();
  private boolean shown;
  private int done;

  ProgressBar(Consumer<String> output, String label, int steps) {
    this.output = output;
    this.label = label;
    this.steps = Math.max(1, steps);
  }

  @Override
  public synchronized void advance() {
    done = Math.min(steps, done + 1);
    if (System.nanoTime() - lastDrawn >= REDRAW_NANOS) {
      draw();
    }
  }

  @Override
  public synchronized void close() {
    if (shown) {
      draw();
    }
  }

  private void draw() {
    int filled = (int) ((long) done * WIDTH / steps);
    String bar = "█".repeat(filled) + "░".repeat(WIDTH - filled);
    output.accept(label + " " + bar + " " + done + "/" + steps);
    shown = true;
    lastDrawn = System.nanoTime();
  }
}

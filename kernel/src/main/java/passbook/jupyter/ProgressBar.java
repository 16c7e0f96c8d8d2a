package passbook.jupyter;

import java.util.UUID;
import java.util.concurrent.TimeUnit;
import org.dflib.jjava.jupyter.kernel.display.DisplayData;
import passbook.shell.Session;

/** One output that is redrawn as work goes on. It is plain text, which every front end shows. */
final class ProgressBar implements Session.Progress {
  private static final long REDRAW_NANOS = TimeUnit.MILLISECONDS.toNanos(200);
  private static final int WIDTH = 30;

  private final Output output;
  private final String label;
  private final int steps;
  private final String displayId = UUID.randomUUID().toString();
  private long lastDrawn = System.nanoTime();
  private boolean shown;
  private int done;

  ProgressBar(Output output, String label, int steps) {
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
    DisplayData data = new DisplayData(label + " " + bar + " " + done + "/" + steps);
    data.setDisplayId(displayId);
    if (shown) {
      output.update(data);
    } else {
      output.display(data);
    }
    shown = true;
    lastDrawn = System.nanoTime();
  }
}

package passbook.shell.runtime;

/** What a cell's code passes at the start of each method, and at each turn of a loop. */
public record Checkpoint(Brake brake, Reserve reserve) implements Runnable {
  @Override
  public void run() {
    if (brake.holdsThisThread()) {
      throw Hooks.Stop.byBrake();
    }
    reserve.poll();
  }
}

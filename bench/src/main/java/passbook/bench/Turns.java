package passbook.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleSupplier;
import passbook.bench.Ratio.Round;

/** Has two sides take turns, so that a machine that speeds up or slows down treats both alike. */
final class Turns {
  private Turns() {}

  /** Each side does its work once when asked, and gives its own figure for it. */
  static List<Round> take(int warmUps, int measured, DoubleSupplier ours, DoubleSupplier peer) {
    List<Round> rounds = new ArrayList<>();
    for (int round = 0; round < warmUps + measured; round++) {
      boolean oursFirst = round % 2 == 0;
      double first = afterCollecting(oursFirst ? ours : peer);
      double second = afterCollecting(oursFirst ? peer : ours);
      rounds.add(oursFirst ? new Round(first, second) : new Round(second, first));
    }
    return List.copyOf(rounds.subList(warmUps, rounds.size()));
  }

  /** The time that some work takes, in nanoseconds. */
  static double time(Runnable work) {
    long start = System.nanoTime();
    work.run();
    return (double) (System.nanoTime() - start);
  }

  /** Neither side pays for the other's garbage. */
  private static double afterCollecting(DoubleSupplier side) {
    System.gc();
    return side.getAsDouble();
  }
}

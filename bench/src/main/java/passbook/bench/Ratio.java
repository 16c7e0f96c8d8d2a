package passbook.bench;

import java.util.List;
import java.util.Locale;

/**
 * One figure of ours against a peer's, from rounds in which the two took turns.
 *
 * @param unit what both figures count; less is better
 */
record Ratio(String name, String unit, List<Round> rounds, Target target) implements Result {
  record Round(double ours, double peer) {
    /** The same round, with each side's figure spread over its own amount of work. */
    Round per(double ourWork, double peerWork) {
      return new Round(ours / ourWork, peer / peerWork);
    }
  }

  /** A floor for the peer's figure over ours, or a ceiling for ours over the peer's. */
  record Target(boolean isFloor, double bound) {
    static Target timesAsFast(double least) {
      return new Target(true, least);
    }

    /** For a figure that is only reported. */
    static final Target NONE = timesAsFast(0);

    static Target timesAsMuch(double most) {
      return new Target(false, most);
    }

    @Override
    public String toString() {
      return equals(NONE)
          ? "no target"
          : (isFloor ? "target at least " : "target at most ") + bound;
    }

    double ratioOf(Round round) {
      return isFloor ? round.peer() / round.ours() : round.ours() / round.peer();
    }
  }

  double median() {
    return median(ratios());
  }

  /** As in {@code 3.20 (2.70 to 4.30)}. */
  String withSpread() {
    List<Double> ratios = ratios();
    return String.format(
        Locale.ROOT, "%.2f (%.2f to %.2f)", median(), ratios.get(0), ratios.get(ratios.size() - 1));
  }

  /** The median round decides. */
  @Override
  public boolean holds() {
    double ratio = median();
    return target.isFloor() ? ratio >= target.bound() : ratio <= target.bound();
  }

  @Override
  public String toString() {
    List<Double> ratios = ratios();
    return String.format(
        Locale.ROOT,
        "%s  %-34s %6.2f times as %s (%.2f to %.2f), %s; ours %,.1f, peer %,.1f %s",
        holds() ? "holds" : "FAILS",
        name,
        median(ratios),
        target.isFloor() ? "fast" : "much",
        ratios.get(0),
        ratios.get(ratios.size() - 1),
        target,
        median(rounds.stream().map(Round::ours).sorted().toList()),
        median(rounds.stream().map(Round::peer).sorted().toList()),
        unit);
  }

  private List<Double> ratios() {
    return rounds.stream().map(target::ratioOf).sorted().toList();
  }

  private static double median(List<Double> sorted) {
    return (sorted.get((sorted.size() - 1) / 2) + sorted.get(sorted.size() / 2)) / 2;
  }
}

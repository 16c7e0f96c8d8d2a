package passbook.experiment;

import java.util.Optional;
import passbook.source.Internal;

/**
 * What a search for a counterexample found.
 *
 * @param tried the programs and runs that it took, in words
 * @param cost what the pass's code executed on the programs that it got right
 * @param baselineCost the same for the pass given to {@link Counterexamples#comparedWith}
 */
public record Search(
    Optional<Counterexample> counterexample, String tried, Cost cost, Cost baselineCost) {
  @Internal
  public Search {}

  /** Sums of what the runs executed, in callees too. */
  public record Cost(long reads, long spills, long reloads, long moves) {
    @Internal
    public Cost {}

    static final Cost NOTHING = new Cost(0, 0, 0, 0);

    Cost plus(Cost more) {
      return new Cost(
          reads + more.reads, spills + more.spills, reloads + more.reloads, moves + more.moves);
    }
  }

  @Override
  public String toString() {
    return counterexample
        .map(Counterexample::toString)
        .orElse("No counterexample in " + tried + ".");
  }
}

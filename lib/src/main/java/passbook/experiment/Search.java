package passbook.experiment;

import java.util.Optional;
import passbook.source.Internal;
import passbook.source.PassbookException;

/**
 * What a search for a counterexample found.
 *
 * @param tried the programs and runs that it took, in words
 * @param changed how many of them the pass changed, and got right
 * @param cost what the pass's code executed on the programs that it got right
 * @param baselineCost the same for the pass given to {@link Counterexamples#comparedWith}
 */
public record Search(
    Optional<Counterexample> counterexample,
    String tried,
    int changed,
    Cost cost,
    Cost baselineCost) {
  @Internal
  public Search {}

  /**
   * The method on which the pass goes wrong; empty if it passed.
   *
   * @throws PassbookException if the pass was never applied, so that no judge takes that for a pass
   */
  @Override
  public Optional<Counterexample> counterexample() {
    if (neverApplied()) {
      throw new PassbookException(toString());
    }
    return counterexample;
  }

  /** Whether the pass changed some programs, and went wrong on none. */
  public boolean passed() {
    return counterexample.isEmpty() && changed > 0;
  }

  /** Whether the pass changed nothing, so that the search says nothing of it. */
  public boolean neverApplied() {
    return counterexample.isEmpty() && changed == 0;
  }

  /** Sums of what the runs executed, in callees too. */
  public record Cost(long reads, long spills, long reloads, long moves) {
    @Internal
    public Cost {}

    @Internal public static final Cost NOTHING = new Cost(0, 0, 0, 0);

    @Internal
    public Cost plus(Cost more) {
      return new Cost(
          reads + more.reads, spills + more.spills, reloads + more.reloads, moves + more.moves);
    }
  }

  @Override
  public String toString() {
    return counterexample
        .map(Counterexample::toString)
        .orElse(
            (passed()
                    ? "No counterexample in "
                    : "The pass was never applied, so it has not passed. It was given ")
                + tried
                + ".");
  }
}

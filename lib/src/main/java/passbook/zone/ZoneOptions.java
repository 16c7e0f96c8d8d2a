package passbook.zone;

import java.util.Collections;
import java.util.EnumSet;
import java.util.Set;
import java.util.TreeSet;
import passbook.isl.IslBudget;
import passbook.option.Option;
import passbook.scop.Scop;
import passbook.source.Internal;
import passbook.source.PassbookException;

/**
 * The choices that the zone passes make.
 *
 * @param normalizePhi whether a PHI counts as the value that flows into it
 * @param budget the isl operations that one pass, or one question about zones, may spend on each
 *     twenty statements; 0 for no limit
 */
public record ZoneOptions(boolean normalizePhi, long budget, Set<Improvement> improvements)
    implements Option {
  /** Every improvement is on, and so is PHI normalisation. */
  public static final ZoneOptions DEFAULT =
      new ZoneOptions(true, 2_000_000, EnumSet.allOf(Improvement.class));

  /** The behaviour and defaults of Polly 14. */
  public static final ZoneOptions LIKE_POLLY = new ZoneOptions(false, 1_000_000, Set.of());

  private static final double STATEMENTS_FOR_EACH_BUDGET = 20;

  @Internal
  public ZoneOptions {
    if (budget < 0) {
      throw new PassbookException(
          "a budget is a number of isl operations, or 0 for no limit; it cannot be " + budget);
    }
    improvements = Collections.unmodifiableSet(new TreeSet<>(improvements));
  }

  public boolean has(Improvement improvement) {
    return improvements.contains(improvement);
  }

  /** What a pass or a question may spend: more on a large SCoP, and less on a very deep one. */
  @Internal
  public long budgetFor(Scop scop) {
    double shares = Math.max(1, scop.statements().size() / STATEMENTS_FOR_EACH_BUDGET);
    return IslBudget.forDepth((long) (budget * shares), scop.depth());
  }

  public ZoneOptions withNormalizePhi(boolean on) {
    return new ZoneOptions(on, budget, improvements);
  }

  /** A copy in which a pass may spend so many isl operations, or any number if it is 0. */
  public ZoneOptions withBudget(long operations) {
    return new ZoneOptions(normalizePhi, operations, improvements);
  }

  /** A copy with an improvement switched on. */
  public ZoneOptions with(Improvement improvement) {
    Set<Improvement> more = new TreeSet<>(improvements);
    more.add(improvement);
    return new ZoneOptions(normalizePhi, budget, more);
  }

  /** A copy with an improvement switched off. */
  public ZoneOptions without(Improvement improvement) {
    Set<Improvement> fewer = new TreeSet<>(improvements);
    fewer.remove(improvement);
    return new ZoneOptions(normalizePhi, budget, fewer);
  }
}

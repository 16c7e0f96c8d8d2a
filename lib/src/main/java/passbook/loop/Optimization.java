package passbook.loop;

import java.util.List;
import passbook.scop.Scop;

/**
 * What {@code optimize} made of a SCoP.
 *
 * @param prepared the SCoP whose order was changed: after the zone passes and any expansion
 * @param steps what was done and why, a sentence each
 */
public record Optimization(Scop before, Scop prepared, Scop after, List<String> steps) {
  public Optimization {
    steps = List.copyOf(steps);
  }

  /** A SCoP that stays as it is, and the reason. */
  public static Optimization none(Scop scop, String reason) {
    return new Optimization(scop, scop, scop, List.of(reason));
  }

  /** Whether the instances run in another order than before. */
  public boolean isReordered() {
    return !after.equals(prepared);
  }

  /** The steps, and then the loops. */
  @Override
  public String toString() {
    return String.join("\n", steps) + "\n\n" + LoopNest.of(after);
  }
}

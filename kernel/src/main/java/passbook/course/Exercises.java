package passbook.course;

import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.Supplier;

/** The exercises of the twelve lessons, in their order. */
public final class Exercises {
  // Lesson 01

  // Lesson 02

  // Lesson 03

  // Lesson 04

  // Lesson 05

  // Lesson 06

  // Lesson 07

  // Lesson 08

  // Lesson 09

  /**
   * For {@code %left} and {@code %middle} of {@code smooth-in-place.ll}, an element to read
   * instead, such as {@code A[i0 + 1]}. Judged by running the changed SCoP.
   */
  public static final Exercise<Supplier<Map<String, String>>> RELOAD_BY_HAND =
      Exercise.of("Reloading two PHIs", ReloadJudge::judge);

  /**
   * Given the operands of every PHI, whether one PHI reaches itself through PHIs alone. Judged by
   * unfolding the PHIs.
   */
  public static final Exercise<BiPredicate<Map<String, List<String>>, String>> RECURSIVE_PHIS =
      Exercise.of("Recursive PHIs", RecursivePhiJudge::judge);

  // Lesson 10

  private Exercises() {}
}

package passbook.course;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import passbook.alloc.SpillHeuristic;
import passbook.isl.IslMap;
import passbook.lir.Allocation;
import passbook.lir.Move;
import passbook.lir.Register;
import passbook.scop.Access;

/** The exercises of the twelve lessons, in their order. */
public final class Exercises {
  // Lesson 01

  // Lesson 02

  // Lesson 03

  // Lesson 04

  // Lesson 05

  // Lesson 06

  /** Who goes to the stack, within a quarter of the built-in heuristic's spills and reloads. */
  public static final Exercise<SpillHeuristic> SPILL_HEURISTIC =
      Exercise.of("A spill heuristic", SpillJudge::judge);

  /** A sequence with the effect of moves that happen at once, given one spare register. */
  public static final Exercise<BiFunction<List<Move>, Register, List<Move>>> MOVE_RESOLVER =
      Exercise.of("A resolver of parallel moves", ResolverJudge::judge);

  // Lesson 07

  /** What a verifier knows where two paths join, from what it knows on each. */
  public static final Exercise<BinaryOperator<Holdings>> VERIFIER_MEET =
      Exercise.of("The verifier's meet", VerifierJudge::judgeMeet);

  /** How each effect of the code changes what a verifier knows. */
  public static final Exercise<BiConsumer<Holdings, Effect>> VERIFIER_TRANSFER =
      Exercise.of("The verifier's transfer function", VerifierJudge::judgeTransfer);

  /** A change that makes an allocation with spills wrong, and that the interval verifier misses. */
  public static final Exercise<UnaryOperator<Allocation>> UNSEEN_FAULT =
      Exercise.of("A fault that the interval verifier misses", SaboteurJudge::judge);

  // Lesson 08

  /** The read of a triangular loop nest, as a map with its domain. Judged by running the nest. */
  public static final Exercise<Supplier<IslMap>> ACCESS_RELATION =
      Exercise.of("An access relation", AccessRelationJudge::judge);

  /**
   * From the writes and the reads, each a map from timepoints to elements, the map from the time of
   * each read to that of the write that it sees. Judged by running loops.
   */
  public static final Exercise<BiFunction<IslMap, IslMap, IslMap>> REACHING_WRITE =
      Exercise.of("The reaching write", ReachingWriteJudge::judge);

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

  /**
   * An element, such as {@code B[i0]}, to hold the accumulator of {@code running-sums.ll}. Judged
   * by running the changed SCoP.
   */
  public static final Exercise<Supplier<String>> SCALAR_HOME =
      Exercise.of("A home for a scalar", HomeJudge::judge);

  /**
   * Given a statement's accesses in running order, the positions of the writes to remove. Judged by
   * running what is left.
   */
  public static final Exercise<Function<List<Access>, Set<Integer>>> NEEDLESS_WRITES =
      Exercise.of("Needless writes", NeedlessWritesJudge::judge);

  private Exercises() {}
}

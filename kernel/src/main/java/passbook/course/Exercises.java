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
import java.util.function.ToIntBiFunction;
import java.util.function.UnaryOperator;
import passbook.alloc.Allocator;
import passbook.alloc.Interference;
import passbook.alloc.SpillHeuristic;
import passbook.course.alloc.ColouringJudge;
import passbook.course.alloc.ResolverJudge;
import passbook.course.alloc.SaboteurJudge;
import passbook.course.alloc.SpillJudge;
import passbook.course.alloc.VerifierJudge;
import passbook.course.flow.FactsJudge;
import passbook.course.loop.CacheJudge;
import passbook.course.loop.OrderJudge;
import passbook.course.loop.PermutationJudge;
import passbook.course.schedule.CasRuleJudge;
import passbook.course.schedule.GraphJudge;
import passbook.course.schedule.HoistJudge;
import passbook.course.schedule.KillMapFaultJudge;
import passbook.course.schedule.KillMapRuleJudge;
import passbook.course.schedule.KillRuleJudge;
import passbook.course.schedule.LostFenceJudge;
import passbook.course.schedule.PlacerJudge;
import passbook.course.schedule.PourJudge;
import passbook.course.schedule.RewriteJudge;
import passbook.course.zone.AccessRelationJudge;
import passbook.course.zone.HomeJudge;
import passbook.course.zone.NeedlessWritesJudge;
import passbook.course.zone.ReachingWriteJudge;
import passbook.course.zone.RecursivePhiJudge;
import passbook.course.zone.ReloadJudge;
import passbook.dataflow.Facts;
import passbook.experiment.Variant;
import passbook.graph.Blocks;
import passbook.graph.Graph;
import passbook.graph.Location;
import passbook.graph.Node;
import passbook.graph.rewrite.Rule;
import passbook.isl.IslMap;
import passbook.lir.Allocation;
import passbook.lir.Move;
import passbook.lir.Register;
import passbook.lir.Value;
import passbook.opt.CasRule;
import passbook.schedule.Placer;
import passbook.schedule.Strategy;
import passbook.scop.Access;
import passbook.scop.Scop;
import passbook.verify.FenceWarning;

/** The exercises of the lessons, in their order. */
public final class Exercises {
  /** Build the graph of {@code int clamp(int x, int low, int high)}, where low is at most high. */
  public static final Exercise<Supplier<Graph>> CLAMP_GRAPH =
      Exercise.of("The graph of clamp", GraphJudge::clamp);

  /** Build a graph that replaces an int array's elements by running totals, and returns the sum. */
  public static final Exercise<Supplier<Graph>> RUNNING_TOTALS_GRAPH =
      Exercise.of("The graph of running totals", GraphJudge::runningTotals);

  /** Write the graph of {@code int fibonacci(int n)} in the text form, phis and all. */
  public static final Exercise<Supplier<String>> FIBONACCI_TEXT =
      Exercise.of("Fibonacci as text", GraphJudge::fibonacci);

  /** Says whether a node kills a location, so that a call need not kill every one. */
  public static final Exercise<BiPredicate<Node, Location>> KILL_RULE =
      Exercise.of("The kill rule", KillRuleJudge::judge);

  /** The graph of a method that adds one array's element to another's n times, in ten reads. */
  public static final Exercise<Graph> FEWER_READS = Exercise.of("Fewer reads", PourJudge::judge);

  /** Puts each floating node in its last legal block. */
  public static final Exercise<Placer> LATE_PLACER =
      Exercise.of("As late as is legal", new PlacerJudge(Strategy.LATEST)::judge);

  /** Puts each floating node in the last of its legal blocks that lie in the fewest loops. */
  public static final Exercise<Placer> READ_PLACER =
      Exercise.of("Out of loops", new PlacerJudge(Strategy.OUT_OF_LOOPS)::judge);

  /** A method in which the 2013 kill maps sink a read below a call that runs on every path. */
  public static final Exercise<Supplier<Graph>> CALL_FAULT =
      Exercise.of("A call that the kill maps miss", KillMapFaultJudge::judgeCall);

  /** A method in which the 2013 kill maps sink a read below a plain write. */
  public static final Exercise<Supplier<Graph>> LOOP_FAULT =
      Exercise.of("A write that the kill maps miss", KillMapFaultJudge::judgeLoop);

  /** Whether a kill of the first location is recorded in a kill map under the second. */
  public static final Exercise<BiPredicate<Location, Location>> KILL_RECORDING =
      Exercise.of("Recording a kill", KillMapRuleJudge::judgeRecording);

  /** The locations that a loop kills, given the blocks and the number of its header. */
  public static final Exercise<BiFunction<Blocks, Integer, Set<Location>>> LOOP_KILLS =
      Exercise.of("What a loop kills", KillMapRuleJudge::judgeLoopKills);

  /** Narrows a compare-and-swap to the field that it writes, and keeps its fence. */
  public static final Exercise<CasRule> CAS_RULE =
      Exercise.of("The narrowing rule", CasRuleJudge::judge);

  /** The graph of a method in which a read sinks below a CAS that has lost its fence. */
  public static final Exercise<Graph> READ_SINKS_PAST_CAS =
      Exercise.of(
          "A read that sinks",
          new LostFenceJudge(FenceWarning.Crossing.SANK, "sinks below a CAS")::judge);

  /** The graph of a method in which a read leaves the loop around a CAS that has lost its fence. */
  public static final Exercise<Graph> READ_LEAVES_CAS_LOOP =
      Exercise.of(
          "A read that leaves a loop",
          new LostFenceJudge(FenceWarning.Crossing.LEFT_LOOP, "leaves a loop around a CAS")::judge);

  /** Who goes to the stack, within a quarter of the built-in heuristic's spills and reloads. */
  public static final Exercise<SpillHeuristic> SPILL_HEURISTIC =
      Exercise.of("A spill heuristic", SpillJudge::judge);

  /** A sequence with the effect of moves that happen at once, given one spare register. */
  public static final Exercise<BiFunction<List<Move>, Register, List<Move>>> MOVE_RESOLVER =
      Exercise.of("A resolver of parallel moves", ResolverJudge::judge);

  /** What a verifier knows where two paths join, from what it knows on each. */
  public static final Exercise<BinaryOperator<Holdings>> VERIFIER_MEET =
      Exercise.of("The verifier's meet", VerifierJudge::judgeMeet);

  /** How each effect of the code changes what a verifier knows. */
  public static final Exercise<BiConsumer<Holdings, Effect>> VERIFIER_TRANSFER =
      Exercise.of("The verifier's transfer function", VerifierJudge::judgeTransfer);

  /** A change that makes an allocation with spills wrong, and that the interval verifier misses. */
  public static final Exercise<UnaryOperator<Allocation>> UNSEEN_FAULT =
      Exercise.of("A fault that the interval verifier misses", SaboteurJudge::judge);

  /** The read of a triangular loop nest, as a map with its domain. Judged by running the nest. */
  public static final Exercise<Supplier<IslMap>> ACCESS_RELATION =
      Exercise.of("An access relation", AccessRelationJudge::judge);

  /**
   * From the writes and the reads, each a map from timepoints to elements, the map from the time of
   * each read to that of the write that it sees. Judged by running loops.
   */
  public static final Exercise<BiFunction<IslMap, IslMap, IslMap>> REACHING_WRITE =
      Exercise.of("The reaching write", ReachingWriteJudge::judge);

  /**
   * For {@code %left} and {@code %middle} of {@code smooth-in-place.ll}, an element to read
   * instead, such as {@code A[i0 + 1]}. Judged by a proof for all sizes.
   */
  public static final Exercise<Supplier<Map<String, String>>> RELOAD_BY_HAND =
      Exercise.of("Reloading two PHIs", ReloadJudge::judge);

  /**
   * Given the operands of every PHI, whether one PHI reaches itself through PHIs alone. Judged by
   * unfolding the PHIs.
   */
  public static final Exercise<BiPredicate<Map<String, List<String>>, String>> RECURSIVE_PHIS =
      Exercise.of("Recursive PHIs", RecursivePhiJudge::judge);

  /**
   * An element, such as {@code B[i0]}, to hold the accumulator of {@code running-sums.ll}. Judged
   * by a proof for all sizes.
   */
  public static final Exercise<Supplier<String>> SCALAR_HOME =
      Exercise.of("A home for a scalar", HomeJudge::judge);

  /**
   * Given a statement's accesses in running order, the positions of the writes to remove. Judged by
   * a proof of what is left.
   */
  public static final Exercise<Function<List<Access>, Set<Integer>>> NEEDLESS_WRITES =
      Exercise.of("Needless writes", NeedlessWritesJudge::judge);

  /** The static fields that every path has written. Judged by walking the paths. */
  public static final Exercise<Function<Graph, Facts<Set<Location>>>> ASSIGNED_FIELDS =
      Exercise.of("Assigned fields", FactsJudge::assigned);

  /** The static fields that some path loads before it writes them. */
  public static final Exercise<Function<Graph, Facts<Set<Location>>>> LIVE_FIELDS =
      Exercise.of("Live fields", FactsJudge::live);

  /** The static fields in which every path has last stored one and the same constant. */
  public static final Exercise<Function<Graph, Facts<Map<Location, Number>>>> CONSTANT_FIELDS =
      Exercise.of("Constant fields", FactsJudge::constants);

  /** Makes one addition of {@code (x + c) + d}, for ints and longs. */
  public static final Exercise<Rule> FOLDED_SUMS = Exercise.of("Folding sums", RewriteJudge::sums);

  /** Divides an int by a power of two without a division. */
  public static final Exercise<Rule> SHIFTED_DIVISION =
      Exercise.of("Division by shifting", RewriteJudge::division);

  /** Gives a floating read the value that its memory input stored at the same address. */
  public static final Exercise<Rule> FORWARDED_STORE =
      Exercise.of("Forwarding a store", RewriteJudge::forwarding);

  /** Peels the first turn off each loop that lies in no other. */
  public static final Exercise<UnaryOperator<Graph>> PEELED_LOOPS =
      Exercise.of("Peeling", RewriteJudge::peeling);

  /** The values that are left when no more have fewer than so many rivals. */
  public static final Exercise<BiFunction<Interference, Integer, Set<Value>>> STUCK_VALUES =
      Exercise.of("Simplify", ColouringJudge::simplify);

  /** A valid allocator whose executed reloads are near those of the shipped graph colouring. */
  public static final Exercise<Allocator> COLOURING_ALLOCATOR =
      Exercise.of("A colouring allocator", ColouringJudge::allocator);

  /** A compiler that hoists a node out of a loop only if it would run on every turn. */
  public static final Exercise<Variant> CAUTIOUS_HOISTING =
      Exercise.of("Cautious hoisting", HoistJudge::rule);

  /** The graph of a method that executes one read, and fifty under cautious hoisting. */
  public static final Exercise<Graph> CAUTION_LOSES =
      Exercise.of("Where caution loses", HoistJudge::loser);

  /** Given distance vectors and the new order of the loops, whether that order is legal. */
  public static final Exercise<BiPredicate<List<List<Integer>>, List<Integer>>> LEGAL_PERMUTATION =
      Exercise.of("A legal permutation", PermutationJudge::judge);

  /** Cuts a stencil with the distances (0, 1) and (1, -2) into tiles of 4 by 4. */
  public static final Exercise<UnaryOperator<Scop>> SKEWED_TILES =
      Exercise.of("Skewed tiles", OrderJudge::skewedTiles);

  /** Gives the same stencil a parallel inner loop, and a short outer one. */
  public static final Exercise<UnaryOperator<Scop>> WAVEFRONT =
      Exercise.of("A wavefront", OrderJudge::wavefront);

  /** Given the lines that are used and a capacity, the misses of an LRU cache. */
  public static final Exercise<ToIntBiFunction<List<Integer>, Integer>> CACHE_MISSES =
      Exercise.of("Cache misses", CacheJudge::judge);

  /** Frees a matrix product of a scalar that DeLICM cannot map, reorders it and tiles it. */
  public static final Exercise<UnaryOperator<Scop>> TILED_PRODUCT =
      Exercise.of("A tiled product", OrderJudge::product);

  private Exercises() {}
}

package passbook.scop.detect;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import passbook.ir.IrFunction;
import passbook.ir.IrModule;
import passbook.ir.IrValue;
import passbook.scop.Granularity;
import passbook.scop.Scop;
import passbook.scop.bridge.JavaMethod;
import passbook.scop.detect.model.ScopAssembler;
import passbook.scop.names.FunctionNames;
import passbook.scop.scev.Atom;
import passbook.scop.scev.Loop;
import passbook.scop.scev.ScalarEvolution;
import passbook.source.Internal;

/**
 * Finds the maximal static control parts of each function, and builds their models.
 *
 * <p>Requires IR in SSA form. Guarantees disjoint SCoPs, in the order in which they run, and a
 * reason for each region that it tried and gave up. Does not change the IR.
 */
public final class Scops {
  private static final Set<Rejection.Reason> FOR_WANT_OF_A_FORMULA =
      Set.of(
          Rejection.Reason.LOOP_BOUND,
          Rejection.Reason.BRANCH_CONDITION,
          Rejection.Reason.BASE_ADDRESS,
          Rejection.Reason.NON_AFFINE_ACCESS);

  private final RegionTree tree;
  private final ScalarEvolution evolution;
  private final List<Candidate> accepted = new ArrayList<>();
  private final boolean takesSteadyLoads;
  private final List<Rejection> rejections = new ArrayList<>();
  private final Map<Region, Rejection> rejected = new LinkedHashMap<>();

  private Scops(IrFunction function, boolean takesSteadyLoads) {
    this.tree = new RegionTree(function);
    this.evolution = new ScalarEvolution(function);
    this.takesSteadyLoads = takesSteadyLoads;
  }

  /** Detects with Polly's default granularity. */
  public static Detection detect(IrModule module) {
    return detect(module, Granularity.SCALAR_INDEP);
  }

  /** Detects, and divides each block into statements in the given way. */
  public static Detection detect(IrModule module, Granularity granularity) {
    List<Scop> scops = new ArrayList<>();
    List<Rejection> rejections = new ArrayList<>();
    for (IrFunction function : module.functions()) {
      Detection found = detect(function, granularity);
      scops.addAll(found.scops());
      rejections.addAll(found.rejections());
    }
    return new Detection(scops, rejections);
  }

  /** Steady loads lengthen the guard, so they are taken only where that saves a loop. */
  private static Detection detect(IrFunction function, Granularity granularity) {
    Detection plain = new Scops(function, false).model(function, granularity);
    if (lostLoops(function, plain) == 0
        || plain.rejections().stream()
            .map(Rejection::reason)
            .noneMatch(FOR_WANT_OF_A_FORMULA::contains)) {
      return plain;
    }
    Detection steady = new Scops(function, true).model(function, granularity);
    return lostLoops(function, steady) < lostLoops(function, plain) ? steady : plain;
  }

  private static long lostLoops(IrFunction function, Detection found) {
    return function.blocks().stream()
        .filter(Loop::isHeader)
        .map(Loop::new)
        .filter(
            loop ->
                found.scops().stream().noneMatch(scop -> LeftOut.isWholeIn(loop, scop.region())))
        .count();
  }

  /** Models a method whole or not at all, since its guard stands for all of Java's checks. */
  @Internal
  public static Detection detect(JavaMethod method, Granularity granularity) {
    IrFunction function = method.function();
    Region body = new Region(function.entry().successors().get(0), method.exit());
    try {
      Candidate candidate =
          RegionCheck.examine(body, new RegionTree(function), new ScalarEvolution(function));
      return new Detection(
          List.of(ScopAssembler.build(candidate, granularity, Optional.of(method))), List.of());
    } catch (Rejected cause) {
      return new Detection(List.of(), List.of(cause.of(body)));
    }
  }

  private Detection model(IrFunction function, Granularity granularity) {
    List<Scop> scops = new ArrayList<>();
    for (Candidate candidate : find(function)) {
      try {
        scops.add(ScopAssembler.build(candidate, granularity, Optional.empty()));
      } catch (Rejected cause) {
        reject(candidate.region(), cause);
      }
    }
    LeftOut leftOut =
        new LeftOut(
            scops.stream().map(Scop::region).toList(), rejected, new FunctionNames(function));
    rejected.forEach(
        (region, rejection) -> {
          if (leftOut.losesNoLoopOf(region)) {
            rejections.remove(rejection);
          }
        });
    return new Detection(
        scops.stream().map(scop -> scop.leavingOut(leftOut.of(scop.region()))).toList(),
        rejections);
  }

  private void reject(Region region, Rejected cause) {
    Rejection rejection = cause.of(region);
    if (!rejection.equals(rejected.put(region, rejection))) {
      rejections.add(rejection);
    }
  }

  /** Searches the tree from the top, then lets each region found take in what follows it. */
  private List<Candidate> find(IrFunction function) {
    if (tree.roots().isEmpty()) {
      rejections.add(
          new Rejection(
              function.name(),
              function.entry() + "---return",
              Rejection.Reason.NO_REGION,
              function.entry().terminator(),
              "no loop or branch of the function has a single entry and a single exit"));
    }
    Deque<Region> pending = new ArrayDeque<>(tree.roots());
    while (!pending.isEmpty()) {
      Region region = pending.remove();
      examine(region).ifPresentOrElse(accepted::add, () -> pending.addAll(tree.children(region)));
    }
    accepted.sort(
        Comparator.comparingInt(found -> function.flow().rank(found.region().entry().id())));
    List<Candidate> maximal = new ArrayList<>();
    for (Candidate candidate : accepted) {
      if (maximal.stream()
          .noneMatch(earlier -> earlier.region().contains(candidate.region().entry()))) {
        maximal.add(extend(candidate));
      }
    }
    return maximal;
  }

  private Candidate extend(Candidate start) {
    Candidate largest = start;
    int stride = 1;
    while (true) {
      Optional<Candidate> larger =
          stride == 1
              ? tree.extended(largest.region()).flatMap(this::examine)
              : leap(largest.region(), stride);
      if (larger.isEmpty() && stride == 1) {
        return largest;
      }
      largest = larger.orElse(largest);
      stride = larger.isPresent() && isPlain(largest) ? 2 * stride : 1;
    }
  }

  /**
   * Several extensions with one examination, since to examine each takes quadratic time. If a plain
   * region passes, so would the smaller ones on the way, provided that they cut no loop.
   */
  private Optional<Candidate> leap(Region from, int steps) {
    Region reached = from;
    for (int step = 0; step < steps; step++) {
      Optional<Region> next = tree.extended(reached).filter(Scops::cutsNoLoop);
      if (next.isEmpty()) {
        break;
      }
      reached = next.get();
    }
    try {
      return reached.equals(from)
          ? Optional.empty()
          : Optional.of(check(reached)).filter(Scops::isPlain);
    } catch (Rejected cause) {
      // Single steps will find the first extension that fails, and give its reason.
      return Optional.empty();
    }
  }

  /** Whether a region passed with no allowance that depends on where it ends. */
  private static boolean isPlain(Candidate candidate) {
    return candidate.errorBlocks().isEmpty()
        && candidate.nonAffine().isEmpty()
        && candidate.shapes().isEmpty();
  }

  private static boolean cutsNoLoop(Region region) {
    return Loop.around(region.exit()).stream().map(Loop::header).noneMatch(region::contains);
  }

  private Candidate check(Region region) {
    try {
      return RegionCheck.examine(region, tree, evolution);
    } catch (Rejected cause) {
      Map<IrValue, Atom.Unknown> steady =
          takesSteadyLoads ? SteadyLoads.of(region, evolution) : Map.of();
      if (steady.isEmpty()) {
        throw cause;
      }
      return RegionCheck.examine(
          region, tree, new ScalarEvolution(region.entry().function(), steady));
    }
  }

  private Optional<Candidate> examine(Region region) {
    try {
      return Optional.of(check(region));
    } catch (Rejected cause) {
      reject(region, cause);
      return Optional.empty();
    }
  }
}

package passbook.frontend.llvm.model;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import passbook.ir.IrFunction;
import passbook.ir.IrModule;
import passbook.scop.Granularity;
import passbook.scop.Scop;

/**
 * Finds the maximal static control parts of each function, and builds their models.
 *
 * <p>Requires IR in SSA form. Guarantees disjoint SCoPs, in the order in which they run, and a
 * reason for each region that it tried and gave up. Does not change the IR.
 */
public final class Scops {
  private final RegionTree tree;
  private final ScalarEvolution evolution;
  private final List<Candidate> accepted = new ArrayList<>();
  private final List<Rejection> rejections;

  private Scops(IrFunction function, List<Rejection> rejections) {
    this.tree = new RegionTree(function);
    this.evolution = new ScalarEvolution(function);
    this.rejections = rejections;
  }

  /** Detects with Polly's default granularity. */
  public static Detection detect(IrModule module) {
    return detect(module, Granularity.SCALAR_INDEP);
  }

  public static Detection detect(IrModule module, Granularity granularity) {
    List<Scop> scops = new ArrayList<>();
    List<Rejection> rejections = new ArrayList<>();
    for (IrFunction function : module.functions()) {
      for (Candidate candidate : new Scops(function, rejections).find(function)) {
        try {
          scops.add(ScopAssembler.build(candidate, granularity));
        } catch (Rejected rejected) {
          rejections.add(rejected.of(candidate.region()));
        }
      }
    }
    return new Detection(scops, rejections);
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
    while (true) {
      Optional<Candidate> larger = tree.extended(largest.region()).flatMap(this::examine);
      if (larger.isEmpty()) {
        return largest;
      }
      largest = larger.get();
    }
  }

  private Optional<Candidate> examine(Region region) {
    try {
      return Optional.of(RegionCheck.examine(region, tree, evolution));
    } catch (Rejected rejected) {
      Rejection rejection = rejected.of(region);
      if (!rejections.contains(rejection)) {
        rejections.add(rejection);
      }
      return Optional.empty();
    }
  }
}

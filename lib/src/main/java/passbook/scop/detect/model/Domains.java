package passbook.scop.detect.model;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import passbook.ir.IrBlock;
import passbook.isl.IslSet;
import passbook.scop.detect.Candidate;
import passbook.scop.detect.Part;
import passbook.scop.detect.Parts;
import passbook.scop.detect.Region;
import passbook.scop.detect.Rejected;
import passbook.scop.detect.Rejection;
import passbook.scop.scev.Loop;
import passbook.scop.scev.ScalarEvolution;
import passbook.source.Interruption;

/**
 * Finds the iterations in which each block of a SCoP runs, with one dimension for each loop.
 *
 * <p>A first sweep pushes branch conditions forwards, and ignores back edges. A second bounds each
 * loop: its header runs in iteration k if a back edge was taken in every iteration before k. A
 * third empties the blocks that only an error block leads to.
 */
public final class Domains {
  public static final int DEEPEST_NEST = 32;
  private static final int MOST_DISJUNCTS = 20;

  private final Candidate candidate;
  private final Region region;
  private final Parameters parameters;
  private final Assumptions assumptions;
  private final Map<IrBlock, Part> partOf = new HashMap<>();
  private final Map<Part, IslSet> domains = new HashMap<>();

  /** For each part, the iterations in which it goes on to each of its successors. */
  private final Map<Part, List<IslSet>> branches = new HashMap<>();

  /** For a block, the regions that end there and have handed it their entry's domain. */
  private final Map<IrBlock, List<Region>> bypassed = new HashMap<>();

  Domains(Candidate candidate, Parameters parameters, Assumptions assumptions) {
    this.candidate = candidate;
    this.region = candidate.region();
    this.parameters = parameters;
    this.assumptions = assumptions;
    List<Part> parts = candidate.parts(Parts.Order.REVERSE_POSTORDER);
    parts.forEach(part -> part.blocks().forEach(block -> partOf.put(block, part)));
    widen(region.entry(), parameters.points(depth(region.entry()), "true"));
    parts.forEach(this::pushConditions);
    parts.forEach(this::bound);
    if (!candidate.errorBlocks().isEmpty()) {
      removeErrors(parts);
    }
  }

  IslSet of(IrBlock block) {
    IslSet domain = domains.get(part(block));
    return domain == null ? parameters.points(depth(block), "false") : domain;
  }

  private void pushConditions(Part part) {
    Interruption.poll();
    IrBlock block = part.entry();
    IslSet domain = of(block);
    // Whatever enters a region leaves it, so its exit needs none of the conditions inside.
    candidate
        .tree()
        .innermost(block)
        .filter(inner -> part.region() == null && canBypass(inner, block))
        .ifPresent(
            inner -> {
              widen(inner.exit(), move(domain, block, inner.exit()));
              bypassed.computeIfAbsent(inner.exit(), unused -> new ArrayList<>()).add(inner);
            });
    List<IslSet> conditions =
        part.region() != null
                || part.successors().stream().allMatch(next -> isBypassed(block, next))
            ? Collections.nCopies(part.successors().size(), domain.universe())
            : new Conditions(candidate, parameters, assumptions.writer(block), block).bySuccessor();
    branches.put(part, conditions);
    for (int edge = 0; edge < conditions.size(); edge++) {
      IrBlock next = part.successors().get(edge);
      if (isForward(block, next) && !isBypassed(block, next)) {
        widen(next, move(domain.intersect(conditions.get(edge)), block, next));
      }
    }
  }

  private boolean canBypass(Region inner, IrBlock entry) {
    return inner.entry() == entry
        && isForward(entry, inner.exit())
        && region.loopsAround(entry).stream()
            .flatMap(loop -> loop.latches().stream())
            .noneMatch(latch -> latch != entry && inner.contains(latch));
  }

  private boolean isBypassed(IrBlock from, IrBlock to) {
    return bypassed.getOrDefault(to, List.of()).stream().anyMatch(inner -> inner.contains(from));
  }

  private void widen(IrBlock block, IslSet more) {
    IslSet domain = of(block).union(more).coalesce();
    if (domain.disjunctCount() >= MOST_DISJUNCTS) {
      throw new Rejected(
          Rejection.Reason.TOO_COMPLEX,
          block,
          "the domain of " + block + " has " + MOST_DISJUNCTS + " or more pieces");
    }
    domains.put(part(block), domain);
  }

  private void bound(Part part) {
    Interruption.poll();
    IrBlock block = part.entry();
    IslSet domain = of(block);
    if (block != region.entry()) {
      IslSet reached = domain.empty();
      for (IrBlock from : block.predecessors()) {
        if (region.contains(from) && isForward(from, block)) {
          IrBlock source = entryOfRegionEnding(from, block);
          reached = reached.union(move(of(source), source, block));
        }
      }
      domain = domain.intersect(reached).coalesce();
    }
    boolean isLoop = Loop.isHeader(block) && region.contains(new Loop(block));
    domains.put(part, isLoop ? iterations(new Loop(block), domain) : domain);
  }

  /** The entry of the smallest region that an edge leaves, or else the edge's own source. */
  private IrBlock entryOfRegionEnding(IrBlock from, IrBlock to) {
    Optional<Region> around = candidate.tree().innermost(from);
    while (around.isPresent() && around.get().exit() != to && !around.get().contains(to)) {
      around = candidate.tree().parent(around.get());
    }
    return around
        .filter(found -> found.exit() == to && region.contains(found))
        .map(Region::entry)
        .orElse(from);
  }

  private IslSet iterations(Loop loop, IslSet entered) {
    int last = entered.dimensions() - 1;
    IslSet counted = entered.intersect(parameters.points(last + 1, "i" + last + " >= 0"));
    IslSet leaving = counted.subtract(backEdges(loop));
    String sameOuter =
        IntStream.range(0, last)
            .mapToObj(index -> "o" + index + " = i" + index + " and ")
            .collect(joining());
    IslSet afterLeaving =
        leaving.apply(parameters.pairs(last + 1, last + 1, sameOuter + "o" + last + " > i" + last));
    IslSet ending = leaving.projectOut(last, 1).addDimensions(1);
    IslSet endless = counted.subtract(ending).params();
    if (hasCounterThatCannotWrap(loop)) {
      assumptions.markUndefined(endless);
    } else {
      assumptions.exclude(endless, Assumptions.Hazard.ENDLESS_LOOP);
    }
    return counted.intersect(ending).subtract(afterLeaving).coalesce();
  }

  /** The iterations of a loop that end by going round again. */
  private IslSet backEdges(Loop loop) {
    IslSet taken = of(loop.header()).empty();
    for (IrBlock latch : loop.latches()) {
      Part part = part(latch);
      List<IslSet> conditions = requireNonNull(branches.get(part));
      for (int edge = 0; edge < conditions.size(); edge++) {
        if (part.successors().get(edge) == loop.header()) {
          taken =
              taken.union(
                  move(of(latch).intersect(conditions.get(edge)), part.entry(), loop.header()));
        }
      }
    }
    return taken;
  }

  private boolean hasCounterThatCannotWrap(Loop loop) {
    ScalarEvolution evolution = candidate.evolution();
    return loop.header().phis().stream()
        .filter(ScalarEvolution::handles)
        .map(evolution::of)
        .anyMatch(scev -> !scev.step(loop).isZero() && evolution.algebra().hasNoSignedWrap(scev));
  }

  private void removeErrors(List<Part> parts) {
    Map<IrBlock, IslSet> tainted = new HashMap<>();
    for (Part part : parts) {
      IrBlock block = part.entry();
      IslSet domain = of(block);
      IslSet afterError = tainted.getOrDefault(block, domain.empty()).intersect(domain);
      if (part.blocks().stream().anyMatch(candidate.errorBlocks()::contains)
          || domain.isSubset(afterError)) {
        assumptions.exclude(domain.params(), Assumptions.Hazard.UNKNOWN_CALL);
        domains.put(part, domain.empty());
        afterError = domain;
      }
      for (IrBlock next : part.successors()) {
        if (isForward(block, next)) {
          tainted.merge(
              next, move(afterError, block, next), (old, more) -> old.union(more).coalesce());
        }
      }
    }
  }

  /** Carries iterations along an edge: forgets the loops left, and opens the one entered. */
  private IslSet move(IslSet iterations, IrBlock from, IrBlock to) {
    int shared = (int) region.loopsAround(from).stream().filter(loop -> loop.contains(to)).count();
    return iterations
        .projectOut(shared, iterations.dimensions() - shared)
        .addDimensions(depth(to) - shared);
  }

  private boolean isForward(IrBlock from, IrBlock to) {
    return region.contains(to) && !to.dominates(from);
  }

  private int depth(IrBlock block) {
    return region.loopsAround(block).size();
  }

  private Part part(IrBlock block) {
    return requireNonNull(partOf.get(block));
  }
}

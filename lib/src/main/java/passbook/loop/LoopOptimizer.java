package passbook.loop;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import passbook.isl.IslBudget;
import passbook.isl.IslOutOfBudget;
import passbook.isl.IslScheduler;
import passbook.isl.IslUnionSet;
import passbook.scop.Access;
import passbook.scop.Scop;
import passbook.scop.ScopArray;
import passbook.scop.Statement;
import passbook.scop.UserNames;

/**
 * Reorders a SCoP's loops so that they walk along rows, and use data again while it is in the
 * cache.
 *
 * <ol>
 *   <li>Free the loops of their scalars: by the zone passes, and failing that by expansion.
 *   <li>Start from two orders: the program's, and that of isl's scheduler.
 *   <li>Around each statement, find the innermost loops that may be permuted: its band. Put the
 *       loop with the cheapest strides innermost, and cut the band into tiles if that pays.
 *   <li>Keep the cheapest result, if it beats the program as it was written.
 * </ol>
 *
 * <p>Guarantees that every dependence is kept, so each element gets the same operations in the same
 * order. Leaves a nest alone unless the cost falls, and does not tile a skewed band.
 */
public final class LoopOptimizer implements OptimizingPass {
  /** How many iterations a loop is taken to have, to weigh statements of different depths. */
  private static final double TRIPS = 100;

  private static final int TILE = 64;

  /** The innermost loop stays long if it walks along rows, since the JIT compiler vectorises it. */
  private static final int LONG_TILE = 512;

  /** The share of a statement's cost that is taken to remain once it is tiled. */
  private static final double TILED = 0.7;

  /** A SCoP on its way, with what has been done to it. */
  private record Plan(Scop prepared, Dependences dependences, List<String> steps) {
    static Plan startingAt(Scop prepared, String... steps) {
      return new Plan(prepared, Dependences.of(prepared), List.of(steps));
    }

    Scop scop() {
      return dependences.scop();
    }

    /** A band allows its own changes, but a statement that stands between its loops may not. */
    Plan ifLegal(Scop next, String step) {
      return dependences.violation(next).isPresent()
          ? this
          : new Plan(
              prepared,
              dependences.under(next),
              Stream.concat(steps.stream(), Stream.of(step)).toList());
    }
  }

  @Override
  public Optimization run(Scop scop, UnaryOperator<Scop> zonePasses) {
    Optimization best = Optimization.none(scop, whyKept(scop));
    double lowest = cost(LoopNest.of(scop));
    for (Plan prepared : withoutScalars(scop, zonePasses)) {
      for (Plan start : startingOrders(prepared)) {
        Plan plan = improveBands(start);
        double cost = cost(plan.dependences().nest());
        if (cost < 0.9 * lowest && !plan.scop().equals(plan.prepared())) {
          best = new Optimization(scop, plan.prepared(), plan.scop(), plan.steps());
          lowest = cost;
        }
      }
    }
    return best;
  }

  // Step 1. A scalar ties each iteration to the next, so nothing can be reordered around it.

  private List<Plan> withoutScalars(Scop scop, UnaryOperator<Scop> zonePasses) {
    if (scop.scalarAccesses() == 0) {
      return List.of(Plan.startingAt(scop));
    }
    Scop mapped = zonePasses.apply(scop);
    String zones =
        "Ran the zone passes, since scalars tie iterations together. Scalar accesses: %s before, %s after."
            .formatted(scop.scalarAccesses(), mapped.scalarAccesses());
    Plan zoned = Plan.startingAt(mapped, zones);
    Expansion expansion = Expansion.of(mapped, Expansion.expandable(mapped));
    if (!isAffordable(expansion)) {
      return List.of(zoned);
    }
    return List.of(
        zoned,
        Plan.startingAt(
            expansion.after(), zones, "Expanded what no element was free for. " + expansion));
  }

  /** A new array may have as many dimensions as one that the program has. */
  private boolean isAffordable(Expansion expansion) {
    return !expansion.arrays().isEmpty()
        && dimensions(expansion.arrays()) <= dimensions(expansion.before().arrays());
  }

  private static int dimensions(List<ScopArray> arrays) {
    return arrays.stream().mapToInt(array -> array.sizes().size()).max().orElse(0);
  }

  // Step 2. isl knows which orders are legal and where loops can be split, but nothing of strides.

  private List<Plan> startingOrders(Plan plan) {
    Scop scop = plan.scop();
    IslUnionSet instances = IslUnionSet.empty();
    for (Statement statement : scop.statements()) {
      instances = instances.union(statement.domain());
    }
    IslUnionSet all = instances;
    try {
      Scop ordered =
          IslBudget.run(
              1_000_000,
              () ->
                  Reordering.schedule(
                      scop, IslScheduler.schedule(all, plan.dependences().all(), true)));
      return List.of(
          plan,
          plan.ifLegal(
              ordered, "Took the order of isl's scheduler, which splits loops where it can."));
    } catch (IslOutOfBudget tooHard) {
      return List.of(plan);
    }
  }

  // Step 3.

  private Plan improveBands(Plan plan) {
    List<Statement> deepestFirst = new ArrayList<>(plan.scop().statements());
    deepestFirst.sort(Comparator.comparingInt(statement -> -statement.loops().size()));
    for (Statement statement : deepestFirst) {
      if (statement.loops().size() > 1) {
        plan = tile(chooseInnermost(plan, statement.name()), statement.name());
      }
    }
    return plan;
  }

  /** The most loops around a statement, from the innermost outwards, that may be permuted. */
  private List<ScopLoop> band(Dependences dependences, String statement) {
    LoopNest nest = dependences.nest();
    List<ScopLoop> around = nest.around(nest.scop().statement(statement).orElseThrow());
    boolean isInnermost =
        !around.isEmpty()
            && nest.loops().stream().noneMatch(around.get(around.size() - 1)::encloses);
    for (int first = 0; isInnermost && first < around.size() - 1; first++) {
      List<ScopLoop> band = around.subList(first, around.size());
      if (around.stream().noneMatch(ScopLoop::isOverTiles)
          && band.stream().noneMatch(loop -> loop.isSkewed() || isOverBlocks(nest, statement, loop))
          && dependences.isPermutable(band)) {
        return band;
      }
    }
    return List.of();
  }

  /** Whether a loop's counter follows from those inside it, as in a nest that is tiled by hand. */
  private boolean isOverBlocks(LoopNest nest, String name, ScopLoop loop) {
    Statement statement = nest.scop().statement(name).orElseThrow();
    return nest.around(statement).stream()
        .filter(loop::encloses)
        .map(inner -> nest.time(statement, inner).intersectDomain(statement.domain()).reverse())
        .anyMatch(instances -> instances.applyRange(nest.time(statement, loop)).isSingleValued());
  }

  private Plan chooseInnermost(Plan plan, String statement) {
    Dependences dependences = plan.dependences();
    LoopNest nest = dependences.nest();
    List<ScopLoop> order = new ArrayList<>(band(dependences, statement));
    if (order.isEmpty()) {
      return plan;
    }
    ScopLoop present = order.get(order.size() - 1);
    ScopLoop best = present;
    for (ScopLoop loop : order) {
      if (cost(nest, present, loop) < cost(nest, present, best)) {
        best = loop;
      }
    }
    if (best.equals(present)) {
      return plan;
    }
    order.remove(best);
    order.add(best);
    String reason =
        acrossRows(nest, present, present)
            .map(arrays -> present + " goes across the rows of " + arrays)
            .orElse("each iteration of " + present + " waits for the one before");
    return plan.ifLegal(
        Reordering.permute(nest, order), "Moved " + best + " innermost, since " + reason + ".");
  }

  private Plan tile(Plan plan, String statement) {
    Dependences dependences = plan.dependences();
    LoopNest nest = dependences.nest();
    List<ScopLoop> band = band(dependences, statement);
    if (band.isEmpty()
        || nest.around(band.get(0)).stream()
            .anyMatch(loop -> isOverBlocks(nest, statement, loop))) {
      return plan;
    }
    ScopLoop innermost = band.get(band.size() - 1);
    Optional<String> crossed = acrossRows(nest, innermost, innermost);
    // Two loops that walk along rows touch each element once, and leave nothing to use again.
    if (!dependences.isParallel(innermost) || (band.size() < 3 && crossed.isEmpty())) {
      return plan;
    }
    List<Integer> sizes = new ArrayList<>(Collections.nCopies(band.size() - 1, TILE));
    sizes.add(crossed.isEmpty() ? LONG_TILE : TILE);
    String step =
        "Tiled %s by %s, so that %s in the cache."
            .formatted(
                band.stream().map(ScopLoop::name).collect(joining(", ")),
                sizes.stream().map(String::valueOf).collect(joining(" x ")),
                crossed
                    .map(arrays -> "the rows of " + arrays + " stay")
                    .orElse("what is used again is still"));
    return plan.ifLegal(Reordering.tile(nest, band, sizes), step);
  }

  // Step 4. The cost model.

  /** What one access costs in each iteration of the innermost loop. */
  private double cost(Access access, Stride stride) {
    return switch (stride) {
      // Each store to one element must wait for the last, where a variable would be a register.
      case NONE -> access.isWrite() && !access.array().isScalar() ? 3 : 0;
      case ALONG_A_ROW -> 1;
      case ACROSS_ROWS -> 8;
    };
  }

  private double cost(LoopNest nest, Statement statement, ScopLoop innermost) {
    return statement.accesses().stream()
        .mapToDouble(access -> cost(access, Stride.of(nest, statement, access, innermost)))
        .sum();
  }

  /** The cost of one loop's body, if another loop were the innermost. */
  private double cost(LoopNest nest, ScopLoop body, ScopLoop innermost) {
    return nest.statements().stream()
        .filter(body::contains)
        .mapToDouble(statement -> cost(nest, statement, innermost))
        .sum();
  }

  private double cost(LoopNest nest) {
    double total = 0;
    for (Statement statement : nest.statements()) {
      List<ScopLoop> around = nest.around(statement);
      if (!around.isEmpty()) {
        total +=
            cost(nest, statement, around.get(around.size() - 1))
                * Math.pow(TRIPS, statement.loops().size())
                * (around.stream().anyMatch(ScopLoop::isOverTiles) ? TILED : 1);
      }
    }
    return total;
  }

  // Explanations.

  /**
   * The arrays in one loop's body that another loop goes across the rows of, as {@code a and b}.
   */
  private Optional<String> acrossRows(LoopNest nest, ScopLoop body, ScopLoop moving) {
    UserNames names = UserNames.of(nest.scop());
    return nest.statements().stream()
        .filter(body::contains)
        .flatMap(
            statement ->
                statement.accesses().stream()
                    .filter(
                        access -> Stride.of(nest, statement, access, moving) == Stride.ACROSS_ROWS))
        .map(access -> names.array(access.array()))
        .distinct()
        .reduce((first, second) -> first.replace(" and ", ", ") + " and " + second);
  }

  private String whyKept(Scop scop) {
    LoopNest nest = LoopNest.of(scop);
    return nest.loops().stream()
        .filter(loop -> nest.loops().stream().noneMatch(loop::encloses))
        .flatMap(
            loop ->
                acrossRows(nest, loop, loop).stream()
                    .map(
                        arrays ->
                            loop
                                + " goes across the rows of "
                                + arrays
                                + ", but no legal order was found to be cheaper."))
        .findFirst()
        .map(reason -> "Kept the order: " + reason)
        .orElse(
            "Kept the order: the innermost loops walk along rows already, and no tiles would help.");
  }
}

package passbook.loop;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import passbook.isl.IslMap;
import passbook.isl.IslSet;
import passbook.isl.IslUnionMap;
import passbook.scop.Scop;
import passbook.scop.Statement;
import passbook.scop.UserNames;
import passbook.scop.build.Schedules;
import passbook.source.PassbookException;

/**
 * Builds other orders of a SCoP. Each gives every instance a time of its own, and none is checked
 * against the dependences: {@link Dependences#violation} does that.
 *
 * <p>A nest need not be perfect. Where a loop moves outwards past a statement that stands before or
 * after it, that statement stays before or after it, in loops of its own.
 */
public final class Reordering {
  private Reordering() {}

  /**
   * Puts a loop over tiles for each of some nested loops around the outermost of them.
   *
   * @param band in the order that the loops over tiles are to have
   * @param sizes for each loop, how many values of its counter a tile spans
   */
  public static Scop tile(LoopNest nest, List<ScopLoop> band, List<Integer> sizes) {
    if (sizes.size() != band.size() || sizes.stream().anyMatch(size -> size < 1)) {
      throw new PassbookException(
          "each loop needs a tile size of at least 1, but " + band + " got " + sizes);
    }
    ScopLoop outer = span(nest, band).get(0);
    return edit(
        nest,
        outer,
        (statement, times) -> {
          List<IslMap> tiles = new ArrayList<>();
          for (int index = 0; index < band.size(); index++) {
            List<IslMap> place = nest.place(statement, band.get(index));
            tiles.add(place.get(0));
            tiles.add(tileOf(place.get(1), band.get(index), sizes.get(index)));
          }
          times.addAll(outer.dimension(), tiles);
        });
  }

  /** A tile starts at a multiple of its size, whichever way the loop runs. */
  private static IslMap tileOf(IslMap time, ScopLoop loop, int size) {
    return Times.apply(time, (loop.isDownward() ? "-floor(-t/" : "floor(t/") + size + ")");
  }

  /** Gives some nested loops another order, outermost first. The loops between them stay. */
  public static Scop permute(LoopNest nest, List<ScopLoop> order) {
    List<ScopLoop> span = span(nest, order);
    List<ScopLoop> moved = new ArrayList<>(order);
    List<ScopLoop> permuted =
        span.stream().map(loop -> order.contains(loop) ? moved.remove(0) : loop).toList();
    int start = span.get(0).dimension();
    return edit(
        nest,
        span.get(0),
        (statement, times) -> {
          int last =
              span.stream()
                  .filter(loop -> loop.contains(statement))
                  .mapToInt(ScopLoop::dimension)
                  .max()
                  .orElseThrow();
          times.subList(start, last + 1).clear();
          times.addAll(
              start,
              permuted.stream().flatMap(loop -> nest.place(statement, loop).stream()).toList());
        });
  }

  /** Adds a multiple of an outer loop's time to an inner one's. The order stays as it is. */
  public static Scop skew(LoopNest nest, ScopLoop inner, ScopLoop outer, int factor) {
    if (!outer.encloses(inner)) {
      throw new PassbookException(
          "a loop is skewed by one around it, and "
              + nest.label(outer)
              + " is not around "
              + nest.label(inner));
    }
    IslMap sum = IslMap.parse("{ [inner, outer] -> [inner + " + factor + " * outer] }");
    return edit(
        nest,
        inner,
        (statement, times) ->
            times.set(
                inner.dimension(),
                nest.time(statement, inner)
                    .flatRangeProduct(nest.time(statement, outer))
                    .applyRange(sum)));
  }

  /** Runs a loop from its last iteration to its first. */
  public static Scop reverse(LoopNest nest, ScopLoop loop) {
    return edit(
        nest,
        loop,
        (statement, times) ->
            times.set(loop.dimension(), Times.apply(nest.time(statement, loop), "-t")));
  }

  /**
   * Gives each part of a loop's body a loop of its own. The parts run in the order of their
   * numbers.
   */
  public static Scop distribute(LoopNest nest, ScopLoop loop, ToIntFunction<Statement> part) {
    return edit(
        nest,
        loop,
        (statement, times) ->
            times.add(loop.dimension(), Times.constant(statement, part.applyAsInt(statement))));
  }

  /**
   * Makes one loop of two that lie side by side. It stands where the one does, and the other moves
   * there, past whatever is between them. The bodies keep their order.
   */
  public static Scop fuse(LoopNest nest, ScopLoop staying, ScopLoop moving) {
    List<ScopLoop> around = nest.around(staying);
    if (staying.equals(moving) || !around.equals(nest.around(moving))) {
      throw new PassbookException(
          "only two loops that lie side by side can be fused, and "
              + nest.label(staying)
              + " and "
              + nest.label(moving)
              + " do not");
    }
    int start = around.isEmpty() ? 0 : around.get(around.size() - 1).dimension() + 1;
    int here = nest.position(staying.statements().get(0));
    return rebuilt(
        nest,
        statement -> {
          List<IslMap> times = new ArrayList<>(nest.times(statement));
          if (staying.contains(statement) || moving.contains(statement)) {
            ScopLoop loop = staying.contains(statement) ? staying : moving;
            times.subList(start, loop.dimension() + 1).clear();
            times.addAll(
                start,
                List.of(
                    Times.constant(statement, 0),
                    nest.time(statement, loop),
                    Times.constant(statement, nest.position(loop.statements().get(0)))));
          } else if (around.stream().allMatch(loop -> loop.contains(statement))) {
            times.add(
                start,
                Times.constant(statement, Integer.signum(nest.position(statement.name()) - here)));
          }
          return times;
        });
  }

  /**
   * Gives the statements any schedule. Short timepoints are padded with zeros.
   *
   * @throws PassbookException unless each instance gets one time, and one of its own
   */
  public static Scop schedule(Scop scop, IslUnionMap schedule) {
    IslSet sizes = scop.context().definedBehaviour();
    List<IslMap> maps = schedule.maps();
    List<IslMap> schedules = new ArrayList<>();
    for (Statement statement : scop.statements()) {
      IslSet instances = statement.domain().intersectParams(sizes);
      List<IslMap> own = maps.stream().filter(map -> map.domain().hasSameSpace(instances)).toList();
      IslMap time = own.isEmpty() ? statement.schedule().empty() : own.get(0);
      if (!instances.isSubset(time.domain())) {
        throw new PassbookException(
            "the schedule leaves out instances of " + UserNames.of(scop).statement(statement));
      } else if (own.size() > 1 || !time.intersectDomain(instances).isSingleValued()) {
        throw new PassbookException(
            "the schedule gives an instance of "
                + UserNames.of(scop).statement(statement)
                + " several times; to isl, a name that is no counter or parameter is any number");
      }
      schedules.add(time);
    }
    Scop reordered = withSchedules(scop, schedules);
    if (!Schedules.of(reordered.statements()).intersectParams(sizes).isInjective()) {
      throw new PassbookException(
          "the schedule gives two instances the same time; add a dimension that tells them apart");
    }
    return reordered;
  }

  /** The same order, with each loop of the program counting what the user's counter does. */
  public static Scop inCounters(Scop scop) {
    return compact(LoopNest.of(scop));
  }

  /** All loops from the outermost of some to the innermost. */
  private static List<ScopLoop> span(LoopNest nest, List<ScopLoop> loops) {
    if (!areNested(loops)) {
      throw new PassbookException(
          "expected different loops that lie one inside another, but got "
              + loops.stream().map(nest::label).toList());
    }
    Comparator<ScopLoop> inwards = Comparator.comparingInt(ScopLoop::dimension);
    return nest.between(Collections.min(loops, inwards), Collections.max(loops, inwards));
  }

  static boolean areNested(List<ScopLoop> loops) {
    List<ScopLoop> inwards =
        loops.stream().sorted(Comparator.comparingInt(ScopLoop::dimension)).toList();
    for (int index = 1; index < inwards.size(); index++) {
      if (!inwards.get(index - 1).encloses(inwards.get(index))) {
        return false;
      }
    }
    return !loops.isEmpty();
  }

  /** Changes the dimensions of the statements in a loop. */
  private static Scop edit(
      LoopNest nest, ScopLoop loop, BiConsumer<Statement, List<IslMap>> change) {
    return rebuilt(
        nest,
        statement -> {
          List<IslMap> times = new ArrayList<>(nest.times(statement));
          if (loop.contains(statement)) {
            change.accept(statement, times);
          }
          return times;
        });
  }

  private static Scop rebuilt(LoopNest nest, Function<Statement, List<IslMap>> times) {
    Scop rough =
        withSchedules(
            nest.scop(),
            nest.scop().statements().stream()
                .map(each -> Times.joined(each, times.apply(each)))
                .toList());
    return compact(LoopNest.unnamed(rough));
  }

  /** The same order in the fewest dimensions, so that they do not pile up from step to step. */
  private static Scop compact(LoopNest nest) {
    List<IslMap> schedules = new ArrayList<>();
    for (Statement statement : nest.scop().statements()) {
      List<IslMap> times = new ArrayList<>();
      List<String> body = nest.statements().stream().map(Statement::name).toList();
      for (ScopLoop loop : nest.around(statement)) {
        if (body.size() > loop.statements().size()) {
          times.add(Times.constant(statement, body.indexOf(loop.statements().get(0))));
        }
        times.add(nest.time(statement, loop));
        body = loop.statements();
      }
      if (body.size() > 1) {
        times.add(Times.constant(statement, body.indexOf(statement.name())));
      }
      schedules.add(Times.joined(statement, times));
    }
    return withSchedules(nest.scop(), schedules);
  }

  private static Scop withSchedules(Scop scop, List<IslMap> schedules) {
    List<Statement> statements = new ArrayList<>();
    for (IslMap schedule : Schedules.padded(schedules)) {
      statements.add(scop.statements().get(statements.size()).withSchedule(schedule));
    }
    return scop.rescheduled(statements);
  }
}

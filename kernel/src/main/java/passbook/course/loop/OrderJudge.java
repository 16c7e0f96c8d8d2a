package passbook.course.loop;

import static java.util.stream.Collectors.groupingBy;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import passbook.course.Marking;
import passbook.experiment.JavaScops;
import passbook.frontend.jvm.JavaProgram;
import passbook.isl.IslMap;
import passbook.loop.Dependences;
import passbook.loop.LoopNest;
import passbook.loop.ScopLoop;
import passbook.loop.Stride;
import passbook.scop.Access;
import passbook.scop.Scop;
import passbook.scop.Statement;
import passbook.scop.UserNames;
import passbook.source.SourceText;
import passbook.verify.scop.ScopVerdict;
import passbook.verify.scop.ScopVerifier;

/**
 * Proves a reordered nest against the original, and looks at the order of its busiest statement.
 */
public final class OrderJudge {
  private static final String BLUR =
      """
      void blur(int n, double[][] a) {
        for (int i = 1; i < n; i++)
          for (int j = 1; j < n - 2; j++)
            a[i][j] = a[i - 1][j + 2] + a[i][j - 1];
      }""";

  private static final String ADD_PRODUCT =
      """
      void addProduct(int n, double[][] a, double[][] b, double[][] c) {
        for (int i = 0; i < n; i++)
          for (int j = 0; j < n; j++) {
            double sum = 0;
            for (int k = 0; k < n; k++)
              sum += a[k][i] * b[k][j];
            c[i][j] += sum;
          }
      }""";

  private static final int BLUR_SIZE = 12;
  private static final int MOST_STEPS = 40;
  private static final int TILE = 4;

  private final Marking marking;
  private final LoopNest nest;
  private final Statement busiest;
  private final List<ScopLoop> loops;

  private OrderJudge(String method, UnaryOperator<Scop> answer, Marking marking) {
    this.marking = marking;
    String name = method.split("[ (]", 3)[1];
    SourceText source = new SourceText("Nest.java", "class Nest { static " + method + "}");
    Scop before = JavaScops.of(JavaProgram.compile(source).graph(name));
    marking.trying(name);
    Scop after = answer.apply(before);
    ScopVerdict verdict = ScopVerifier.verify(before, after);
    marking.require(
        verdict.isProved(), "The new order is not proved to keep the results.\n" + verdict);
    marking.remark("Proved to leave the same arrays, for all sizes.");
    nest = LoopNest.of(after);
    busiest =
        after.statements().stream()
            .max(
                Comparator.comparingInt((Statement each) -> each.loops().size())
                    .thenComparingInt(each -> each.accesses().size()))
            .orElseThrow();
    loops = nest.around(busiest);
  }

  public static void wavefront(UnaryOperator<Scop> answer, Marking marking) {
    OrderJudge judge = new OrderJudge(BLUR, answer, marking);
    judge.require(judge.loops.size() == 2, "There should be two loops.");
    judge.requireParallelInnermost();
    int steps = judge.slices(1, BLUR_SIZE).size();
    String count = "At n = " + BLUR_SIZE + " the outer loop takes " + steps + " steps";
    judge.require(steps <= MOST_STEPS, count + ", and " + MOST_STEPS + " are enough.");
    marking.remark(count + ", and the inner one is parallel.");
  }

  public static void skewedTiles(UnaryOperator<Scop> answer, Marking marking) {
    new OrderJudge(BLUR, answer, marking).requireTiles(BLUR_SIZE);
  }

  public static void product(UnaryOperator<Scop> answer, Marking marking) {
    OrderJudge judge = new OrderJudge(ADD_PRODUCT, answer, marking);
    marking.part(
        "no scalar",
        1,
        () ->
            judge.require(
                judge.nest.scop().scalarAccesses() == 0, "The iterations still share a scalar."));
    marking.part("the innermost loop", 1, judge::requireRows);
    marking.part("tiles", 1, () -> judge.requireTiles(TILE + 1));
  }

  private void requireParallelInnermost() {
    ScopLoop innermost = loops.get(loops.size() - 1);
    require(
        Dependences.of(nest.scop()).isParallel(innermost),
        "The innermost loop, " + innermost + ", carries a dependence.");
  }

  private void requireRows() {
    ScopLoop innermost = loops.get(loops.size() - 1);
    for (Access access : busiest.accesses()) {
      require(
          Stride.of(nest, busiest, access, innermost) != Stride.ACROSS_ROWS,
          "The innermost loop, "
              + innermost
              + ", goes across the rows of "
              + UserNames.of(nest.scop()).array(access.array())
              + ".");
    }
    requireParallelInnermost();
  }

  /** Each of the statement's own loops must run, within a tile, up to {@link #TILE} times. */
  private void requireTiles(int size) {
    int depth = busiest.loops().size();
    require(
        loops.size() == 2 * depth,
        "There should be " + depth + " loops over tiles, and as many within a tile.");
    Collection<List<List<Long>>> tiles = slices(depth, size);
    List<Integer> sides =
        IntStream.range(0, depth)
            .mapToObj(
                axis -> tiles.stream().mapToInt(tile -> longestRun(tile, axis)).max().orElse(0))
            .toList();
    require(
        sides.stream().allMatch(side -> side == TILE),
        "At n = "
            + size
            + " the sides of your tiles reach "
            + sides
            + ", and each should be "
            + TILE
            + ".");
    marking.remark(
        "At n = "
            + size
            + " there are "
            + tiles.size()
            + " tiles, whose sides reach "
            + sides
            + ".");
  }

  /** The most values that one counter takes while those before it stand still. */
  private static int longestRun(List<List<Long>> tile, int axis) {
    return tile.stream()
        .map(instance -> instance.subList(0, axis + 1))
        .distinct()
        .collect(groupingBy(start -> start.subList(0, axis)))
        .values()
        .stream()
        .mapToInt(List::size)
        .max()
        .orElse(0);
  }

  /** The statement's instances at one size, grouped by the iteration of so many outer loops. */
  private Collection<List<List<Long>>> slices(int outer, int size) {
    IslMap times =
        loops.stream()
            .limit(outer)
            .map(loop -> nest.time(busiest, loop))
            .reduce(IslMap::flatRangeProduct)
            .orElseThrow()
            .intersectDomain(busiest.domain());
    int depth = times.inputDimensions();
    return times.fixParameters(Map.of("n", size)).wrap().points(size * size * size).stream()
        .collect(groupingBy(point -> point.subList(depth, point.size())))
        .values();
  }

  private void require(boolean holds, String otherwise) {
    if (!holds) {
      throw marking.wrong(otherwise + " Your loops are:\n" + nest);
    }
  }
}

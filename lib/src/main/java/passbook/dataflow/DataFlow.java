package passbook.dataflow;

import java.util.Collection;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import passbook.cfg.ControlFlow;
import passbook.lir.Edge;
import passbook.source.PassbookException;

/**
 * A data-flow problem: a direction, a fact to start from, a meet and a transfer. The blocks that
 * lie on every path to each block are
 *
 * <pre>
 * DataFlow.forward(graph, Set.&lt;Integer&gt;of())
 *     .meet(DataFlow::intersection)
 *     .transfer((block, above) -> DataFlow.union(above, Set.of(block)))
 *     .solve()
 * </pre>
 *
 * <p>It needs no top element, since a neighbour that has no fact yet is left out of the meet. Your
 * functions get their own copy of a set, map, list or bit set, and may change and return it. Any
 * other fact needs {@code equals}, and must be left as it is. Each call gives a new problem.
 *
 * @param <F> what is known at one point of the code
 */
public final class DataFlow<F> {
  private static final int DEFAULT_ROUNDS = 1000;

  final ControlFlow code;
  final boolean isForward;
  final F start;
  // These are set only on a fresh copy, before it is handed out.
  String name;
  @Nullable BinaryOperator<F> meet;
  @Nullable BiFunction<Integer, F, F> transfer;
  BiFunction<Edge, F, F> onEdge = (edge, fact) -> fact;
  int maxRounds = DEFAULT_ROUNDS;

  /**
   * One application of the transfer to a block.
   *
   * @param round the pass over the blocks, counted from 1
   * @param in the fact at the top of the block, whatever the direction
   * @param out the fact at its bottom
   * @param changed whether the transfer's result is new, so that the neighbours must be visited
   */
  public record Visit<F>(int round, int block, F in, F out, boolean changed) {}

  private DataFlow(ControlFlow code, boolean isForward, F start) {
    this.code = code;
    this.isForward = isForward;
    this.start = start;
    this.name = isForward ? "Forward data flow" : "Backward data flow";
  }

  /** Facts flow along the edges of a graph, a schedule or LIR, from one that holds on entry. */
  public static <F> DataFlow<F> forward(ControlFlow code, F atEntry) {
    return new DataFlow<>(code, true, Copies.checked(atEntry, "the fact at the entry"));
  }

  /**
   * Facts flow against the edges, from one that holds after each return and throw. It also enters
   * at the back edge of a loop from which no exit can be reached.
   */
  public static <F> DataFlow<F> backward(ControlFlow code, F atExits) {
    return new DataFlow<>(code, false, Copies.checked(atExits, "the fact at the exits"));
  }

  /** How the facts of two paths combine, as in {@code meet(DataFlow::union)}. */
  public DataFlow<F> meet(BinaryOperator<F> function) {
    return with(copy -> copy.meet = function);
  }

  /** What a block, given by its number, makes of the fact that flows into it. */
  public DataFlow<F> transfer(BiFunction<Integer, F, F> function) {
    return with(copy -> copy.transfer = function);
  }

  /** What an edge makes of a fact before the meet: the place for phis and branch conditions. */
  public DataFlow<F> onEdge(BiFunction<Edge, F, F> function) {
    return with(copy -> copy.onEdge = function);
  }

  /** The title of its pictures. */
  public DataFlow<F> named(String title) {
    return with(copy -> copy.name = title);
  }

  /** How many passes over the blocks it may take before it gives up; 1,000 unless set. */
  public DataFlow<F> withMaxRounds(int rounds) {
    if (rounds < 1) {
      throw new PassbookException("the solver needs at least 1 round, not " + rounds);
    }
    return with(copy -> copy.maxRounds = rounds);
  }

  private DataFlow<F> with(Consumer<DataFlow<F>> change) {
    DataFlow<F> copy = new DataFlow<>(code, isForward, start);
    copy.name = name;
    copy.meet = meet;
    copy.transfer = transfer;
    copy.onEdge = onEdge;
    copy.maxRounds = maxRounds;
    change.accept(copy);
    return copy;
  }

  /** Iterates to the fixed point. Fails if the facts do not settle. */
  public Facts<F> solve() {
    return solve(visit -> {});
  }

  /** The same, telling a listener of each visit. */
  public Facts<F> solve(Consumer<Visit<F>> listener) {
    if (meet == null || transfer == null) {
      throw new PassbookException(
          "the problem needs "
              + (meet == null
                  ? "a meet, as in .meet(DataFlow::union)"
                  : "a transfer, as in .transfer((block, fact) -> fact)"));
    }
    return new Solver<>(this, meet, transfer).solve(listener);
  }

  /** The code whose blocks the facts are about. */
  public ControlFlow code() {
    return code;
  }

  public boolean isForward() {
    return isForward;
  }

  public String name() {
    return name;
  }

  /** A new set with what is in either: the meet for what holds on some path. */
  public static <T, S extends Set<T>> S union(S left, Collection<? extends T> right) {
    S either = Copies.ofSet(left);
    either.addAll(right);
    return either;
  }

  /** A new set with what is in both: the meet for what holds on every path. */
  public static <T, S extends Set<T>> S intersection(S left, Collection<? extends T> right) {
    S both = Copies.ofSet(left);
    both.retainAll(right);
    return both;
  }

  @Override
  public String toString() {
    return new Wording(code).title(name) + ": solve() gives its facts";
  }
}

package passbook.dataflow;

import static java.util.Objects.requireNonNull;

import java.util.*;
import java.util.function.*;
import org.jspecify.annotations.Nullable;
import passbook.cfg.FlowGraph;
import passbook.cfg.IntList;
import passbook.cfg.Ints;
import passbook.graph.Blocks;
import passbook.graph.Opcode;
import passbook.lir.Edge;
import passbook.lir.Lir;
import passbook.source.Interruption;
import passbook.source.PassbookException;

/**
 * Kildall's iteration. Each round goes over the blocks in reverse postorder, or in postorder if the
 * problem is backward, and visits those that a changed fact flows into.
 */
final class Solver<F> {

  private final DataFlow<F> problem;
  private final BinaryOperator<F> meet;
  private final BiFunction<Integer, F, F> transfer;
  private final FlowGraph flow;
  private final Wording wording;
  private final BitSet boundary;
  private final BitSet waiting = new BitSet();

  /** For each visited block, the fact that its transfer was given, and the one that it gave. */
  private final Map<Integer, F> given = new HashMap<>();

  private final Map<Integer, F> results = new HashMap<>();

  Solver(DataFlow<F> problem, BinaryOperator<F> meet, BiFunction<Integer, F, F> transfer) {
    this.problem = problem;
    this.meet = meet;
    this.transfer = transfer;
    this.flow = problem.code.flow();
    this.wording = new Wording(problem.code);
    this.boundary = problem.isForward ? BitSet.valueOf(new long[] {1}) : exits();
  }

  Facts<F> solve(Consumer<DataFlow.Visit<F>> listener) {
    Ints order = flow.reversePostorder();
    waiting.or(boundary);
    for (int round = 1; !waiting.isEmpty(); round++) {
      for (int index = 0; index < order.size(); index++) {
        int block = order.get(problem.isForward ? index : order.size() - 1 - index);
        if (waiting.get(block)) {
          listener.accept(visit(round, block));
        }
      }
    }
    return problem.isForward
        ? new Facts<>(problem, given, results)
        : new Facts<>(problem, results, given);
  }

  private DataFlow.Visit<F> visit(int round, int block) {
    Interruption.poll();
    waiting.clear(block);
    F arriving = meetAt(block);
    F result = call("the transfer", block, arriving, fact -> transfer.apply(block, fact));
    given.put(block, arriving);
    F old = results.put(block, result);
    boolean changed = !Objects.deepEquals(old, result);
    if (changed) {
      requireHope(round, block, old, result);
      Ints next = problem.isForward ? flow.successors(block) : flow.predecessors(block);
      next.stream().filter(flow::isReachable).forEach(waiting::set);
    }
    F in = problem.isForward ? arriving : result;
    F out = problem.isForward ? result : arriving;
    return new DataFlow.Visit<>(round, block, Copies.of(in), Copies.of(out), changed);
  }

  /** A block waits only if it is on the boundary or a neighbour has a fact, so there is one. */
  private F meetAt(int block) {
    F met = boundary.get(block) ? problem.start : null;
    for (Edge edge : edgesInto(block)) {
      F known = results.get(problem.isForward ? edge.from() : edge.to());
      if (known != null) {
        F carried = call("onEdge", block, known, fact -> problem.onEdge.apply(edge, fact));
        met = met == null ? carried : meet(block, met, carried);
      }
    }
    return requireNonNull(met);
  }

  private F meet(int block, F left, F right) {
    return call(
        "the meet",
        block,
        left,
        first -> call("the meet", block, right, second -> meet.apply(first, second)));
  }

  /** Calls a user's function, so that it can neither change a fact of ours nor keep hold of one. */
  private F call(String function, int block, F fact, UnaryOperator<F> body) {
    String culprit = function + " at " + Blocks.name(block);
    int before = Copies.fingerprint(fact);
    F result = body.apply(Copies.of(fact));
    if (Copies.fingerprint(fact) != before) {
      throw new PassbookException(
          culprit
              + " changed the fact that it was given, which other blocks share; return a new one."
              + " Only Java's usual sets, maps, lists and bit sets are copied for you");
    }
    return Copies.checked(result, "the result of " + culprit);
  }

  private void requireHope(int round, int block, @Nullable F old, F result) {
    String fact = "the facts do not settle: that of " + Blocks.name(block);
    String advice =
        ". The meet and the transfer must move a fact only one way, and only finitely often";
    Optional<String> excess = Runaway.excess(result);
    if (excess.isPresent()) {
      throw new PassbookException(fact + " " + excess.get() + " in round " + round + advice);
    } else if (round > problem.maxRounds) {
      throw new PassbookException(
          (fact + " still changes after " + problem.maxRounds + " rounds, ")
              + (old == null ? "" : "from " + wording.brief(old) + " ")
              + ("to " + wording.brief(result) + advice)
              + "; withMaxRounds(n) allows more");
    }
  }

  /** The edges along which facts come to a block: for a backward problem, those that leave it. */
  private List<Edge> edgesInto(int block) {
    Ints neighbours = problem.isForward ? flow.predecessors(block) : flow.successors(block);
    return neighbours.stream()
        .mapToObj(other -> problem.isForward ? edge(other, block) : edge(block, other))
        .toList();
  }

  private Edge edge(int from, int to) {
    if (problem.code instanceof Lir lir) {
      return lir.edge(from, to);
    }
    boolean isExceptional =
        wording.blocks().filter(blocks -> blocks.begin(to).is(Opcode.CATCH)).isPresent();
    return new Edge(FlowGraph.NONE, from, to, flow.predecessors(to).indexOf(from), isExceptional);
  }

  /** The blocks that leave the method, and those that close a loop from which none is reached. */
  private BitSet exits() {
    BitSet exits = new BitSet();
    Ints order = flow.reversePostorder();
    order.stream().filter(block -> flow.successors(block).isEmpty()).forEach(exits::set);
    BitSet canEnd = new BitSet();
    IntList pending = new IntList();
    exits.stream().forEach(pending::add);
    while (!pending.isEmpty()) {
      int block = pending.removeLast();
      if (!canEnd.get(block)) {
        canEnd.set(block);
        pending.addAll(flow.predecessors(block));
      }
    }
    for (int block : order) {
      if (!canEnd.get(block)
          && flow.successors(block).stream().anyMatch(to -> flow.rank(to) <= flow.rank(block))) {
        exits.set(block);
      }
    }
    return exits;
  }
}

package passbook.alloc;

import static passbook.alloc.intervals.Positions.NEVER;
import static passbook.alloc.intervals.Positions.NONE;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.TreeSet;
import passbook.alloc.colouring.LiveRange;
import passbook.alloc.colouring.MoveEdge;
import passbook.alloc.colouring.RangeGraph;
import passbook.alloc.intervals.Intervals;
import passbook.alloc.intervals.LiveInterval;
import passbook.alloc.intervals.Positions;
import passbook.alloc.resolve.Resolution;
import passbook.lir.Allocation;
import passbook.lir.AllocationDecision.Reason;
import passbook.lir.Lir;
import passbook.lir.Register;

/**
 * Graph colouring, after Chaitin, Briggs, and George and Appel's iterated coalescing.
 *
 * <p><em>Build</em> joins the live ranges that interfere. <em>Simplify</em> removes a node with
 * fewer neighbours than registers, since it is sure of a colour. <em>Coalesce</em> merges the ends
 * of a move, if that is safe. Failing both, <em>freeze</em> gives up a node's moves, or else a
 * <em>potential spill</em> is removed. <em>Select</em> colours the nodes in the reverse order. One
 * that finds no colour is an <em>actual spill</em>: it gets spill code, and all starts over.
 *
 * <p>Requires that no instruction needs more registers than the machine has. Guarantees that each
 * operand is where its constraint demands, and records why. Leaves the LIR alone.
 */
public final class GraphColouring implements RegisterAllocator {
  /** How many more live ranges than registers the graph holds at one point. */
  private static final int CROWD = 64;

  @Override
  public Allocation run(Lir lir) {
    Intervals intervals = Intervals.of(lir);
    intervals.lifetimes().forEach(lifetime -> precolour(lifetime.intervals().get(0)));
    boolean isColoured = false;
    while (!isColoured) {
      isColoured = new Round(intervals).colour();
    }
    return Resolution.resolve(intervals);
  }

  /** A value that must start in one place, as a parameter does, is moved from there at once. */
  private static void precolour(LiveInterval interval) {
    Register demanded = interval.demandedRegister();
    if (demanded != null) {
      interval.assign(demanded, Reason.FIXED);
    } else if (interval.mustStartOnStack()) {
      interval.spillFrom(interval.from(), Reason.STACK_OPERAND);
    }
    if ((demanded != null || interval.isOnStack()) && interval.to() > interval.from() + 1) {
      interval.splitAt(interval.from() + 1, Reason.PRECOLOURED);
    }
  }

  /** A loop is taken to run ten times. The limit keeps sums finite. */
  private static double weight(int loopDepth) {
    return Math.pow(10, Math.min(loopDepth, 100));
  }

  /** Whether spill code would leave it as it is: one instruction needs it in a register. */
  private static boolean isUnspillable(LiveInterval interval) {
    return interval.neededUntil(interval.from()) >= interval.to() - 1;
  }

  /** Whether the very next instruction is its last use, so that to spill it would free nothing. */
  private static boolean diesAtOnce(LiveInterval interval) {
    return interval.to() - interval.from() <= 2 && interval.neededUntil(interval.from()) != NONE;
  }

  private record Candidate(LiveRange node, double cost, int degree) {
    /** The lowest is spilled: cheap to keep on the stack, and in the way of many. */
    double priority() {
      return cost / Math.max(degree, 1);
    }
  }

  /** One attempt to colour the graph. */
  private static final class Round {
    private final Intervals intervals;
    private final RangeGraph graph;
    private final Map<LiveRange, Double> costs = new HashMap<>();

    // The work lists. A node of low degree is in one of the first two; every node is in toSpill.
    private final Set<LiveRange> toSimplify = new LinkedHashSet<>();
    private final Set<LiveRange> toFreeze = new LinkedHashSet<>();
    private final TreeSet<MoveEdge> toCoalesce =
        new TreeSet<>(Comparator.comparing(MoveEdge::depth).reversed().thenComparing(MoveEdge::id));
    private final Queue<Candidate> toSpill =
        new PriorityQueue<>(Comparator.comparingDouble(Candidate::priority));

    private final Deque<LiveRange> stack = new ArrayDeque<>();
    private final Set<LiveRange> potentialSpills = new HashSet<>();
    private final Map<LiveRange, Reason> actualSpills = new LinkedHashMap<>();

    Round(Intervals intervals) {
      this.intervals = intervals;
      graph = new RangeGraph(intervals);
    }

    /** Gives every interval a register, or else spills some and returns false. */
    boolean colour() {
      build();
      while (!(toSimplify.isEmpty() && toCoalesce.isEmpty() && toSpill.isEmpty())) {
        if (!toSimplify.isEmpty()) {
          simplify(toSimplify.iterator().next());
        } else if (!toCoalesce.isEmpty()) {
          coalesce(toCoalesce.first());
        } else if (!toFreeze.isEmpty()) {
          freeze(toFreeze.iterator().next());
        } else {
          potentialSpill(toSpill.remove());
        }
      }
      stack.forEach(this::select);
      if (actualSpills.isEmpty()) {
        stack.forEach(this::assign);
      }
      actualSpills.forEach(this::spill);
      return actualSpills.isEmpty();
    }

    /** Most of a crowd must be spilled anyway. Doing so here keeps the edges from being n². */
    private void build() {
      graph.nodes().forEach(node -> costs.put(node, spillCost(node.intervals().get(0))));
      graph.forEachStart(
          (node, live) -> {
            live.forEach(other -> graph.addEdge(node, other));
            if (live.size() >= node.intervals().get(0).registers().size() + CROWD) {
              LiveRange cheapest = Collections.min(live, Comparator.comparing(this::cost));
              graph.remove(cheapest);
              actualSpills.put(cheapest, Reason.CROWDED);
            }
          });
      toCoalesce.addAll(graph.moves());
      for (LiveRange node : graph.nodes()) {
        classify(node);
        toSpill.add(candidate(node));
      }
    }

    /** A store or a reload for its definition and each use, weighted by loop depth. */
    private double spillCost(LiveInterval interval) {
      if (isUnspillable(interval)) {
        return Double.POSITIVE_INFINITY;
      } else if (diesAtOnce(interval)) {
        return Double.MAX_VALUE;
      }
      return interval.uses().stream()
          .mapToDouble(use -> weight(intervals.loops().depthAt(use)))
          .sum();
    }

    private double cost(LiveRange node) {
      return costs.getOrDefault(node, 0.0);
    }

    private Candidate candidate(LiveRange node) {
      return new Candidate(node, cost(node), node.degree());
    }

    /** A node of low degree is simplified, but not while it has a move that may be coalesced. */
    private void classify(LiveRange node) {
      toSimplify.remove(node);
      toFreeze.remove(node);
      if (node.isInGraph() && !node.isSignificant()) {
        (node.openMoves().isEmpty() ? toSimplify : toFreeze).add(node);
      }
    }

    private void simplify(LiveRange node) {
      graph.remove(node);
      stack.push(node);
      classify(node);
      node.neighbours().forEach(this::lostNeighbour);
    }

    /** When a node stops being significant, the moves around it deserve another try. */
    private void lostNeighbour(LiveRange node) {
      if (node.degree() == node.registers().size() - 1) {
        node.neighbours().forEach(other -> toCoalesce.addAll(graph.resume(other)));
      }
      classify(node);
    }

    /** Moves in deeper loops come first. One that is not safe yet may become so. */
    private void coalesce(MoveEdge move) {
      toCoalesce.remove(move);
      LiveRange kept = move.from().degree() > move.to().degree() ? move.from() : move.to();
      LiveRange absorbed = move.other(kept);
      if (kept.equals(absorbed) || isConstrained(kept, absorbed)) {
        giveUp(move);
      } else if (isConservative(kept, absorbed)) {
        graph.close(move);
        graph.merge(kept, absorbed);
        costs.put(kept, cost(kept) + cost(absorbed));
        toSpill.add(candidate(kept));
        classify(kept);
        classify(absorbed);
        absorbed.neighbours().forEach(this::lostNeighbour);
      } else {
        graph.postpone(move);
      }
    }

    /** A move to a precoloured node is not coalesced either; it biases select. */
    private boolean isConstrained(LiveRange one, LiveRange other) {
      return !one.isInGraph() || !other.isInGraph() || one.neighbours().contains(other);
    }

    /** Briggs's test: the merged node has fewer significant neighbours than registers. */
    private boolean isConservative(LiveRange kept, LiveRange absorbed) {
      long gained =
          absorbed.neighbours().stream()
              .filter(other -> other.isSignificant() && !kept.neighbours().contains(other))
              .count();
      return kept.significantNeighbours() + gained < kept.registersSharedWith(absorbed).size();
    }

    /** Gives up the moves of a node, so that it can be simplified. */
    private void freeze(LiveRange node) {
      List.copyOf(node.openMoves()).forEach(this::giveUp);
    }

    private void giveUp(MoveEdge move) {
      graph.close(move);
      classify(move.from());
      classify(move.to());
    }

    /** Optimism: it goes on the stack like any other, since its neighbours may share colours. */
    private void potentialSpill(Candidate cheapest) {
      LiveRange node = cheapest.node();
      if (node.isInGraph() && !cheapest.equals(candidate(node))) {
        toSpill.add(candidate(node)); // Its degree has changed since it was queued.
      } else if (node.isInGraph()) {
        potentialSpills.add(node);
        freeze(node);
        simplify(node);
      }
    }

    /** Biased colouring: of the colours that its neighbours left, the one that saves most moves. */
    private void select(LiveRange node) {
      Map<Register, Double> savings = new LinkedHashMap<>();
      node.registers().forEach(register -> savings.put(register, 0.0));
      node.allNeighbours().forEach(other -> savings.remove(other.colour()));
      for (MoveEdge move : node.moves()) {
        Register wanted = move.other(node).colour();
        savings.computeIfPresent(wanted, (register, sum) -> sum + weight(move.depth()));
      }
      if (savings.isEmpty()) {
        actualSpills.put(node, node.registers().isEmpty() ? Reason.BLOCKED : Reason.UNCOLOURED);
      } else {
        node.colour(Collections.max(savings.entrySet(), Map.Entry.comparingByValue()).getKey());
      }
    }

    private void assign(LiveRange node) {
      boolean savesMove =
          node.moves().stream().anyMatch(move -> node.register().equals(move.other(node).colour()));
      Reason reason = savesMove ? Reason.HINTED : Reason.FREE;
      node.assign(potentialSpills.contains(node) ? Reason.OPTIMISTIC : reason);
    }

    private void spill(LiveRange node, Reason reason) {
      List<LiveInterval> parts =
          node.intervals().stream().filter(part -> !isUnspillable(part)).toList();
      if (parts.isEmpty()) {
        throw intervals.tooFewRegistersAt(node.intervals().get(0).from());
      }
      boolean wasWeighed = reason == Reason.UNCOLOURED && cost(node) < Long.MAX_VALUE;
      String figures =
          wasWeighed ? "spill cost " + (long) cost(node) + ", degree " + node.degree() : "";
      parts.forEach(part -> insertSpillCode(part, reason, figures));
    }

    /**
     * Spill everywhere: all that stays in a register is a tiny range at each use that needs one.
     */
    private void insertSpillCode(LiveInterval interval, Reason reason, String figures) {
      LiveInterval rest = interval.spillFrom(interval.from(), reason, figures);
      for (int use : interval.uses()) {
        int needed = rest.neededUntil(use);
        if (needed != NONE && use >= rest.from()) {
          int start = Math.max(Positions.readOf(use), rest.from());
          rest =
              rest.splitAt(start, use == rest.lifetime().from() ? Reason.DEFINED : Reason.RELOAD);
          if (rest.nextLive(needed + 1) == NEVER) {
            return;
          }
          rest = rest.spillFrom(needed + 1, Reason.SPILLED);
        }
      }
    }
  }
}

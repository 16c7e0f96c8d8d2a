package passbook.alloc.colouring;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import passbook.alloc.intervals.Intervals;
import passbook.alloc.intervals.Lifetime;
import passbook.alloc.intervals.LiveInterval;
import passbook.alloc.intervals.Positions;
import passbook.lir.Edge;
import passbook.lir.Interval;
import passbook.lir.Lir;
import passbook.lir.Operand;
import passbook.lir.Phi;
import passbook.lir.Register;
import passbook.lir.RegisterClass;
import passbook.lir.Value;
import passbook.source.Interruption;

/**
 * The graph that a colouring allocator works on. It starts with a node for each interval that has
 * no place yet, with the moves between them, and with no interference edges. A register that the
 * code names is a precoloured node, which stays outside the graph and has only moves.
 */
public final class RangeGraph {
  private final Intervals intervals;
  private final Map<LiveInterval, LiveRange> nodes = new LinkedHashMap<>();
  private final Map<Register, LiveRange> precoloured = new HashMap<>();
  private final List<MoveEdge> moves = new ArrayList<>();

  public RangeGraph(Intervals intervals) {
    this.intervals = intervals;
    Map<List<Register>, List<Register>> shared = new HashMap<>();
    for (Lifetime lifetime : intervals.lifetimes()) {
      Interruption.poll();
      LiveInterval previous = null;
      for (LiveInterval interval : lifetime.intervals()) {
        if (!interval.isOnStack() && !interval.hasRegister()) {
          List<Register> open = shared.computeIfAbsent(unblocked(interval), first -> first);
          nodes.put(interval, new LiveRange(interval, open));
        }
        if (previous != null) {
          addMove(nodeOf(previous), nodeOf(interval), intervals.loops().depthAt(previous.to() - 1));
        }
        previous = interval;
      }
    }
    addMovesOfPhis(intervals.lir());
    addMovesOfFixedInputs(intervals.lir());
  }

  private List<Register> unblocked(LiveInterval interval) {
    int[] blockedFrom = intervals.blockedFrom(interval);
    return interval.registers().stream()
        .filter(register -> blockedFrom[register.id()] == Positions.NEVER)
        .toList();
  }

  private void addMovesOfPhis(Lir lir) {
    for (Edge edge : lir.edges()) {
      int depth = Math.min(lir.loops().depth(edge.from()), lir.loops().depth(edge.to()));
      for (Phi phi : lir.phis(edge.to())) {
        LiveRange input = nodeAt(phi.inputs().get(edge.input()).value(), lir.end(edge.from()) - 1);
        addMove(input, nodeAt(phi.value(), lir.start(edge.to())), depth);
      }
    }
  }

  private void addMovesOfFixedInputs(Lir lir) {
    for (int index = 0; index < lir.instructions().size(); index++) {
      for (Operand operand : lir.instruction(index).operands()) {
        if (operand.isRead() && operand.fixed() instanceof Register register) {
          int depth = intervals.loops().depthAt(2 * index);
          addMove(nodeAt(operand.value(), 2 * index - 1), nodeOf(register), depth);
        }
      }
    }
  }

  private @Nullable LiveRange nodeAt(int value, int position) {
    return value == Value.NONE ? null : nodeOf(intervals.lifetime(value).intervalAt(position));
  }

  private @Nullable LiveRange nodeOf(LiveInterval interval) {
    return interval.hasRegister() ? nodeOf(interval.register()) : nodes.get(interval);
  }

  private LiveRange nodeOf(Register register) {
    return precoloured.computeIfAbsent(register, LiveRange::new);
  }

  private void addMove(@Nullable LiveRange from, @Nullable LiveRange to, int depth) {
    if (from != null && to != null && !from.equals(to)) {
      MoveEdge move = new MoveEdge(moves.size(), from, to, depth);
      moves.add(move);
      for (LiveRange end : List.of(from, to)) {
        end.moves.add(move);
        end.openMoves.add(move);
      }
    }
  }

  /** The nodes that are still in the graph. */
  public List<LiveRange> nodes() {
    return nodes.values().stream().filter(LiveRange::isInGraph).toList();
  }

  /** The moves that feed phis and fixed inputs, and that join the intervals of a value. */
  public List<MoveEdge> moves() {
    return Collections.unmodifiableList(moves);
  }

  /**
   * Walks through the code. Wherever a node becomes live, it gives that node and the others of its
   * class that are live there. The visitor may remove nodes, which then come no more.
   */
  public void forEachStart(BiConsumer<LiveRange, List<LiveRange>> visitor) {
    record Stretch(LiveRange node, RegisterClass type, Interval.Range range) {}
    List<Stretch> stretches = new ArrayList<>();
    nodes.forEach(
        (interval, node) -> {
          RegisterClass type = RegisterClass.of(interval.value().kind());
          interval.ranges().forEach(range -> stretches.add(new Stretch(node, type, range)));
        });
    stretches.sort(Comparator.comparing(Stretch::type).thenComparingInt(at -> at.range().from()));
    List<Stretch> live = new ArrayList<>();
    for (Stretch next : stretches) {
      Interruption.poll();
      if (next.node().inGraph) {
        int position = next.range().from();
        live.removeIf(
            old ->
                old.type() != next.type() || old.range().to() <= position || !old.node().inGraph);
        visitor.accept(next.node(), live.stream().map(Stretch::node).toList());
        live.add(next);
      }
    }
  }

  /** Says that two nodes interfere. */
  public void addEdge(LiveRange one, LiveRange other) {
    one.requireInGraph("add an edge to");
    other.requireInGraph("add an edge to");
    if (!one.equals(other)) {
      one.link(other);
      other.link(one);
      one.updateSignificance();
      other.updateSignificance();
    }
  }

  /** Takes a node out, which lowers the degree of its neighbours. */
  public void remove(LiveRange node) {
    Interruption.poll();
    node.requireInGraph("remove");
    node.inGraph = false;
    for (LiveRange other : node.neighbours) {
      other.unlink(node);
      other.formerNeighbours.add(node);
      other.updateSignificance();
    }
  }

  /** Makes two nodes one. It takes time in proportion to the degree of {@code absorbed}. */
  public void merge(LiveRange kept, LiveRange absorbed) {
    kept.requireInGraph("coalesce");
    remove(absorbed);
    absorbed.coalescedInto = kept;
    kept.registers = kept.registersSharedWith(absorbed);
    kept.intervals = union(kept.intervals, absorbed.intervals);
    kept.moves = union(kept.moves, absorbed.moves);
    kept.openMoves = union(kept.openMoves, absorbed.openMoves);
    kept.postponedMoves = union(kept.postponedMoves, absorbed.postponedMoves);
    kept.formerNeighbours = union(kept.formerNeighbours, absorbed.formerNeighbours);
    absorbed.neighbours.forEach(other -> addEdge(kept, other));
    kept.updateSignificance();
  }

  private static <T, C extends Collection<T>> C union(C one, C other) {
    C larger = one.size() >= other.size() ? one : other;
    larger.addAll(one.size() >= other.size() ? other : one);
    return larger;
  }

  /** Takes a move off the open moves of its ends: it was coalesced, or never will be. */
  public void close(MoveEdge move) {
    move.from().openMoves.remove(move);
    move.to().openMoves.remove(move);
  }

  /** Sets an open move aside, until {@link #resume} is called for one of its ends. */
  public void postpone(MoveEdge move) {
    move.from().postponedMoves.add(move);
    move.to().postponedMoves.add(move);
  }

  /** Gives a node's open moves that were set aside since it was last asked. */
  public List<MoveEdge> resume(LiveRange node) {
    List<MoveEdge> open = node.postponedMoves.stream().filter(node.openMoves::contains).toList();
    node.postponedMoves.clear();
    return open;
  }
}

package passbook.alloc.resolve;

import static passbook.cfg.FlowGraph.NONE;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import passbook.alloc.intervals.Intervals;
import passbook.alloc.intervals.Lifetime;
import passbook.cfg.Loops;
import passbook.lir.AllocationDecision;
import passbook.lir.AllocationDecision.Reason;
import passbook.lir.Edge;
import passbook.lir.Lir;
import passbook.lir.Register;
import passbook.lir.Storage;
import passbook.lir.Value;

/**
 * Places the stores of spilled values. A value never changes and keeps its slot, so one store above
 * all the points where it leaves a register can stand for them all, if that runs less often.
 */
final class SpillStores {
  /**
   * A point from which a value must be in its slot.
   *
   * @param block a block that every path to the point has entered
   */
  private record Need(int point, int position, int block, int depth, Register from) {}

  private final Lir lir;
  private final Intervals intervals;
  private final SpillSlots slots;
  private final PendingMoves moves;
  private final Map<Lifetime, List<Need>> needs = new LinkedHashMap<>();

  SpillStores(Intervals intervals, SpillSlots slots, PendingMoves moves) {
    lir = intervals.lir();
    this.intervals = intervals;
    this.slots = slots;
    this.moves = moves;
  }

  void needBefore(int instruction, Lifetime lifetime, Register from) {
    int block = lir.blockOf(instruction);
    need(lifetime, new Need(instruction, 2 * instruction, block, lir.loops().depth(block), from));
  }

  void needOn(Edge edge, Lifetime lifetime, Register from) {
    int block = lir.flow().predecessors(edge.to()).size() == 1 ? edge.to() : edge.from();
    int depth = Math.min(lir.loops().depth(edge.from()), lir.loops().depth(edge.to()));
    need(lifetime, new Need(moves.point(edge), lir.start(edge.to()), block, depth, from));
  }

  private void need(Lifetime lifetime, Need need) {
    if (!lifetime.intervalAt(0).isOnStack()) {
      needs.computeIfAbsent(lifetime, key -> new ArrayList<>()).add(need);
    }
  }

  /** Adds the stores, and returns why they stand where they do. */
  List<AllocationDecision> place() {
    List<AllocationDecision> decisions = new ArrayList<>();
    needs.forEach((lifetime, points) -> decisions.add(place(lifetime, points)));
    return decisions;
  }

  private int entryDepth(int block) {
    return intervals.loops().entryDepthAt(lir.start(block));
  }

  private AllocationDecision place(Lifetime lifetime, List<Need> points) {
    int home = lir.blockOf(lifetime.from() / 2);
    int homeDepth = lir.loops().depth(home);
    int deepest = 0;
    boolean inHomeLoop = homeDepth == 0;
    for (Need need : points) {
      deepest = Math.max(deepest, need.depth());
      inHomeLoop = inHomeLoop || lir.loops().contains(lir.loops().header(home), need.block());
    }
    int dominator = inHomeLoop && deepest <= homeDepth ? NONE : dominatorOutsideLoops(home, points);
    if (dominator != NONE && entryDepth(dominator) < deepest) {
      storeOnEntry(lifetime, dominator);
      return decision(lifetime, Reason.STORED_AT_DOMINATOR, lir.start(dominator));
    } else if (deepest < homeDepth
        || (deepest == homeDepth && (points.size() == 1 || !inHomeLoop))) {
      for (Need need : points) {
        store(need.point(), lifetime, need.from());
      }
      return decision(lifetime, Reason.STORED_AT_SPILLS, points.get(0).position());
    }
    storeAtDefinition(lifetime, home);
    return decision(lifetime, Reason.STORED_AT_DEFINITION, lifetime.from());
  }

  /** A block above all the points that is entered in fewer loops than the definition is in. */
  private int dominatorOutsideLoops(int home, List<Need> points) {
    Loops loops = lir.loops();
    if (loops.depth(home) == 0) {
      return NONE;
    }
    int block = points.get(0).block();
    for (Need need : points) {
      block = lir.dominators().common(block, need.block());
    }
    for (int loop = loops.header(block);
        loop != NONE && !loops.contains(loop, home);
        loop = loops.parent(loop)) {
      block = loop;
    }
    return block != home && entryDepth(block) < loops.depth(home) ? block : NONE;
  }

  private void storeOnEntry(Lifetime lifetime, int block) {
    for (int predecessor : lir.flow().predecessors(block)) {
      if (!lir.dominators().dominates(block, predecessor)) {
        Storage from = slots.storageAt(lifetime, lir.end(predecessor) - 1);
        store(moves.point(lir.edge(predecessor, block)), lifetime, from);
      }
    }
  }

  private void storeAtDefinition(Lifetime lifetime, int home) {
    Storage from = slots.storageAt(lifetime, lifetime.from());
    int next = (lifetime.from() + 1) / 2;
    if (next <= lir.last(home)) {
      store(next, lifetime, from);
      return;
    }
    for (Edge edge : lir.edgesFrom(home)) {
      if (intervals.liveness().liveIn(edge.to()).indexOf(lifetime.value().id()) >= 0) {
        store(moves.point(edge), lifetime, from);
      }
    }
  }

  private void store(int point, Lifetime lifetime, Storage from) {
    moves.add(point, from, slots.of(lifetime), lifetime.value().kind());
  }

  private AllocationDecision decision(Lifetime lifetime, Reason reason, int at) {
    return new AllocationDecision(
        lir.positionCount(), lifetime.value().id(), reason, at, null, Value.NONE);
  }
}

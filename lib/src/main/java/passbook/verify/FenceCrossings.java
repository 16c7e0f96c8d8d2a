package passbook.verify;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import passbook.cfg.Ints;
import passbook.cfg.Loops;
import passbook.graph.Blocks;
import passbook.graph.Graph;
import passbook.graph.Node;
import passbook.graph.ReadSite;
import passbook.graph.Schedule;
import passbook.source.Interruption;
import passbook.verify.FenceWarning.Crossing;

/**
 * Finds the reads that have crossed a dropped fence. The place where a read stood and the place
 * where it stands both dominate its uses, so one dominates the other. It has crossed each fence on
 * a path from the upper place to the lower. Memory edges play no part.
 */
final class FenceCrossings {
  /** A place in a block, after so many of its fixed nodes. */
  private record Point(int block, int fixedBefore) {}

  private final Graph graph;
  private final Blocks blocks;
  private final Map<Integer, Point> pointAfter = new HashMap<>();

  private FenceCrossings(Schedule schedule) {
    this.graph = schedule.graph();
    this.blocks = schedule.blocks();
    for (int block = 0; block < blocks.size(); block++) {
      int fixed = 0;
      for (Node node : schedule.nodes(block)) {
        fixed += node.code().isFixed() ? 1 : 0;
        pointAfter.put(node.id(), new Point(block, fixed));
      }
    }
  }

  /** Requires every node to stand once, and the fixed ones in their order. */
  static List<FenceWarning> find(Schedule schedule) {
    List<ReadSite> sites = schedule.graph().readSites();
    if (sites.isEmpty()) {
      return List.of();
    }
    FenceCrossings finder = new FenceCrossings(schedule);
    return sites.stream().flatMap(site -> finder.crossings(site).stream()).distinct().toList();
  }

  private List<FenceWarning> crossings(ReadSite site) {
    Interruption.poll();
    Point was = pointAfter.get(site.after());
    Point now = pointAfter.get(site.read());
    if (was == null || now == null || !(dominates(was, now) || dominates(now, was))) {
      return List.of();
    }
    boolean sank = dominates(was, now);
    return (sank ? fencesBetween(was, now) : fencesBetween(now, was))
        .stream()
            .mapToObj(graph::node)
            .map(
                cas ->
                    new FenceWarning(
                        graph.node(site.read()),
                        site.origin().line(),
                        cas,
                        sank ? Crossing.SANK : howItRose(site, cas, was, now)))
            .toList();
  }

  private Crossing howItRose(ReadSite site, Node cas, Point was, Point now) {
    if (site.merged()) {
      return Crossing.MERGED;
    }
    Loops loops = blocks.loops();
    int loop = loops.header(blocks.of(cas));
    while (loop != Node.NONE && !loops.contains(loop, was.block())) {
      loop = loops.parent(loop);
    }
    return loop == Node.NONE || loops.contains(loop, now.block())
        ? Crossing.ROSE
        : Crossing.LEFT_LOOP;
  }

  private boolean dominates(Point upper, Point lower) {
    return upper.block() == lower.block()
        ? upper.fixedBefore() <= lower.fixedBefore()
        : blocks.dominators().dominates(upper.block(), lower.block());
  }

  /** Walks every path backwards from the lower point until it meets the upper. */
  private BitSet fencesBetween(Point upper, Point lower) {
    BitSet fences = new BitSet();
    BitSet visited = new BitSet();
    Deque<Point> pending = new ArrayDeque<>(List.of(lower));
    while (!pending.isEmpty()) {
      Point end = pending.pop();
      boolean arrived = end.block() == upper.block();
      Ints fixed = blocks.fixedNodes(end.block());
      for (int index = arrived ? upper.fixedBefore() : 0; index < end.fixedBefore(); index++) {
        if (graph.node(fixed.get(index)).op().dropsFence()) {
          fences.set(fixed.get(index));
        }
      }
      for (int predecessor : arrived ? Ints.EMPTY : blocks.flow().predecessors(end.block())) {
        if (!visited.get(predecessor)) {
          visited.set(predecessor);
          pending.push(new Point(predecessor, blocks.fixedNodes(predecessor).size()));
        }
      }
    }
    return fences;
  }
}

package passbook.verify.schedule;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import passbook.cfg.Ints;
import passbook.cfg.Loops;
import passbook.graph.Blocks;
import passbook.graph.Graph;
import passbook.graph.Node;
import passbook.graph.ReadSite;
import passbook.graph.Schedule;
import passbook.source.Interruption;
import passbook.verify.FenceWarning;
import passbook.verify.FenceWarning.Crossing;

/**
 * Finds the reads that have crossed a dropped fence. The place where a read stood and the place
 * where it stands both dominate its uses, so one dominates the other. It has crossed each fence on
 * a path from the upper place to the lower. Memory edges play no part.
 *
 * <p>Once two reads have merged, their uses can fold away, as in {@code data - data}, so that the
 * node stands elsewhere or nowhere. The later read has then crossed each fence since the earlier.
 */
public final class FenceCrossings {
  /** A place in a block, after so many of its fixed nodes. */
  private record Point(int block, int fixedBefore) {}

  private final Graph graph;
  private final Blocks blocks;
  private final Map<Integer, Point> pointAfter = new HashMap<>();
  private final Map<Integer, List<Point>> sitesOfRead = new HashMap<>();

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
    for (ReadSite site : graph.readSites()) {
      sitesOfRead.computeIfAbsent(site.read().id(), read -> new ArrayList<>()).add(pointOf(site));
    }
  }

  /** Requires every node to stand once, and the fixed ones in their order. */
  public static List<FenceWarning> find(Schedule schedule) {
    List<ReadSite> sites = schedule.graph().readSites();
    if (sites.isEmpty()) {
      return List.of();
    }
    FenceCrossings finder = new FenceCrossings(schedule);
    return sites.stream().flatMap(site -> finder.crossings(site).stream()).distinct().toList();
  }

  private List<FenceWarning> crossings(ReadSite site) {
    Interruption.poll();
    Point was = pointOf(site);
    Point now = pointAfter.get(site.read().id());
    if (now != null && dominates(was, now)) {
      return warnings(site, fencesBetween(was, now), cas -> Crossing.SANK);
    } else if (now != null && dominates(now, was)) {
      return warnings(site, fencesBetween(now, was), cas -> howItRose(site, cas, was, now));
    }
    return warnings(site, fencesBetween(firstMergedWith(site), was), cas -> Crossing.MERGED);
  }

  private List<FenceWarning> warnings(ReadSite site, BitSet fences, Function<Node, Crossing> how) {
    return fences.stream()
        .mapToObj(graph::node)
        .map(cas -> new FenceWarning(site.read(), site.origin().line(), cas, how.apply(cas)))
        .toList();
  }

  private Point pointOf(ReadSite site) {
    return Objects.requireNonNull(pointAfter.get(site.after()));
  }

  /** The highest place that dominates a site, and at which a read of the same value stood. */
  private Point firstMergedWith(ReadSite site) {
    Point first = pointOf(site);
    for (Point other : sitesOfRead.getOrDefault(site.read().id(), List.of())) {
      first = dominates(other, first) ? other : first;
    }
    return first;
  }

  private Crossing howItRose(ReadSite site, Node cas, Point was, Point now) {
    if (site.merged()) {
      return Crossing.MERGED;
    }
    Loops loops = blocks.loops();
    int loop = loops.header(blocks.blockOf(cas));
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

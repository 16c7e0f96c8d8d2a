package passbook.verify.scop;

import passbook.isl.IslClosure;
import passbook.isl.IslUnionMap;
import passbook.isl.IslUnionSet;

/**
 * The way back from some values through loads, stores and PHIs. All nodes on it are equal.
 *
 * @param passed from each start to every node so far
 * @param front from each start to the last of them, unless it has been found to be the end
 */
record Trail(ValueGraph graph, IslUnionMap passed, IslUnionMap front) {
  Trail(ValueGraph graph, IslUnionMap start) {
    this(graph, start, start);
  }

  Trail step() {
    IslUnionMap next = front.applyRange(graph.copies()).coalesce();
    return new Trail(graph, passed.union(next), next);
  }

  /** Takes all the remaining turns of the cycles that it has entered, if isl can sum them up. */
  Trail leap() {
    IslUnionSet visited = passed.range().universe();
    IslUnionMap cycles = graph.copies().intersectDomain(visited).intersectRange(visited);
    if (front.isEmpty() || cycles.isEmpty()) {
      return this;
    }
    IslClosure<IslUnionMap> closure = cycles.transitiveClosure();
    if (!closure.exact()) {
      return this;
    }
    IslUnionMap reached = front.union(front.applyRange(closure.map())).coalesce();
    return new Trail(
        graph, passed.union(reached).coalesce(), reached.subtractRange(cycles.domain()).coalesce());
  }

  Trail without(IslUnionSet starts) {
    return new Trail(graph, passed.subtractDomain(starts), front.subtractDomain(starts).coalesce());
  }
}

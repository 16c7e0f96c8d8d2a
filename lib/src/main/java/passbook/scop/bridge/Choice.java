package passbook.scop.bridge;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.IntPredicate;
import passbook.cfg.FlowGraph;
import passbook.cfg.Loops;
import passbook.graph.Blocks;

/**
 * Branches that only choose between values, as {@code ?:} does. Their blocks can all run, and a
 * select can take the place of each PHI, so that the statement around them stays one statement.
 *
 * @param blocks those between the fork and the join, in order
 */
record Choice(List<Integer> blocks, int join) {
  /** Takes in blocks from the fork onwards until all ways lead to one. */
  static Optional<Choice> at(int fork, Blocks blocks, IntPredicate isHarmless) {
    FlowGraph flow = blocks.flow();
    Loops loops = blocks.loops();
    TreeSet<Integer> ahead =
        new TreeSet<>(
            Comparator.<Integer, Boolean>comparing(block -> block <= fork)
                .thenComparing(Comparator.naturalOrder()));
    flow.successors(fork).forEach(ahead::add);
    List<Integer> inside = new ArrayList<>();
    while (ahead.size() > 1) {
      int next = ahead.first();
      if (next <= fork
          || loops.header(next) != loops.header(fork)
          || !blocks.dominators().dominates(fork, next)
          || !isHarmless.test(next)) {
        return Optional.empty();
      }
      inside.add(next);
      ahead.remove(next);
      flow.successors(next).forEach(ahead::add);
    }
    return Optional.of(new Choice(inside, ahead.first()));
  }
}

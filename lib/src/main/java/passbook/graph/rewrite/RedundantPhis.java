package passbook.graph.rewrite;

import static passbook.graph.Node.NONE;

import java.util.HashMap;
import java.util.Map;
import passbook.cfg.IntList;
import passbook.cfg.Ints;
import passbook.graph.GraphEditor;

/** Replaces each phi that merges only one value, apart from itself, by that value. */
public final class RedundantPhis {
  private RedundantPhis() {}

  /** Returns whether it removed any. */
  public static boolean remove(GraphEditor graph) {
    IntList pending = new IntList();
    Map<Integer, IntList> phisUsing = new HashMap<>();
    for (int id = graph.idLimit() - 1; id >= 0; id--) {
      if (graph.has(id) && graph.node(id).code().isPhi()) {
        pending.add(id);
      }
    }
    boolean removed = false;
    while (!pending.isEmpty()) {
      int phi = pending.removeLast();
      if (!graph.has(phi)) {
        continue;
      }
      // Two different inputs prove a phi necessary, until one of those is itself replaced.
      int first = NONE;
      int second = NONE;
      Ints inputs = graph.node(phi).inputs();
      for (int index = 0; index < inputs.size() && second == NONE; index++) {
        int input = graph.resolve(inputs.get(index));
        if (input != phi && input != first) {
          second = first;
          first = input;
        }
      }
      if (second != NONE) {
        waitFor(graph, first, phi, phisUsing);
        waitFor(graph, second, phi, phisUsing);
      } else if (first != NONE) {
        graph.replace(phi, first);
        removed = true;
        IntList waiting = phisUsing.remove(phi);
        pending.addAll(waiting == null ? Ints.EMPTY : waiting.toInts());
      }
    }
    return removed;
  }

  private static void waitFor(
      GraphEditor graph, int input, int phi, Map<Integer, IntList> phisUsing) {
    if (graph.has(input) && graph.node(input).code().isPhi()) {
      phisUsing.computeIfAbsent(input, unused -> new IntList()).add(phi);
    }
  }
}

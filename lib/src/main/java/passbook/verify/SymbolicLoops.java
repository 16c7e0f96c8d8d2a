package passbook.verify;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import passbook.cfg.Loops;
import passbook.graph.Node;
import passbook.lir.Edge;
import passbook.lir.Lir;
import passbook.lir.Phi;
import passbook.source.Interruption;

/**
 * Spares the fixed point of a deep loop nest most of its work, without changing it.
 *
 * <p>If every counter starts at 0, the first sweep makes each inner counter one more name in the
 * cell of each outer one, and the back edges take them all away again. But a cell that a loop never
 * changes cannot gain an output or a constant there. So a phi that gets such a name by a back edge
 * can be left out of that cell from the first.
 */
final class SymbolicLoops {
  private final SymbolicMachine machine;
  private final Lir lir;
  private final Loops loops;

  /** By header: the cells that some block of the loop, or an edge from one, changes. */
  private final BitSet[] changed;

  SymbolicLoops(SymbolicMachine machine) {
    this.machine = machine;
    lir = machine.allocation().lir();
    loops = lir.loops();
    changed = new BitSet[lir.blockCount()];
    Arrays.setAll(changed, block -> new BitSet());
    // Each cell gets an empty set of its own, so that running a block shows which it replaces.
    int[][] marks = machine.emptyState();
    Arrays.setAll(marks, cell -> new int[0]);
    for (int block = 0; block < lir.blockCount(); block++) {
      Interruption.poll();
      BitSet cells = changedBy(block, marks);
      for (int loop = loops.header(block); loop != Node.NONE; loop = loops.parent(loop)) {
        changed[loop].or(cells);
      }
    }
  }

  private BitSet changedBy(int block, int[][] marks) {
    BitSet cells = new BitSet();
    int[][] exit = marks.clone();
    machine.run(exit, block);
    for (Edge edge : lir.edgesFrom(block)) {
      int[][] state = machine.cross(exit, edge);
      for (int cell = 0; cell < state.length; cell++) {
        if (state[cell] != marks[cell]) {
          cells.set(cell);
        }
      }
    }
    return cells;
  }

  /** Removes, from the first state to reach a header, phis that a back edge is sure to remove. */
  void dropDoomedPhis(int[][] state, int header) {
    for (int predecessor : lir.flow().predecessors(header)) {
      if (loops.contains(header, predecessor)) {
        int backEdge = lir.edge(predecessor, header).input();
        Map<Integer, Integer> needs = new HashMap<>();
        for (Phi phi : lir.phis(header)) {
          int input = machine.name(phi.inputs().get(backEdge));
          if (!machine.isPhi(input)) {
            needs.put(phi.value(), input);
          }
        }
        drop(state, changed[header], needs);
      }
    }
  }

  /** A phi stays in an unchanged cell only beside the name that it needs. */
  private static void drop(int[][] state, BitSet changed, Map<Integer, Integer> needs) {
    for (int cell = changed.nextClearBit(0);
        cell < state.length;
        cell = changed.nextClearBit(cell + 1)) {
      int[] names = state[cell];
      state[cell] =
          SymbolicSets.filter(
              names, name -> SymbolicSets.contains(names, needs.getOrDefault(name, name)));
    }
  }
}

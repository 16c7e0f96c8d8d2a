package passbook.verify;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import passbook.lir.Allocation;
import passbook.lir.Edge;
import passbook.lir.Lir;
import passbook.source.Interruption;

/** The fixed point: what each cell holds, on every path, as each block is entered. */
final class SymbolicFlow {
  private final SymbolicMachine machine;
  private final Allocation allocation;
  private final Lir lir;

  /** Null until a path arrives: the top of the lattice. */
  private final int[] @Nullable [][] entries;

  SymbolicFlow(SymbolicMachine machine) {
    this(machine, true);
  }

  /** What holds on the first round of each loop, before a fault has spread along back edges. */
  static SymbolicFlow firstRound(SymbolicMachine machine) {
    return new SymbolicFlow(machine, false);
  }

  private SymbolicFlow(SymbolicMachine machine, boolean repeat) {
    this.machine = machine;
    allocation = machine.allocation();
    lir = allocation.lir();
    entries = new int[lir.blockCount()][][];
    entries[0] = machine.emptyState();
    BitSet pending = new BitSet();
    pending.set(0);
    while (!pending.isEmpty()) {
      for (int block = pending.nextSetBit(0); block >= 0; block = pending.nextSetBit(block + 1)) {
        Interruption.poll();
        pending.clear(block);
        int[][] exit = exit(block);
        for (Edge edge : lir.edgesFrom(block)) {
          boolean followed = repeat || edge.to() > block || entries[edge.to()] == null;
          if (followed && meet(edge.to(), cross(exit, edge))) {
            pending.set(edge.to());
          }
        }
      }
    }
  }

  /** A copy of the state on entry to a block, its phis defined. */
  int[][] entry(int block) {
    return requireNonNull(entries[block]).clone();
  }

  int[][] exit(int block) {
    int[][] state = entry(block);
    for (int index = lir.first(block); index <= lir.last(block); index++) {
      machine.move(state, allocation.movesBefore(index));
      machine.execute(state, index);
    }
    return state;
  }

  /** The state that an edge brings to its target. */
  int[][] cross(int[][] exit, Edge edge) {
    int[][] state = machine.leave(exit, edge);
    machine.move(state, allocation.movesOn(edge));
    machine.rename(state, edge);
    return state;
  }

  private boolean meet(int block, int[][] arriving) {
    int[][] known = entries[block];
    if (known == null) {
      entries[block] = arriving;
      return true;
    }
    boolean changed = false;
    for (int cell = 0; cell < known.length; cell++) {
      int[] common = SymbolicSets.intersect(known[cell], arriving[cell]);
      changed |= common.length != known[cell].length;
      known[cell] = common;
    }
    return changed;
  }
}

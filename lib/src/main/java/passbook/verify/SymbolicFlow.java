package passbook.verify;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import passbook.lir.Edge;
import passbook.lir.Lir;
import passbook.source.Interruption;

/** The fixed point: what each cell holds, on every path, as each block is entered. */
final class SymbolicFlow {
  /** The loop depth from which {@link SymbolicLoops} saves more than it costs. */
  private static final int DEEP = 4;

  private final SymbolicMachine machine;

  private final Lir lir;

  /** Null until a path arrives: the top of the lattice. */
  private final int[] @Nullable [][] entries;

  private final BitSet pending = new BitSet();
  private final boolean repeat;
  private final @Nullable StepRecorder recorder;
  private @Nullable SymbolicLoops deepLoops;

  SymbolicFlow(SymbolicMachine machine) {
    this(machine, true, null);
  }

  /** What holds on the first round of each loop, before a fault has spread along back edges. */
  static SymbolicFlow firstRound(SymbolicMachine machine) {
    return new SymbolicFlow(machine, false, null);
  }

  /** The first visits on the way to the fixed point. */
  static List<VerifierStep> steps(SymbolicMachine machine, int limit) {
    return requireNonNull(new SymbolicFlow(machine, true, new StepRecorder(limit)).recorder)
        .steps();
  }

  private SymbolicFlow(SymbolicMachine machine, boolean repeat, @Nullable StepRecorder recorder) {
    this.machine = machine;
    this.repeat = repeat;
    this.recorder = recorder;
    lir = machine.allocation().lir();
    entries = new int[lir.blockCount()][][];
    entries[0] = machine.emptyState();
    pending.set(0);
    while (!pending.isEmpty()) {
      for (int block = pending.nextSetBit(0); block >= 0; block = pending.nextSetBit(block + 1)) {
        visit(block);
      }
      if (repeat && !pending.isEmpty()) {
        settleLoopsOutwards();
      }
    }
  }

  /**
   * A sweep in block order carries a loss into any number of nested loops, but out of only one.
   * Settling each depth in turn, the deepest first, carries it out of them all.
   */
  private void settleLoopsOutwards() {
    NavigableMap<Integer, List<Integer>> byDepth = new TreeMap<>();
    for (int block = 0; block < lir.blockCount(); block++) {
      byDepth.computeIfAbsent(lir.loops().depth(block), depth -> new ArrayList<>()).add(block);
    }
    for (List<Integer> level : byDepth.tailMap(0, false).descendingMap().values()) {
      while (level.stream().anyMatch(pending::get)) {
        for (int block : level) {
          if (pending.get(block)) {
            visit(block);
          }
        }
      }
    }
  }

  private void visit(int block) {
    Interruption.poll();
    pending.clear(block);
    StepRecorder trace = recorder != null && recorder.wantsMore() ? recorder : null;
    if (trace == null && lir.edgesFrom(block).isEmpty()) {
      return;
    }
    VerifierStep.State input = trace == null ? null : machine.describe(entry(block));
    int[][] exit = exit(block);
    for (Edge edge : lir.edgesFrom(block)) {
      if (repeat || edge.to() > block || entries[edge.to()] == null) {
        arrive(edge.to(), machine.cross(exit, edge), trace);
      }
    }
    if (trace != null && input != null) {
      trace.visited(block, input, machine.describe(exit), pending.stream().boxed().toList());
    }
  }

  private void arrive(int block, int[][] arriving, @Nullable StepRecorder trace) {
    Optional<VerifierStep.State> before =
        trace == null
            ? Optional.empty()
            : Optional.ofNullable(entries[block]).map(machine::describe);
    if (meet(block, arriving)) {
      pending.set(block);
    }
    if (trace != null) {
      trace.met(
          new VerifierStep.Meet(
              block, before, machine.describe(arriving), machine.describe(entry(block))));
    }
  }

  /** A copy of the state on entry to a block, its phis defined. */
  int[][] entry(int block) {
    return requireNonNull(entries[block]).clone();
  }

  int[][] exit(int block) {
    int[][] state = entry(block);
    machine.run(state, block);
    return state;
  }

  private boolean meet(int block, int[][] arriving) {
    int[][] known = entries[block];
    if (known == null) {
      if (repeat
          && recorder == null
          && lir.loops().isHeader(block)
          && lir.loops().depth(block) >= DEEP) {
        deepLoops().dropDoomedPhis(arriving, block);
      }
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

  private SymbolicLoops deepLoops() {
    if (deepLoops == null) {
      deepLoops = new SymbolicLoops(machine);
    }
    return deepLoops;
  }
}

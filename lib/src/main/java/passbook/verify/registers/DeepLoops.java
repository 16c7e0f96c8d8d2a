package passbook.verify.registers;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import passbook.cfg.FlowGraph;
import passbook.cfg.Loops;
import passbook.lir.Edge;
import passbook.lir.Lir;
import passbook.lir.Operand;
import passbook.lir.Phi;
import passbook.source.Interruption;

/**
 * Spares the symbolic verifier most of its work in a very deep loop nest. With the shipped meet and
 * rule for phis, the fixed point stays the same.
 *
 * <p>If every counter starts at 0, the first sweep makes each inner counter one more name in the
 * place of each outer one, and the back edges take them all away again. But a place that a loop
 * never changes cannot gain an output or a constant there. So a phi that gets such a name by a back
 * edge can be left out of that place from the first.
 */
public final class DeepLoops {
  /** Above this loop depth there is little to save, and someone may be stepping through. */
  private static final int DEEP = 8;

  private final SymbolicAnalysis rules;
  private final BitSet phis = new BitSet();

  /** By header: the cells that some block of the loop, or an edge from one, changes. */
  private BitSet[] changed = {};

  /** For one run of a verifier, whose rules say which places a loop changes. */
  public DeepLoops(SymbolicAnalysis rules) {
    this.rules = rules;
  }

  /**
   * The first state to reach a block. At the header of a loop that is 8 or more deep, it is a copy
   * without the phis that a back edge is sure to remove.
   */
  public LocationState headStart(LocationState arriving, int block) {
    Lir lir = arriving.lir();
    Loops loops = lir.loops();
    if (!loops.isHeader(block) || loops.depth(block) < DEEP) {
      return arriving;
    } else if (changed.length == 0) {
      survey(arriving.marked());
    }
    LocationState state = arriving.copy();
    for (int predecessor : lir.flow().predecessors(block)) {
      if (loops.contains(block, predecessor)) {
        dropDoomedPhis(state, lir.edge(predecessor, block));
      }
    }
    return state;
  }

  /** A phi stays in an unchanged place only beside the name that it needs. */
  private void dropDoomedPhis(LocationState state, Edge backEdge) {
    Map<Integer, Integer> needs = new HashMap<>();
    for (Phi phi : state.lir().phis(backEdge.to())) {
      Operand input = phi.inputs().get(backEdge.input());
      if (!phis.get(state.name(input))) {
        needs.put(phi.value(), state.name(input));
      }
    }
    state.replaceAllBut(
        changed[backEdge.to()],
        held -> held.filter(name -> held.contains(needs.getOrDefault(name, name))));
  }

  private void survey(LocationState marks) {
    Lir lir = marks.lir();
    Loops loops = lir.loops();
    changed = new BitSet[lir.blockCount()];
    Arrays.setAll(changed, block -> new BitSet());
    for (int block = 0; block < lir.blockCount(); block++) {
      Interruption.poll();
      lir.phis(block).forEach(phi -> phis.set(phi.value()));
      BitSet cells = new BitSet();
      LocationState output = FixedPoint.through(rules, marks.copy(), block);
      for (Edge edge : lir.edgesFrom(block)) {
        marks.replacedIn(FixedPoint.along(rules, output.copy(), edge), cells);
      }
      for (int loop = loops.header(block); loop != FlowGraph.NONE; loop = loops.parent(loop)) {
        changed[loop].or(cells);
      }
    }
  }
}

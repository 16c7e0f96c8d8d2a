package passbook.frontend.jvm.translate;

import static passbook.graph.Node.NONE;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import passbook.cfg.IntList;
import passbook.cfg.Ints;
import passbook.frontend.jvm.UnreadableCode;
import passbook.graph.GraphEditor;
import passbook.graph.Op;
import passbook.graph.Opcode;
import passbook.graph.Origin;

/** Collects the edges into each block, and joins them with a merge and phis: SSA construction. */
final class Joins implements Emitter.Edges {
  /** Control, and the frame that comes with it. */
  record Arrival(int control, NodeFrame frame) {}

  /** A merge whose back edges are still to come. Its frame holds the phis. */
  private record OpenMerge(CodeBlock block, int merge, NodeFrame phis) {}

  /** Each waiting edge holds a frame, and a method may claim 65,535 locals. */
  private static final int MOST_WAITING_SLOTS = 16_000_000;

  private final GraphEditor graph;
  private final LiveLocals live;
  private final DebugInfo debug;
  private final List<List<Arrival>> arrivals = new ArrayList<>();
  private final List<OpenMerge> cycles = new ArrayList<>();
  private int waitingSlots;

  Joins(GraphEditor graph, int blockCount, LiveLocals live, DebugInfo debug) {
    this.graph = graph;
    this.live = live;
    this.debug = debug;
    for (int block = 0; block < blockCount; block++) {
      arrivals.add(new ArrayList<>(2));
    }
  }

  @Override
  public void add(CodeBlock target, int control, NodeFrame frame) {
    waitingSlots += frame.capacity();
    if (waitingSlots > MOST_WAITING_SLOTS) {
      throw UnreadableCode.pastLimit(MOST_WAITING_SLOTS, "variables on open branches");
    }
    arrivals.get(target.id).add(new Arrival(control, frame));
  }

  /** Joins the edges that have arrived. A block that starts a cycle is left open for more. */
  Arrival enter(CodeBlock block, boolean startsCycle) {
    List<Arrival> edges = arrivals.get(block.id);
    Arrival entry = edges.get(0);
    if (edges.size() > 1) {
      OpenMerge merge = open(block, entry.frame(), slot -> differs(edges, slot));
      close(merge);
      entry = new Arrival(merge.merge(), merge.phis());
    }
    waitingSlots -= edges.size() * entry.frame().capacity();
    edges.clear();
    if (!startsCycle) {
      return entry;
    }
    add(block, entry.control(), entry.frame());
    NodeFrame frame = entry.frame();
    OpenMerge header = open(block, frame, slot -> !frame.isLocal(slot) || live.isEverStored(slot));
    cycles.add(header);
    return new Arrival(header.merge(), header.phis().copy());
  }

  /** Gives the loop headers their back edges, once every block is translated. */
  void closeCycles() {
    cycles.forEach(this::close);
  }

  private static boolean differs(List<Arrival> edges, int slot) {
    for (Arrival edge : edges) {
      if (edge.frame().get(slot) != edges.get(0).frame().get(slot)) {
        return true;
      }
    }
    return false;
  }

  private OpenMerge open(CodeBlock block, NodeFrame entry, IntPredicate needsPhi) {
    boolean isCode = block.role == CodeBlock.Role.CODE;
    int line = isCode ? debug.line(block.start) : 0;
    int merge = graph.add(Op.of(Opcode.MERGE), Ints.EMPTY, Ints.EMPTY, new Origin(line, ""));
    NodeFrame phis = entry.copy();
    for (int slot = 0; slot < entry.size(); slot++) {
      if (entry.isLocal(slot) && !live.isLiveAtEntry(block, slot)) {
        phis.set(slot, NONE);
      } else if (entry.get(slot) != NONE && needsPhi.test(slot)) {
        Op phi = Op.of(Opcode.PHI, graph.node(entry.get(slot)).kind());
        String name = isCode && entry.isLocal(slot) ? debug.variable(slot, block.start) : "";
        phis.set(slot, graph.add(phi, Ints.EMPTY, Ints.of(merge), new Origin(line, name)));
      }
    }
    return new OpenMerge(block, merge, phis);
  }

  private void close(OpenMerge open) {
    List<Arrival> edges = arrivals.get(open.block().id);
    IntList ids = new IntList();
    for (Arrival edge : edges) {
      if (edge.frame().size() != open.phis().size()) {
        throw UnreadableCode.invalid("paths meet with stacks of different heights");
      }
      ids.add(edge.control());
    }
    graph.set(graph.node(open.merge()).withControl(ids.toInts()));
    for (int slot = 0; slot < open.phis().size(); slot++) {
      // Only the merge's own phis were made after it.
      if (open.phis().get(slot) > open.merge()) {
        ids.clear();
        for (Arrival edge : edges) {
          if (edge.frame().get(slot) == NONE) {
            throw UnreadableCode.invalid("a variable is read that has no value on one path");
          }
          ids.add(edge.frame().get(slot));
        }
        graph.set(graph.node(open.phis().get(slot)).withInputs(ids.toInts()));
      }
    }
  }
}

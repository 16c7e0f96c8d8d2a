package passbook.frontend.bril;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import passbook.cfg.IntList;
import passbook.cfg.Ints;
import passbook.graph.GraphEditor;
import passbook.graph.Op;
import passbook.graph.Opcode;
import passbook.graph.Origin;

/**
 * SSA construction: collects the edges into each block, and joins them with a merge and phis. An
 * edge keeps only what is live at its target, since a function may have many variables and edges.
 */
final class Merges {
  /** Control, and the node in each of the target's {@linkplain Variables#liveSlots live slots}. */
  private record Arrival(int control, Ints values) {}

  private final GraphEditor graph;
  private final VariableSlots variables;
  private final Map<Integer, List<Arrival>> arrivals = new HashMap<>();
  private final Map<Integer, Arrival> headers = new LinkedHashMap<>();

  Merges(GraphEditor graph, VariableSlots variables) {
    this.graph = graph;
    this.variables = variables;
  }

  /** Adds an edge into a block, on which each slot holds the node that {@code values} gives. */
  void add(int block, int control, int[] values) {
    int[] live = variables.liveSlots(block).stream().map(slot -> values[slot]).toArray();
    edgesInto(block).add(new Arrival(control, Ints.of(live)));
  }

  private List<Arrival> edgesInto(int block) {
    return arrivals.computeIfAbsent(block, unused -> new ArrayList<>());
  }

  /**
   * Joins the edges that have arrived, sets the live slots of {@code values}, and returns the
   * control. A block that starts a cycle is left open for more.
   */
  int enter(int block, boolean startsCycle, int line, int[] values) {
    Ints slots = variables.liveSlots(block);
    List<Arrival> edges = edgesInto(block);
    Arrival entry = edges.get(0);
    if (edges.size() > 1) {
      entry = open(block, line, index -> differs(edges, index));
      close(block, entry);
    }
    edges.clear();
    if (startsCycle) {
      edges.add(entry);
      entry = open(block, line, index -> variables.varies(slots.get(index)));
      headers.put(block, entry);
    }
    for (int index = 0; index < slots.size(); index++) {
      values[slots.get(index)] = entry.values().get(index);
    }
    return entry.control();
  }

  /** Gives the loop headers their back edges, once every block is translated. */
  void closeCycles() {
    headers.forEach(this::close);
  }

  private static boolean differs(List<Arrival> edges, int index) {
    int first = edges.get(0).values().get(index);
    return edges.stream().anyMatch(edge -> edge.values().get(index) != first);
  }

  private Arrival open(int block, int line, IntPredicate needsPhi) {
    int merge = graph.add(Op.of(Opcode.MERGE), Ints.EMPTY, Ints.EMPTY, new Origin(line, ""));
    Ints slots = variables.liveSlots(block);
    int[] values = edgesInto(block).get(0).values().stream().toArray();
    for (int index = 0; index < values.length; index++) {
      if (needsPhi.test(index)) {
        int slot = slots.get(index);
        Op phi = Op.of(Opcode.PHI, variables.type(slot).kind());
        values[index] =
            graph.add(phi, Ints.EMPTY, Ints.of(merge), new Origin(line, variables.name(slot)));
      }
    }
    return new Arrival(merge, Ints.of(values));
  }

  private void close(int block, Arrival merge) {
    List<Arrival> edges = edgesInto(block);
    Ints controls = Ints.of(edges.stream().mapToInt(Arrival::control).toArray());
    graph.set(graph.node(merge.control()).withControl(controls));
    for (int index = 0; index < merge.values().size(); index++) {
      int value = merge.values().get(index);
      // Only the merge's own phis were made after it.
      if (value > merge.control()) {
        IntList inputs = new IntList();
        for (Arrival edge : edges) {
          inputs.add(edge.values().get(index));
        }
        graph.set(graph.node(value).withInputs(inputs.toInts()));
      }
    }
  }
}

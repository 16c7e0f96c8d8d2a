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

/** SSA construction: collects the edges into each block, and joins them with a merge and phis. */
final class Merges {
  /** Control, and the node that each slot holds as it comes. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Arrival(int control, int[] values) {}

  private final GraphEditor graph;
  private final Variables variables;
  private final Map<Integer, List<Arrival>> arrivals = new HashMap<>();
  private final Map<Integer, Arrival> headers = new LinkedHashMap<>();

  Merges(GraphEditor graph, Variables variables) {
    this.graph = graph;
    this.variables = variables;
  }

  void add(int block, int control, int[] values) {
    edgesInto(block).add(new Arrival(control, values.clone()));
  }

  private List<Arrival> edgesInto(int block) {
    return arrivals.computeIfAbsent(block, unused -> new ArrayList<>());
  }

  /** Joins the edges that have arrived. A block that starts a cycle is left open for more. */
  Arrival enter(int block, boolean startsCycle, int line) {
    List<Arrival> edges = edgesInto(block);
    Arrival entry = edges.get(0);
    if (edges.size() > 1) {
      int[] first = entry.values();
      entry =
          open(
              block,
              line,
              slot -> edges.stream().anyMatch(edge -> edge.values()[slot] != first[slot]));
      close(block, entry);
    }
    edges.clear();
    if (!startsCycle) {
      return entry;
    }
    edges.add(entry);
    Arrival header = open(block, line, variables::varies);
    headers.put(block, header);
    return new Arrival(header.control(), header.values().clone());
  }

  /** Gives the loop headers their back edges, once every block is translated. */
  void closeCycles() {
    headers.forEach(this::close);
  }

  private Arrival open(int block, int line, IntPredicate needsPhi) {
    int merge = graph.add(Op.of(Opcode.MERGE), Ints.EMPTY, Ints.EMPTY, new Origin(line, ""));
    int[] values = edgesInto(block).get(0).values().clone();
    for (int slot = 0; slot < values.length; slot++) {
      if (variables.isLive(block, slot) && needsPhi.test(slot)) {
        Op phi = Op.of(Opcode.PHI, variables.type(slot).kind());
        values[slot] =
            graph.add(phi, Ints.EMPTY, Ints.of(merge), new Origin(line, variables.name(slot)));
      }
    }
    return new Arrival(merge, values);
  }

  private void close(int block, Arrival merge) {
    List<Arrival> edges = edgesInto(block);
    Ints controls = Ints.of(edges.stream().mapToInt(Arrival::control).toArray());
    graph.set(graph.node(merge.control()).withControl(controls));
    for (int slot = 0; slot < merge.values().length; slot++) {
      // Only the merge's own phis were made after it.
      if (merge.values()[slot] > merge.control()) {
        IntList inputs = new IntList();
        for (Arrival edge : edges) {
          inputs.add(edge.values()[slot]);
        }
        graph.set(graph.node(merge.values()[slot]).withInputs(inputs.toInts()));
      }
    }
  }
}

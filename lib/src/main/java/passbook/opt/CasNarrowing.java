package passbook.opt;

import java.util.ArrayList;
import java.util.List;
import passbook.graph.CasDecision;
import passbook.graph.Graph;
import passbook.graph.GraphEditor;
import passbook.graph.Node;
import passbook.graph.Opcode;
import passbook.source.Internal;
import passbook.source.PassbookException;

/**
 * Gives each compare-and-swap the location and fence that a rule decides on.
 *
 * <p>Requires a verified graph. Leaves every edge alone, the frame state included. Memory edges are
 * computed from kills, so once reads float, no CAS changes what it kills.
 */
@Internal
public final class CasNarrowing {
  private CasNarrowing() {}

  /** The decision about each CAS, by rising node id. */
  public static List<CasDecision> decide(Graph graph, CasRule rule) {
    List<Node> swaps = graph.nodes(Opcode.CAS);
    boolean readsFloat = !swaps.isEmpty() && graph.readsFloat();
    List<CasDecision> decisions = new ArrayList<>();
    for (Node cas : swaps) {
      CasDecision decision = rule.decide(graph, cas);
      if (decision == null || !decision.cas().equals(cas)) {
        throw new PassbookException(
            "the CAS rule was asked about " + cas + ", but answered: " + decision);
      }
      boolean tooLate = readsFloat && !decision.result().op().kills().equals(cas.op().kills());
      decisions.add(
          tooLate ? CasDecision.unchanged(cas, CasDecision.Reason.READS_FLOAT) : decision);
    }
    return List.copyOf(decisions);
  }

  /** The graph with each CAS as the rule decides. */
  public static Graph run(Graph graph, CasRule rule) {
    return apply(graph, decide(graph, rule));
  }

  /** Carries out the decisions that {@link #decide} made for this graph. */
  @Internal
  public static Graph apply(Graph graph, List<CasDecision> decisions) {
    if (decisions.isEmpty()
        || decisions.stream().allMatch(decision -> decision.result().equals(decision.cas()))) {
      return graph;
    }
    GraphEditor editor = new GraphEditor(graph);
    decisions.forEach(decision -> editor.set(decision.result()));
    return editor.build();
  }
}

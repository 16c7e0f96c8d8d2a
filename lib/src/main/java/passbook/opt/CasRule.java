package passbook.opt;

import passbook.graph.CasDecision;
import passbook.graph.Graph;
import passbook.graph.Node;
import passbook.option.Option;

/** Decides what a compare-and-swap kills. Each {@link CasMode} is a rule, and so is a lambda. */
@FunctionalInterface
public interface CasRule extends Option {
  /** The decision about one CAS of a graph, which must be about that very node. */
  CasDecision decide(Graph graph, Node cas);
}

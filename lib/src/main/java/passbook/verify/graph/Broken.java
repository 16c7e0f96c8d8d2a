package passbook.verify.graph;

import passbook.graph.Node;
import passbook.verify.GraphFault;

/** Ends a graph's verification at the first fault, since later rules could not be trusted. */
public final class Broken extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient GraphFault fault;

  public Broken(Node node, String problem) {
    super(problem, null, false, false);
    this.fault = new GraphFault(node, problem);
  }

  public GraphFault fault() {
    return fault;
  }
}

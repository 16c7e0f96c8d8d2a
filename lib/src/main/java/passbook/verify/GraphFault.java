package passbook.verify;

import passbook.graph.Node;

/** An invariant of graphs that one node breaks. */
public record GraphFault(Node node, String problem) {
  @Override
  public String toString() {
    return node + " " + problem;
  }
}

package passbook.verify;

import passbook.graph.Node;
import passbook.source.Internal;

/** An invariant of graphs that one node breaks. */
@Internal
public record GraphFault(Node node, String problem) {
  @Override
  public String toString() {
    return node + " " + problem;
  }
}

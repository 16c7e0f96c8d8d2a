package passbook.scop.bridge;

import passbook.graph.Node;
import passbook.scop.detect.Rejection;

/** Ends the translation at a node that no SCoP can hold. */
final class Unbridgeable extends RuntimeException {
  private static final long serialVersionUID = 1;

  final Rejection.Reason reason;
  final transient Node node;

  /** The cause goes on from the node's own text, as in {@code takes a lock}. */
  Unbridgeable(Rejection.Reason reason, Node node, String cause) {
    super(cause, null, false, false);
    this.reason = reason;
    this.node = node;
  }
}

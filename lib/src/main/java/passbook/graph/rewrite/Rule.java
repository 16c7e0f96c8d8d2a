package passbook.graph.rewrite;

/**
 * Says what a node may be replaced by, as in {@code n -> n.is(MUL) && n.right().isConstant(1) ?
 * n.left() : n}. A {@link Rewriter} applies it.
 */
@FunctionalInterface
public interface Rule {
  /** Another node with the same value, or the node itself if the rule does not apply. */
  Term apply(Term node);
}

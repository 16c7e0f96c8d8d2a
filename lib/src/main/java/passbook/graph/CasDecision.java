package passbook.graph;

import passbook.source.Spelling;

/**
 * What narrowing makes of one compare-and-swap, and why.
 *
 * @param cas the node as it was before
 * @param location what it is now taken to write
 * @param fence whether it kills ANY all the same
 */
public record CasDecision(Node cas, Location location, boolean fence, Reason reason) {
  /** Why a CAS has its location. */
  public enum Reason {
    NARROWED("its address is that of the field"),
    ALREADY_NAMED("its location was given"),
    NOT_ASKED("the mode never narrows"),
    UNKNOWN_OFFSET("its offset is not a constant"),
    FOREIGN_OFFSET("its address is one of the JVM's own layout, which is not known"),
    UNKNOWN_TYPE("the class of its object is not known"),
    ARRAY("its object is an array"),
    NO_FIELD("its object's class has no instance field at that address"),
    WRONG_KIND("the field at that address differs from its values in kind or in size"),
    READS_FLOAT("the graph's reads already float, and are tied to its kills"),
    CUSTOM("a custom rule says so");

    private final String clause;

    Reason(String clause) {
      this.clause = clause;
    }

    @Override
    public String toString() {
      return Spelling.of(this);
    }
  }

  /** Leaves a CAS as it is. */
  public static CasDecision unchanged(Node cas, Reason reason) {
    return new CasDecision(cas, cas.location(), ((Detail.Swap) cas.op().detail()).fence(), reason);
  }

  /** The node as the decision leaves it. */
  public Node result() {
    Detail.Swap swap = ((Detail.Swap) cas.op().detail()).writing(location, fence);
    return cas.withOp(new Op(Opcode.CAS, cas.kind(), swap));
  }

  @Override
  public String toString() {
    int line = cas.origin().line();
    String ordering = result().op().dropsFence() ? " and drops its fence" : "";
    return (cas.name() + " cas" + (line == 0 ? "" : " (line " + line + ")"))
        + (" writes " + location)
        + (fence && location != Location.ANY ? " and keeps its fence" : ordering)
        + (": " + reason.clause);
  }
}

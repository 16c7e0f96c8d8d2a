package passbook.zone.decision;

/** One thing that a pass did to a statement, or declined to do. */
public interface ZoneDecision {
  /** The name of the statement. */
  String statement();

  /** The name of the scalar or array that it was about. */
  String subject();

  /** Whether the pass changed the SCoP. */
  boolean isApplied();

  /** Why, as a sentence. */
  String reason();
}

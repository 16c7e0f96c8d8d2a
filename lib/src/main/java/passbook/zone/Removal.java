package passbook.zone;

import java.util.Optional;
import passbook.ir.IrInstruction;
import passbook.scop.Access;
import passbook.scop.Statement;
import passbook.source.Internal;
import passbook.zone.decision.ZoneDecision;

/**
 * One statement, access or instruction that {@link Simplify} removed.
 *
 * @param subject the array of an access, the text of an instruction, or "the statement"
 * @param access the access, if that is what went
 */
public record Removal(String statement, String subject, Cause cause, Optional<Access> access)
    implements ZoneDecision {
  @Internal
  public Removal {}

  /** Why it could go, in the order of the steps. */
  public enum Cause {
    EMPTY_DOMAIN("Empty domains removed", "it never runs"),
    EMPTY_ACCESS("Accesses with empty domains removed", "the write touches no element"),
    OVERWRITTEN("Overwrites removed", "the statement writes there again before any read"),
    COALESCED("Partial writes coalesced", "a later write of the same value takes its elements"),
    REDUNDANT("Redundant writes removed", "the write puts back the value just read from there"),
    DEAD_ACCESS("Dead accesses removed", "nothing that has an effect needs the access"),
    DEAD_INSTRUCTION("Dead instructions removed", "nothing that has an effect needs it"),
    NO_WRITE("Stmts removed", "it writes nothing");

    private final String counter;
    private final String phrase;

    Cause(String counter, String phrase) {
      this.counter = counter;
      this.phrase = phrase;
    }

    /** Polly's label for the number of such removals. */
    public String counter() {
      return counter;
    }
  }

  public static Removal of(Statement statement, Cause cause) {
    return new Removal(statement.name(), "the statement", cause, Optional.empty());
  }

  public static Removal of(Statement statement, IrInstruction dead) {
    return new Removal(statement.name(), dead.toString(), Cause.DEAD_INSTRUCTION, Optional.empty());
  }

  public static Removal of(Statement statement, Access access, Cause cause) {
    return new Removal(statement.name(), access.array().name(), cause, Optional.of(access));
  }

  @Override
  public boolean isApplied() {
    return true;
  }

  @Override
  public String reason() {
    return "removed: " + cause.phrase;
  }
}

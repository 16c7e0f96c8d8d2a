package passbook.scop.order;

import java.util.List;
import java.util.Locale;
import passbook.isl.IslMap;
import passbook.scop.Access;
import passbook.scop.Scop;
import passbook.scop.ScopArray;
import passbook.scop.Statement;
import passbook.scop.UserNames;
import passbook.source.Internal;

/**
 * Pairs of instances that touch one element in turn, with no certain write of it between them, and
 * so must keep their order.
 *
 * @param relation from instances of the source to later instances of the target
 */
public record Dependence(
    Kind kind, ScopArray array, Statement source, Statement target, IslMap relation) {
  /** What the two instances do to the element. */
  public enum Kind {
    /** A write, and then a read of its value. */
    FLOW,
    /** A read, and then a write that destroys its value. */
    ANTI,
    /** A write, and then another. */
    OUTPUT;

    boolean startsAt(Access access) {
      return access.isRead() == (this == ANTI);
    }

    boolean endsAt(Access access) {
      return access.isRead() == (this == FLOW);
    }

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  @Internal
  public Dependence {}

  /** Those of a SCoP under its present schedule, by kind, array, source and target. */
  @Internal
  public static List<Dependence> allIn(Scop scop) {
    return new ExactFlow(scop).dependences();
  }

  /** {@code flow on sum, from line 4 to line 5}. */
  public String in(UserNames names) {
    return "%s on %s, from %s to %s"
        .formatted(kind, names.array(array), names.statement(source), names.statement(target));
  }

  @Override
  public String toString() {
    return kind + " on " + array.name() + ": " + relation;
  }
}

package passbook.zone;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import passbook.isl.IslMap;
import passbook.scop.Access;
import passbook.scop.Scop;
import passbook.scop.Statement;

/** An access, in its statement. */
record Site(Statement statement, int position) {
  /** The order in which a statement's accesses run, wherever they now point. */
  enum Phase {
    SCALAR_READS,
    LOADS_AND_STORES,
    SCALAR_WRITES;

    static Phase of(Access access) {
      if (!access.originalArray().isScalar()) {
        return LOADS_AND_STORES;
      }
      return access.isRead() ? SCALAR_READS : SCALAR_WRITES;
    }
  }

  /** The accesses of a SCoP that pass a test, in order. */
  static List<Site> all(Scop scop, Predicate<Access> test) {
    List<Site> sites = new ArrayList<>();
    for (Statement statement : scop.statements()) {
      for (int position = 0; position < statement.accesses().size(); position++) {
        if (test.test(statement.accesses().get(position))) {
          sites.add(new Site(statement, position));
        }
      }
    }
    return sites;
  }

  Access access() {
    return statement.accesses().get(position);
  }

  /** {@code instance -> element}, for the instances that run. */
  IslMap relation() {
    return access().relation().intersectDomain(statement.domain());
  }

  boolean isIn(Statement other) {
    return statement.name().equals(other.name());
  }

  /** Whether it is certain to run before another access of its statement. */
  boolean precedes(Site other) {
    Phase phase = Phase.of(access());
    Phase others = Phase.of(other.access());
    if (phase != others) {
      return phase.compareTo(others) < 0;
    }
    return phase == Phase.LOADS_AND_STORES && !statement.isRegion() && position < other.position;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Site site && site.isIn(statement) && site.position == position;
  }

  @Override
  public int hashCode() {
    return 31 * statement.name().hashCode() + position;
  }
}

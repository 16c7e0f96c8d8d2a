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
    int phase = phase(access());
    if (phase != phase(other.access())) {
      return phase < phase(other.access());
    }
    return phase == 1 && !statement.isRegion() && position < other.position;
  }

  /** Scalar reads run first, then loads and stores, then scalar writes, wherever they now point. */
  static int phase(Access access) {
    return !access.originalArray().isScalar() ? 1 : access.isRead() ? 0 : 2;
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

package passbook.zone.model;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import passbook.scop.Access;
import passbook.scop.Scop;
import passbook.scop.Statement;

/**
 * Polly's test of which arrays the zones describe. Zones lie between statements, so they cannot
 * tell what happens inside one that loads an element after storing it, or stores one twice.
 */
final class Compatibility {
  private Compatibility() {}

  /** Each array that is excluded, with the reason. */
  static Map<String, String> exclusions(Scop scop) {
    Map<String, String> excluded = new LinkedHashMap<>();
    for (Statement statement : scop.statements()) {
      List<Access> earlier = new ArrayList<>();
      for (Access access : statement.accesses()) {
        if (!access.originalArray().isScalar()) {
          for (Access previous : earlier) {
            String problem = problem(statement, previous, access);
            if (!problem.isEmpty() && overlap(statement, previous, access)) {
              excluded.putIfAbsent(access.array().name(), statement.name() + " " + problem);
            }
          }
          earlier.add(access);
        }
      }
    }
    return excluded;
  }

  /** What would be wrong if two accesses touched the same element; empty if nothing. */
  private static String problem(Statement statement, Access first, Access second) {
    if (!first.array().name().equals(second.array().name())) {
      return "";
    } else if (second.isRead()) {
      return first.isWrite() ? "loads an element after storing it" : "";
    } else if (first.isRead()) {
      return statement.isRegion() ? "is a region that stores an element which it loads" : "";
    }
    return storesOneValue(statement) ? "" : "stores an element twice";
  }

  private static boolean overlap(Statement statement, Access first, Access second) {
    return !first
        .relation()
        .intersect(second.relation())
        .intersectDomain(statement.domain())
        .isEmpty();
  }

  private static boolean storesOneValue(Statement statement) {
    return statement.accesses().stream()
            .filter(
                access ->
                    access.kind() == Access.Kind.MUST_WRITE && !access.originalArray().isScalar())
            .map(Access::value)
            .distinct()
            .count()
        <= 1;
  }
}

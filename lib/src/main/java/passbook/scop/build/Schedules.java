package passbook.scop.build;

import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import passbook.isl.IslMap;
import passbook.isl.IslSet;
import passbook.isl.IslUnionMap;
import passbook.scop.Access;
import passbook.scop.Scop;
import passbook.scop.Statement;

/** What the builder and the JSCoP reader ask about schedules that a person wrote. */
public final class Schedules {
  private Schedules() {}

  /** The same orders in one anonymous space, with zeros after the short ones. */
  public static List<IslMap> padded(List<IslMap> schedules) {
    int longest = schedules.stream().mapToInt(IslMap::outputDimensions).max().orElse(0);
    return schedules.stream()
        .map(
            schedule -> {
              String zeros =
                  String.join(
                      ", ", Collections.nCopies(longest - schedule.outputDimensions(), "0"));
              return schedule.flatRangeProduct(
                  IslMap.fromDomainAndRange(
                      schedule.domain().universe(), IslSet.parse("{ [" + zeros + "] }")));
            })
        .toList();
  }

  public static IslUnionMap of(List<Statement> statements) {
    IslUnionMap all = IslUnionMap.empty();
    for (Statement statement : statements) {
      all = all.union(statement.schedule().intersectDomain(statement.domain()));
    }
    return all;
  }

  static IslUnionMap accesses(Scop scop, Predicate<Access> wanted) {
    IslUnionMap all = IslUnionMap.empty();
    for (Statement statement : scop.statements()) {
      for (Access access : statement.accesses()) {
        if (wanted.test(access)) {
          all = all.union(access.relation().intersectDomain(statement.domain()));
        }
      }
    }
    return all;
  }
}

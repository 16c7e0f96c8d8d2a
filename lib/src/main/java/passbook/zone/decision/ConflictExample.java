package passbook.zone.decision;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import passbook.isl.IslMap;
import passbook.isl.IslSet;
import passbook.scop.Scop;
import passbook.scop.ScopArray;
import passbook.scop.ScopContext;

/** Picks, from all the places where a rule is broken, an early one in a small run. */
final class ConflictExample {
  /** Enough iterations to show a pattern, and few enough to draw. */
  private static final int PREFERRED_SIZE = 3;

  private ConflictExample() {}

  /** An example from a set of {@code [element -> time]} that is not empty. */
  static Conflict of(Scop scop, Conflict.Rule rule, ScopArray array, IslSet breaches) {
    IslSet places =
        preferring(breaches, breaches.intersectParams(scop.context().definedBehaviour()));
    IslSet possible = places.params().coalesce();
    Map<String, Long> parameters = new LinkedHashMap<>();
    for (ScopContext.Parameter parameter : scop.context().parameters()) {
      parameters.put(parameter.name(), smallValue(parameter.name(), possible));
      possible = possible.fixParameters(parameters);
    }
    IslMap concrete = places.fixParameters(parameters).unwrap();
    IslSet running =
        scop.statements().stream()
            .map(
                statement ->
                    statement.domain().apply(statement.schedule()).fixParameters(parameters))
            .reduce(concrete.range().empty(), IslSet::union);
    IslSet byTime =
        preferring(concrete.reverse().wrap(), concrete.intersectRange(running).reverse().wrap())
            .flatten();
    List<Long> point = (byTime.isBounded() ? byTime.lexmin() : byTime).sample().orElseThrow();
    int levels = concrete.outputDimensions();
    return new Conflict(
        rule,
        parameters,
        array.name(),
        point.subList(levels, point.size()),
        point.subList(0, levels));
  }

  private static IslSet preferring(IslSet all, IslSet better) {
    return better.isEmpty() ? all : better;
  }

  /** The least possible value from the preferred size up, or else the greatest below it. */
  private static long smallValue(String parameter, IslSet possible) {
    IslSet values =
        IslSet.parse("[" + parameter + "] -> { [" + parameter + "] }").intersectParams(possible);
    for (String name : values.parameters()) {
      values = values.projectOutParameter(name);
    }
    IslSet large = values.intersect(IslSet.parse("{ [size] : size >= " + PREFERRED_SIZE + " }"));
    return (large.isEmpty() ? values.lexmax() : large.lexmin()).sample().orElseThrow().get(0);
  }
}

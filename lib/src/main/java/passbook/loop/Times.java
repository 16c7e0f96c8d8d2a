package passbook.loop;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import passbook.isl.IslMap;
import passbook.isl.IslSet;
import passbook.scop.Statement;

/** Arithmetic on single dimensions of a schedule. Each is a map from instances to one number. */
final class Times {
  private Times() {}

  /** One output of a map. */
  static IslMap dimension(IslMap map, int index) {
    return map.projectOutOutputs(index + 1, map.outputDimensions() - index - 1)
        .projectOutOutputs(0, index);
  }

  static IslMap constant(Statement statement, long value) {
    return IslMap.fromDomainAndRange(
        statement.domain().universe(), IslSet.parse("{ [" + value + "] }"));
  }

  /** A formula in {@code t}. */
  static IslMap apply(IslMap t, String formula) {
    return t.applyRange(IslMap.parse("{ [t] -> [" + formula + "] }"));
  }

  static IslMap joined(Statement statement, List<IslMap> dimensions) {
    IslMap none = IslMap.fromDomainAndRange(statement.domain().universe(), IslSet.parse("{ [] }"));
    return dimensions.stream().reduce(none, IslMap::flatRangeProduct);
  }

  /** The only number in a set, whatever the parameters are. An empty set counts as 0. */
  static OptionalLong onlyValue(IslSet numbers) {
    IslSet all = withoutParameters(numbers);
    Optional<List<Long>> sample = all.sample();
    return all.isSingleton()
        ? OptionalLong.of(sample.orElse(List.of(0L)).get(0))
        : OptionalLong.empty();
  }

  static IslSet withoutParameters(IslSet set) {
    IslSet plain = set;
    for (String parameter : set.parameters()) {
      plain = plain.projectOutParameter(parameter);
    }
    return plain;
  }
}

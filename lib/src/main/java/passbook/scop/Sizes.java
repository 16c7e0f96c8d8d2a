package passbook.scop;

import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import passbook.isl.IslMap;
import passbook.isl.IslSet;
import passbook.source.Internal;

/** Picks values for the parameters of a SCoP. */
@Internal
public record Sizes(List<String> names) {
  public static Sizes of(Scop scop) {
    return new Sizes(
        scop.context().parameters().stream().map(ScopContext.Parameter::name).toList());
  }

  public Map<String, Long> all(long value) {
    Map<String, Long> sizes = new LinkedHashMap<>();
    names.forEach(name -> sizes.put(name, value));
    return sizes;
  }

  /** The values in a set that are nearest to a size: first in their sum, then one by one. */
  public Optional<Map<String, Long>> nearest(long size, IslSet set) {
    String distances = each("_d%d", ", ");
    String box =
        "[_sum"
            + (names.isEmpty() ? "" : ", " + distances + ", " + each("-%2$s", ", "))
            + "] : _sum = 0"
            + each(" + _d%d", "")
            + each(" and -_d%1$d <= %2$s - " + size + " <= _d%1$d", "");
    IslSet points = IslSet.parse(names + " -> { " + box + " }").intersectParams(set);
    for (String parameter : points.parameters()) {
      points = points.projectOutParameter(parameter);
    }
    // A distance may not fit a long, and neither may the negative of a size.
    String negation = "{ [" + each("p%d", ", ") + "] -> [" + each("-p%d", ", ") + "] }";
    return points
        .lexmin()
        .projectOut(0, 1 + names.size())
        .apply(IslMap.parse(negation))
        .sample()
        .map(this::valuesIn);
  }

  private Map<String, Long> valuesIn(List<Long> point) {
    Map<String, Long> sizes = new LinkedHashMap<>();
    names.forEach(name -> sizes.put(name, point.get(sizes.size())));
    return sizes;
  }

  private String each(String pattern, String separator) {
    return IntStream.range(0, names.size())
        .mapToObj(index -> String.format(Locale.ROOT, pattern, index, names.get(index)))
        .collect(joining(separator));
  }
}

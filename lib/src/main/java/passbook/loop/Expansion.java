package passbook.loop;

import static java.util.stream.Collectors.joining;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import passbook.isl.IslBudget;
import passbook.isl.IslMap;
import passbook.isl.IslSet;
import passbook.scop.Scop;
import passbook.scop.ScopArray;
import passbook.scop.Sizes;
import passbook.scop.Statement;
import passbook.scop.UserNames;
import passbook.source.Internal;
import passbook.source.PassbookException;

/**
 * A SCoP in which some scalars have arrays of their own, and the memory that this costs.
 *
 * @param arrays the new ones. No subscript of theirs is negative
 */
public record Expansion(Scop before, Scop after, List<ScopArray> arrays) {
  private static final long EXAMPLE_SIZE = 1000;

  @Internal
  public Expansion {
    arrays = List.copyOf(arrays);
  }

  /** Expands all scalars of a variable such as {@code sum}, or one such as {@code PHI sum}. */
  public static Expansion of(Scop scop, String variable) {
    UserNames names = UserNames.of(scop);
    List<ScopArray> all = expandable(scop);
    List<ScopArray> named =
        all.stream()
            .filter(
                scalar ->
                    List.of(
                            names.expression(scalar.base()),
                            scalar.base().name(),
                            names.array(scalar),
                            scalar.name())
                        .contains(variable))
            .toList();
    if (named.isEmpty()) {
      throw new PassbookException(
          "no loop of this SCoP writes a scalar '"
              + variable
              + "'"
              + (all.isEmpty()
                  ? ", or any other"
                  : "; the scalars are "
                      + String.join(
                          ", ",
                          all.stream()
                              .map(scalar -> "'" + names.expression(scalar.base()) + "'")
                              .distinct()
                              .toList())));
    }
    return of(scop, named);
  }

  /** Expands those of some scalars that are {@link #expandable}. */
  public static Expansion of(Scop scop, List<ScopArray> scalars) {
    List<ScopArray> wanted = expandable(scop).stream().filter(scalars::contains).toList();
    Scop after =
        IslBudget.promptly(
            (long) wanted.size() * scop.statements().size() * scop.depth(),
            () -> new Expander(scop).expand(wanted));
    return new Expansion(
        scop, after, after.arrays().subList(scop.arrays().size(), after.arrays().size()));
  }

  /** The scalars that are written in a loop. */
  public static List<ScopArray> expandable(Scop scop) {
    return scop.arrays().stream().filter(array -> Expander.canExpand(scop, array)).toList();
  }

  /** The memory of the new arrays, given each parameter by the model's name or the user's. */
  public long bytes(Map<String, ? extends Number> sizes) {
    UserNames names = UserNames.of(after);
    Map<String, Number> values = new HashMap<>();
    sizes.forEach((name, value) -> values.put(names.findParameter(name).orElse(name), value));
    for (String parameter : Sizes.of(after).names()) {
      if (!values.containsKey(parameter)) {
        throw new PassbookException("give a value for " + names.parameter(parameter) + " too");
      }
    }
    double bytes = 0;
    for (ScopArray array : arrays) {
      bytes +=
          lengths(array).fixParameters(values).sample().stream()
              .mapToDouble(
                  lengths ->
                      lengths.stream()
                          .mapToDouble(Long::doubleValue)
                          .reduce((double) array.elementSize(), (a, b) -> a * b))
              .sum();
    }
    return (long) bytes;
  }

  /** One more than the greatest subscript in each dimension. */
  private IslSet lengths(ScopArray array) {
    return Expander.lengths(array.elementsTouchedBy(after.statements()));
  }

  /** {@code sumArray[n][n]}, without the special cases of small sizes. */
  private String declaration(ScopArray array, UserNames names, IslSet large) {
    Statement user =
        after.statements().stream()
            .filter(
                each -> each.accesses().stream().anyMatch(access -> access.array().equals(array)))
            .findFirst()
            .orElseThrow();
    IslSet all = lengths(array).withName(array.name());
    IslSet usual = all.intersectParams(large).coalesce();
    return names.subscripts(
        IslMap.fromDomainAndRange(
            user.domain().universe(), usual.isEmpty() ? all : usual.gistParams(large)));
  }

  /** The new arrays with their lengths, and the bytes that they take at a large size. */
  @Override
  public String toString() {
    if (arrays.isEmpty()) {
      return "No array is needed: only the last value is used, and only that is now written.";
    }
    UserNames names = UserNames.of(after);
    Map<String, Long> sizes =
        Sizes.of(after).nearest(EXAMPLE_SIZE, after.context().definedBehaviour()).orElseThrow();
    IslSet large =
        IslSet.parse(
            sizes.keySet()
                + " -> { : true"
                + sizes.keySet().stream()
                    .map(name -> " and " + name + " >= " + EXAMPLE_SIZE / 2)
                    .collect(joining())
                + " }");
    return String.format(
        Locale.ROOT,
        "Adds %s, which costs %,d bytes%s. Scalar accesses: %d before, %d after.",
        String.join(
            " and ", arrays.stream().map(array -> declaration(array, names, large)).toList()),
        bytes(sizes),
        sizes.isEmpty() ? "" : " at " + names.parameters(sizes),
        before.scalarAccesses(),
        after.scalarAccesses());
  }
}

package passbook.bench.growth;

import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * Leave for some subjects to grow faster than the rest.
 *
 * @param subjects a regular expression for their names
 * @param bound the factor by which ten times the input may raise their cost
 */
record Allowance(String subjects, double bound, String reason) {
  private static final List<Allowance> ALL = List.of();

  static Optional<Allowance> of(Subject subject) {
    return ALL.stream().filter(allowance -> subject.name().matches(allowance.subjects)).findFirst();
  }

  @Override
  public String toString() {
    return String.format(Locale.ROOT, "%s may grow %.0f times: %s.", subjects, bound, reason);
  }
}

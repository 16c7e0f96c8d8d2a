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
  private static final List<Allowance> ALL =
      List.of(
          new Allowance(
              "schedule-kill-maps/(reads-and-writes|locations)",
              60,
              "the published algorithm keeps a map of all locations for each block, and records each step of each read's climb"),
          new Allowance(
              "check-schedule/locations",
              130,
              "to stay independent of the scheduler, it follows every path back from a read, once for each location"),
          new Allowance(
              "verify-symbolic/(reads-and-writes|locations)",
              100,
              "it keeps the contents of every slot for each block, and here both grow"),
          new Allowance(
              "verify-intervals/switch",
              30,
              "each visit records the work list, which holds every arm"),
          new Allowance(
              "read-jscop/(statements|arrays)",
              130,
              "an imported schedule is checked against the dependences between pairs of statements"),
          new Allowance(
              "(zones|replay)/depth",
              100,
              "each loop adds a dimension to isl's lexicographic maximum, and doubles the instances to replay"));

  static Optional<Allowance> of(Subject subject) {
    return ALL.stream().filter(allowance -> subject.name().matches(allowance.subjects)).findFirst();
  }

  @Override
  public String toString() {
    return String.format(Locale.ROOT, "%s may grow %.0f times: %s.", subjects, bound, reason);
  }
}

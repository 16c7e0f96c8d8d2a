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
              "linear-scan/(reads-and-writes|locations)",
              100,
              "liveness lists the values that are live into each block, and here both grow"),
          new Allowance(
              "read-jscop/(statements|arrays)",
              60,
              "an imported schedule is checked pair by pair, for two statements that run at the same time and for broken dependences"),
          new Allowance(
              "forwarding/(statements|arrays)",
              55,
              "each value that it looks for is sought among the accesses of every array, and here both grow"),
          new Allowance(
              "delicm/statements",
              40,
              "each scalar's lifetime is compared with those of all that were mapped to the same array before it"),
          new Allowance(
              "(zones|replay)/depth",
              100,
              "each loop adds a level at which a write can come between two timepoints, and doubles the instances to replay"));

  static Optional<Allowance> of(Subject subject) {
    return ALL.stream().filter(allowance -> subject.name().matches(allowance.subjects)).findFirst();
  }

  @Override
  public String toString() {
    return String.format(Locale.ROOT, "%s may grow %.0f times: %s.", subjects, bound, reason);
  }
}

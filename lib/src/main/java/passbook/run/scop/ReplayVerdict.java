package passbook.run.scop;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import passbook.source.Internal;

/**
 * What running a SCoP showed.
 *
 * @param parameters the values of each trial
 * @param instances the statement instances of the original that ran, over all trials
 * @param limits what was not run, and why
 */
public record ReplayVerdict(
    Status status,
    List<Map<String, Long>> parameters,
    long instances,
    Optional<Difference> difference,
    List<String> limits) {
  /** The answer in a word. */
  public enum Status {
    /** Every statement ran, and every array and escaping value came out equal. */
    SAME,
    /** Nothing differed, but the runs were cut short or left out a statement. */
    PARTIAL,
    /** An element or an escaping value ends up wrong. */
    DIFFERENT,
    /** It could not be run, for the reasons among the limits. */
    NOT_RUN
  }

  @Internal
  public ReplayVerdict {
    parameters = List.copyOf(parameters);
    limits = List.copyOf(limits);
  }

  /** Whether everything ran and nothing differed. */
  public boolean isValid() {
    return status == Status.SAME;
  }

  @Override
  public String toString() {
    String extent =
        instances
            + " statement instances in "
            + parameters.size()
            + (parameters.size() == 1 ? " trial" : " trials")
            + (parameters.stream().allMatch(Map::isEmpty) ? "" : " at " + parameters);
    String headline =
        switch (status) {
          case SAME -> "Same arrays and escaping values: " + extent + ".";
          case PARTIAL -> "No difference in the part that ran: " + extent + ".";
          case DIFFERENT -> "Difference in " + difference.orElseThrow();
          case NOT_RUN -> "Not run.";
        };
    return headline + limits.stream().map(limit -> "\n  " + limit).collect(joining());
  }
}

package passbook.verify.scop;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import passbook.run.scop.Difference;
import passbook.source.Internal;

/**
 * Whether a changed SCoP does what the original does, and what that answer rests on.
 *
 * @param isProved whether the two agree at all sizes, and not only at those that were run
 * @param parameters the values of each trial in which the guard held
 * @param instances the statement instances of the original that ran in those trials
 * @param fallbackTrials the trials in which the guard failed, so that the original code ran
 * @param limits what was not proved or not run, and why
 * @param remarks the guard, and what it prevented
 */
public record ScopVerdict(
    Status status,
    boolean isProved,
    List<Map<String, Long>> parameters,
    long instances,
    int fallbackTrials,
    Optional<Difference> difference,
    List<String> limits,
    List<String> remarks) {
  /** The answer in a word. */
  public enum Status {
    /** Proved equal; or else every statement ran, and every result came out equal. */
    SAME,
    /** Nothing differed, but there is no proof, and the runs left something out. */
    PARTIAL,
    /** An element or an escaping value ends up wrong in a run. */
    DIFFERENT,
    /** The proof fails at a place that it names, and no run could show the result to be wrong. */
    UNCONFIRMED,
    /** It could be neither proved nor run, for the reasons among the limits. */
    NOT_RUN
  }

  @Internal
  public ScopVerdict {
    parameters = List.copyOf(parameters);
    limits = List.copyOf(limits);
    remarks = List.copyOf(remarks);
  }

  /** Whether it is proved, or at least tested with no sign of a difference. */
  public boolean isValid() {
    return status == Status.SAME;
  }

  @Override
  public String toString() {
    String headline =
        switch (status) {
          case SAME ->
              isProved
                  ? "Same arrays and escaping values, proved for all sizes."
                      + (parameters.isEmpty() ? "" : "\n  Also run: " + extent())
                  : "Same arrays and escaping values, tested at these sizes: " + extent();
          case PARTIAL -> "No difference in the part that ran: " + extent();
          case DIFFERENT -> "Difference in " + difference.orElseThrow();
          case UNCONFIRMED -> "Not valid: a difference is possible, but unconfirmed.";
          case NOT_RUN -> "Not run.";
        };
    return Stream.concat(limits.stream(), remarks.stream())
        .map(line -> "\n  " + line)
        .collect(joining("", headline, ""));
  }

  private String extent() {
    List<Map<String, Long>> sizes = parameters.stream().distinct().toList();
    return instances
        + " statement instances in "
        + parameters.size()
        + (parameters.size() == 1 ? " trial" : " trials")
        + (sizes.stream().allMatch(Map::isEmpty) ? "" : " at " + sizes)
        + ".";
  }
}

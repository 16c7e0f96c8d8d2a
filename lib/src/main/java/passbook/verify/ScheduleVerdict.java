package passbook.verify;

import java.util.List;
import passbook.graph.Schedule;
import passbook.source.Internal;

/** What the schedule checker found. */
public record ScheduleVerdict(
    Schedule schedule, List<ScheduleViolation> violations, List<FenceWarning> warnings) {
  @Internal
  public ScheduleVerdict {
    violations = List.copyOf(violations);
    warnings = List.copyOf(warnings);
  }

  /** Whether the schedule does what the graph says, as far as one thread can tell. */
  public boolean isLegal() {
    return violations.isEmpty();
  }

  /** Each violation as a sentence. */
  public List<String> messages() {
    return violations.stream().map(violation -> violation.describe(schedule)).toList();
  }

  /** Each warning as a sentence. */
  public List<String> warningMessages() {
    return warnings.stream().map(warning -> warning.describe(schedule)).toList();
  }

  @Override
  public String toString() {
    StringBuilder text = new StringBuilder(verdict());
    warningMessages().forEach(warning -> text.append("\n  warning: ").append(warning));
    return text.toString();
  }

  private String verdict() {
    return isLegal()
        ? "the schedule is legal"
        : "the schedule is ILLEGAL\n  " + String.join("\n  ", messages());
  }
}

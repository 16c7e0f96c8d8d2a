package passbook.alloc;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import passbook.lir.Allocation;
import passbook.lir.AllocationDecision;
import passbook.lir.Interval;
import passbook.lir.Value;

/** Where some values of an allocation live, and the allocator's reasons. */
public record ValueExplanation(Allocation allocation, List<Value> values) {
  public ValueExplanation {
    values = List.copyOf(values);
  }

  @Override
  public String toString() {
    Map<Integer, List<Interval>> intervals =
        allocation.intervals().stream().collect(groupingBy(Interval::value));
    Map<Integer, List<AllocationDecision>> decisions =
        allocation.decisions().stream().collect(groupingBy(AllocationDecision::value));
    List<String> lines = new ArrayList<>();
    for (Value value : values) {
      int line = value.origin().line();
      lines.add(
          value
              + (line == 0 ? "" : ", line " + line)
              + places(intervals.getOrDefault(value.id(), List.of())));
      decisions
          .getOrDefault(value.id(), List.of())
          .forEach(made -> lines.add("  " + made.explain(allocation.lir())));
    }
    if (decisions.isEmpty()) {
      lines.add("This allocation has no record of its allocator's reasons.");
    }
    return String.join("\n", lines);
  }

  private static String places(List<Interval> intervals) {
    return intervals.isEmpty()
        ? ""
        : intervals.stream()
            .map(
                interval ->
                    interval.storage() + " " + new Interval.Range(interval.from(), interval.to()))
            .collect(joining(", then ", ": in ", ""));
  }
}

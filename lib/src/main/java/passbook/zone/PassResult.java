package passbook.zone;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import passbook.scop.Scop;
import passbook.source.Internal;
import passbook.zone.decision.ZoneDecision;

/**
 * What one pass did to a SCoP.
 *
 * @param setup the options and analyses with which it ran
 * @param statistics counts under Polly's labels, in Polly's order
 * @param millis the time taken, with the analysis that the pass needed
 * @param outOfBudget whether isl's budget ran out, so that the pass did less than it could. The
 *     result is correct all the same.
 */
public record PassResult(
    ZonePass pass,
    ZoneSetup setup,
    Scop before,
    Scop after,
    Map<String, Integer> statistics,
    List<ZoneDecision> decisions,
    double millis,
    boolean outOfBudget) {
  @Internal
  public PassResult {
    statistics = Collections.unmodifiableMap(new LinkedHashMap<>(statistics));
    decisions = List.copyOf(decisions);
  }

  /** The pass's name, as in {@code optree}. */
  public String name() {
    return pass.toString();
  }

  /** The same result, charged with more time. */
  @Internal
  public PassResult plusMillis(double more) {
    return new PassResult(
        pass, setup, before, after, statistics, decisions, millis + more, outOfBudget);
  }

  /** The statistics and the decisions, without the statements. */
  public String summary() {
    StringBuilder text = new StringBuilder("Statistics {\n");
    statistics.forEach((label, count) -> text.append("    " + label + ": " + count + "\n"));
    text.append(decisions.isEmpty() ? "}\n" : "}\nDecisions {\n");
    for (ZoneDecision decision : decisions) {
      text.append(
          "    "
              + decision.statement()
              + ", "
              + decision.subject()
              + ": "
              + decision.reason()
              + "\n");
    }
    text.append(decisions.isEmpty() ? "" : "}\n");
    return text
        + (outOfBudget
            ? "The isl budget ran out. The result is correct, but more may be possible.\n"
            : "");
  }

  /** Laid out as Polly prints a pass's result. */
  @Override
  public String toString() {
    return summary()
        + "Guard: "
        + after.guard()
        + "\nAfter statements {\n"
        + after.statementsText()
        + "}\n";
  }
}

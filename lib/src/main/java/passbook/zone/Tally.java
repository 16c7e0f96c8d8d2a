package passbook.zone;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import passbook.scop.Scop;

/** A pass's counters and its clock. */
final class Tally {
  private final long started = System.nanoTime();
  private final Map<String, Integer> counts = new LinkedHashMap<>();

  Tally(String... labels) {
    for (String label : labels) {
      counts.put(label, 0);
    }
  }

  void count(String label) {
    counts.merge(label, 1, Integer::sum);
  }

  PassResult result(
      ZonePass pass, Scop before, Scop after, List<ZoneDecision> decisions, boolean outOfBudget) {
    return new PassResult(
        pass, before, after, counts, decisions, (System.nanoTime() - started) / 1e6, outOfBudget);
  }
}

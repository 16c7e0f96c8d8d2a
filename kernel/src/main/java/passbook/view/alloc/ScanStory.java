package passbook.view.alloc;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import passbook.alloc.LinearScan;
import passbook.alloc.ScanTrace;
import passbook.alloc.SpillHeuristic;
import passbook.lir.Allocation;
import passbook.lir.AllocationDecision;
import passbook.lir.Lir;
import passbook.verify.SymbolicVerifier;
import passbook.view.draw.Story;

/** Linear scan, one interval at a time, and then the allocation that it comes to. */
public record ScanStory(Lir lir, SpillHeuristic heuristic) implements Story {
  private static final int MAX_DECISIONS_IN_CAPTION = 6;

  @Override
  public String title() {
    return "Linear scan of " + lir.method();
  }

  @Override
  public List<Step> steps() {
    ScanTrace trace = LinearScan.trace(lir, heuristic);
    Allocation result = LinearScan.allocate(lir, heuristic);
    List<Step> steps = new ArrayList<>();
    for (int index = 0; index < trace.size(); index++) {
      steps.add(new Step(caption(trace.decisions(index)), new ScanFigure(result, trace, index)));
    }
    steps.add(
        new Step(
            "No interval is unhandled, and moves join the parts of each split value: "
                + result.counts()
                + ".",
            new AllocationFigure(SymbolicVerifier.verify(result))));
    return steps;
  }

  private String caption(List<AllocationDecision> decisions) {
    return "Position "
        + decisions.get(0).position()
        + ": "
        + decisions.stream()
            .sorted(Comparator.comparing(decision -> decision.at() != decision.position()))
            .limit(MAX_DECISIONS_IN_CAPTION)
            .map(
                decision ->
                    decision.explain(lir).replaceFirst("^at " + decision.position() + ", ", ""))
            .collect(joining("; "))
        + (decisions.size() > MAX_DECISIONS_IN_CAPTION ? "; and more." : ".");
  }
}

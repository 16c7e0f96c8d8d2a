package passbook.view.alloc;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import passbook.alloc.ScanTrace;
import passbook.lir.Allocation;
import passbook.lir.AllocationDecision;
import passbook.lir.Lir;
import passbook.verify.SymbolicVerifier;
import passbook.view.draw.Story;

/** Linear scan, one interval at a time, and then the allocation that it comes to. */
public record ScanStory(ScanTrace trace) implements Story {
  private static final int MAX_DECISIONS_IN_CAPTION = 6;

  @Override
  public String title() {
    return "Linear scan of " + trace.result().lir().method();
  }

  @Override
  public List<Step> steps() {
    Allocation result = trace.result();
    List<Step> steps = new ArrayList<>();
    for (int index = 0; index < trace.steps().size(); index++) {
      steps.add(new Step(caption(trace.steps().get(index)), new ScanFigure(trace, index)));
    }
    steps.add(
        new Step(
            "No interval is unhandled, and moves join the parts of each split value: "
                + result.counts()
                + ".",
            new AllocationFigure(SymbolicVerifier.verify(result))));
    return steps;
  }

  private String caption(ScanTrace.Step step) {
    Lir lir = trace.result().lir();
    List<AllocationDecision> decisions = step.decisions();
    return "Position "
        + step.position()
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

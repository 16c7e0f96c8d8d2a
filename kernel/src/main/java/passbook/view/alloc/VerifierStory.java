package passbook.view.alloc;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import passbook.graph.Blocks;
import passbook.lir.Allocation;
import passbook.lir.Storage;
import passbook.verify.AllocationSite;
import passbook.verify.IntervalVerdict;
import passbook.verify.RegisterVerdict;
import passbook.verify.registers.VerifierStep;
import passbook.view.draw.Labels;
import passbook.view.draw.Story;

/** A register verifier's work list, visit by visit, then its fixed point and what it finds. */
public final class VerifierStory implements Story {
  private static final int MAX_VISITS = 2000;
  private static final int MAX_FAULTS = 20;
  private static final int MAX_LISTED = 4;

  /** A finding, in words. */
  record Finding(AllocationSite site, String text) {}

  private final String verifier;
  private final Allocation allocation;
  private final IntFunction<List<VerifierStep>> trace;
  private final List<Finding> faults;
  private final boolean stopsAtFault;

  public VerifierStory(RegisterVerdict verdict) {
    verifier = verdict.loadedVerifier().orElse("The symbolic verifier");
    allocation = verdict.allocation();
    trace = verdict::steps;
    faults =
        verdict.findings().stream()
            .map(finding -> new Finding(finding.site(), finding.describe(verdict.allocation())))
            .toList();
    stopsAtFault = false;
  }

  public VerifierStory(IntervalVerdict verdict) {
    verifier = verdict.loadedVerifier().orElse("The interval verifier");
    allocation = verdict.allocation();
    trace = verdict::steps;
    faults =
        verdict.error().stream()
            .map(error -> new Finding(error.site(), error.describe(verdict.allocation())))
            .toList();
    stopsAtFault = true;
  }

  @Override
  public String title() {
    return verifier + " on " + allocation.lir().method();
  }

  @Override
  public List<Step> steps() {
    List<VerifierStep> traced = trace.apply(MAX_VISITS + 1);
    boolean isCut = traced.size() > MAX_VISITS;
    List<VerifierStep> visits = isCut ? traced.subList(0, MAX_VISITS) : traced;
    VerifierRun run = new VerifierRun(title(), allocation, visits);
    List<Step> steps = new ArrayList<>();
    for (int index = 0; index < visits.size(); index++) {
      steps.add(new Step(caption(visits.get(index)), new VisitFigure(run, index, null)));
    }
    if (isCut) {
      String caption =
          "The visits after the first "
              + MAX_VISITS
              + " are left out, so these states are not final. "
              + verdict();
      steps.add(new Step(caption, new BlockStatesFigure(run)));
      return steps;
    }
    if (!stopsAtFault || faults.isEmpty()) {
      String caption =
          "The work list is empty after "
              + Labels.count(visits.size(), "visit")
              + ": this is the fixed point. "
              + verdict();
      steps.add(new Step(caption, new BlockStatesFigure(run)));
    }
    for (Finding fault : faults.stream().limit(MAX_FAULTS).toList()) {
      int visit = run.lastVisit(allocation.lir().blockOf(fault.site().instruction()));
      String caption = (stopsAtFault ? "The verifier stops at " : "Fault: ") + fault.text() + ".";
      steps.add(
          new Step(
              caption,
              visit < 0 ? new BlockStatesFigure(run) : new VisitFigure(run, visit, fault)));
    }
    return steps;
  }

  private String verdict() {
    return faults.isEmpty()
        ? "Every read finds its value."
        : "Checking the code finds "
            + Labels.count(faults.size(), "fault")
            + (faults.size() > MAX_FAULTS
                ? "; the verdict lists those after the first " + MAX_FAULTS + "."
                : ".");
  }

  private static String caption(VerifierStep visit) {
    String effects =
        visit.meets().isEmpty()
            ? "its state goes no further"
            : listed(visit.meets().stream().map(VerifierStory::effect).toList(), "; ");
    return "Visit " + Blocks.name(visit.block()) + ": " + effects + ".";
  }

  private static String effect(VerifierStep.Meet meet) {
    String block = Blocks.name(meet.block());
    if (meet.before().isEmpty()) {
      return block
          + " gets its first state"
          + (meet.after().equals(meet.arriving())
              ? ""
              : ", less the phis that its back edge is sure to drop")
          + ", and joins the work list";
    } else if (!meet.isChange()) {
      return "the meet at " + block + " changes nothing";
    }
    List<String> losses = new ArrayList<>();
    for (Storage place : meet.before().get().contents().keySet()) {
      List<String> lost = VerifierRun.lost(meet, place);
      if (!lost.isEmpty()) {
        losses.add(listed(lost, " = ") + " in " + VerifierRun.name(place));
      }
    }
    return "the meet at "
        + block
        + (losses.isEmpty() ? " adds names" : " drops " + listed(losses, ", "))
        + ", as the paths disagree, so "
        + block
        + " is on the work list";
  }

  private static String listed(List<String> items, String separator) {
    return Labels.some(items, MAX_LISTED, separator);
  }
}

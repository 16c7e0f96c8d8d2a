package passbook.course.schedule;

import java.util.List;
import passbook.course.Marking;
import passbook.experiment.Pipeline;
import passbook.graph.Graph;
import passbook.graph.Schedule;
import passbook.opt.CasMode;
import passbook.verify.FenceWarning;
import passbook.verify.FenceWarning.Crossing;
import passbook.verify.ScheduleChecker;

/** Judges a method that is meant to show one way for a read to cross a dropped fence. */
public final class LostFenceJudge {
  private final Crossing wanted;
  private final String wantedInWords;

  public LostFenceJudge(Crossing wanted, String wantedInWords) {
    this.wanted = wanted;
    this.wantedInWords = wantedInWords;
  }

  public void judge(Graph method, Marking marking) {
    MethodAnswers.requireAnswered(method);
    marking.trying(method.method());
    Schedule schedule = Pipeline.schedule(method, CasMode.UNFENCED);
    marking.require(
        schedule.graph().nodes().stream().anyMatch(node -> node.op().dropsFence()),
        "No CAS in it loses a fence. It needs one that is narrowed, and whose order is not plain. "
            + ("The decisions were: " + schedule.casDecisions()));
    List<FenceWarning> warnings = ScheduleChecker.check(schedule).warnings();
    for (FenceWarning warning : warnings) {
      if (warning.crossing() == wanted) {
        marking.remark("The checker warns that " + warning.describe(schedule) + ".");
        return;
      }
    }
    String instead =
        warnings.isEmpty() ? "" : " Instead, " + warnings.get(0).describe(schedule) + ".";
    throw marking.wrong("Under UNFENCED no read " + wantedInWords + "." + instead, schedule);
  }
}

package passbook.course.zone;

import java.util.function.Supplier;
import passbook.course.Marking;
import passbook.experiment.ZonePipeline;
import passbook.scop.Scop;
import passbook.verify.scop.ScopVerdict;
import passbook.verify.scop.ScopVerifier;
import passbook.zone.ZoneOptions;
import passbook.zone.ZonePass;

/** Keeps an accumulator in the element that an answer names, and proves the result. */
public final class HomeJudge {
  private HomeJudge() {}

  public static void judge(Supplier<String> answer, Marking marking) {
    marking.trying("running-sums.ll");

    Scop before = ScopSamples.scop("running-sums.ll");
    ChosenElement home = new ChosenElement(answer.get(), before, marking);
    Scop after = home.redirect(before, access -> access.array().isScalar());
    ScopVerdict verdict = ScopVerifier.verify(before, after);
    marking.require(
        verdict.isProved(),
        home.asReadIn(before.statements().get(0)) + " is not free to hold the sum.\n" + verdict);
    marking.remark(verdict.toString());
    marking.count(
        "Scalar accesses left",
        after.scalarAccesses(),
        ZonePipeline.run(before, ZonePass.DELICM, ZoneOptions.DEFAULT).after().scalarAccesses());
  }
}

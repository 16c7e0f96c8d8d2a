package passbook.course.zone;

import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import passbook.course.Marking;
import passbook.scop.Scop;
import passbook.verify.scop.ScopVerdict;
import passbook.verify.scop.ScopVerifier;

/** Redirects the reads of two PHIs to the elements that an answer names, and proves the result. */
public final class ReloadJudge {
  private static final List<String> PHIS = List.of("%left", "%middle");

  private ReloadJudge() {}

  public static void judge(Supplier<Map<String, String>> answer, Marking marking) {
    marking.trying("smooth-in-place.ll");
    Map<String, String> elements = answer.get();
    Scop before = ScopSamples.scop("smooth-in-place.ll");
    for (String phi : PHIS) {
      String text = elements.get(phi);
      if (text == null) {
        throw marking.wrong("The map has no element for the key \"" + phi + "\".");
      }
      ChosenElement chosen = new ChosenElement(text, before, marking);
      Scop after =
          chosen.redirect(
              before, access -> access.isRead() && access.array().base().reference().equals(phi));
      String element = chosen.asReadIn(before.statement("Stmt_smooth").orElseThrow());
      ScopVerdict verdict = ScopVerifier.verify(before, after);
      marking.require(
          verdict.isProved(), element + " does not always hold " + phi + ".\n" + verdict);
      marking.remark(element + " is proved to hold " + phi + " at all sizes.");
    }
  }
}

package passbook.course.zone;

import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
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
      marking.part(
          "An element for " + phi, 1, () -> requireHolds(elements.get(phi), phi, before, marking));
    }
  }

  private static void requireHolds(
      @Nullable String text, String phi, Scop before, Marking marking) {
    marking.trying("smooth-in-place.ll");
    if (text == null) {
      throw marking.wrong("The map has no element for the key \"" + phi + "\".");
    }
    ChosenElement chosen = new ChosenElement(text, before, marking);
    Scop after =
        chosen.redirect(
            before, access -> access.isRead() && access.array().base().reference().equals(phi));
    String element = chosen.asReadIn(before.statement("Stmt_smooth").orElseThrow());
    ScopVerdict verdict = ScopVerifier.verify(before, after);
    marking.require(verdict.isProved(), element + " does not always hold " + phi + ".\n" + verdict);
    marking.remark(element + " is proved to hold " + phi + " at all sizes.");
  }
}

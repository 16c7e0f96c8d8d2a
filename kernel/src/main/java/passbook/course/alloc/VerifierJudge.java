package passbook.course.alloc;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.BinaryOperator;
import passbook.course.Effect;
import passbook.course.Holdings;
import passbook.course.Marking;
import passbook.course.WorkListVerifier;
import passbook.lir.Allocation;
import passbook.verify.RegisterVerdict;
import passbook.verify.SymbolicVerifier;

/**
 * Judges one half of a verifier by the verdicts that it gives along with a sound other half, and
 * then on {@link SmallStates}.
 */
public final class VerifierJudge {
  /** A longer allocation's trace would bury the picture. */
  private static final int MAX_TRACED_INSTRUCTIONS = 20;

  private static final List<Class<? extends Effect>> EFFECTS =
      List.of(Effect.Define.class, Effect.Copy.class, Effect.Destroy.class, Effect.Phis.class);

  private VerifierJudge() {}

  public static void judgeMeet(BinaryOperator<Holdings> meet, Marking marking) {
    judge(new WorkListVerifier(meet, VerifierJudge::transfer), marking);
    SmallStates.requireMeet(meet, marking);
  }

  public static void judgeTransfer(BiConsumer<Holdings, Effect> transfer, Marking marking) {
    List<SampleAllocation> written = SampleAllocation.written();
    for (Class<? extends Effect> kind : EFFECTS) {
      BiConsumer<Holdings, Effect> oneRule =
          (state, effect) -> {
            if (kind.isInstance(effect)) {
              transfer.accept(state, effect);
            } else {
              transfer(state, effect);
            }
          };
      marking.part(
          "The rule for " + kind.getSimpleName(),
          kind == Effect.Phis.class ? 3 : 1,
          () -> {
            rejections(new WorkListVerifier(VerifierJudge::meet, oneRule), written, marking);
            SmallStates.requireTransfer(oneRule, marking);
          });
    }
    marking.lastPart(
        "All four together",
        2,
        () -> judge(new WorkListVerifier(VerifierJudge::meet, transfer), marking));
  }

  private static void judge(WorkListVerifier verifier, Marking marking) {
    List<SampleAllocation> specimens = new ArrayList<>(SampleAllocation.written());
    long rejected = rejections(verifier, specimens, marking);
    List<SampleAllocation> random = SampleAllocation.random(marking.seed(0));
    rejected += rejections(verifier, random, marking);
    specimens.addAll(random);
    long right = specimens.stream().filter(SampleAllocation::isRight).count();
    marking.remark("It accepts all " + right + " right allocations.");
    marking.remark(
        ("It rejects " + rejected + " of " + (specimens.size() - right) + " with a fault,")
            + " and lets none pass that changes a result.");
  }

  private static long rejections(
      WorkListVerifier verifier, List<SampleAllocation> specimens, Marking marking) {
    return specimens.stream().filter(specimen -> rejects(verifier, specimen, marking)).count();
  }

  private static boolean rejects(
      WorkListVerifier verifier, SampleAllocation specimen, Marking marking) {
    Allocation allocation = specimen.allocation();
    marking.trying("an allocation of " + allocation.lir().method());
    List<String> complaints = verifier.complaints(allocation);
    if (complaints.isEmpty()) {
      Optional<String> harm = specimen.harm().get();
      if (harm.isPresent()) {
        throw marking.wrong(
            "Your verifier accepts the wrong allocation above: "
                + specimen.fault()
                + ".\n"
                + harm.get(),
            evidence(verifier, allocation));
      }
    } else if (specimen.isRight()) {
      throw marking.wrong(
          "Your verifier rejects the right allocation above. It says:\n" + complaints.get(0),
          evidence(verifier, allocation));
    }
    return !complaints.isEmpty();
  }

  private static Object[] evidence(WorkListVerifier verifier, Allocation allocation) {
    String text = allocation.toString();
    if (allocation.lir().instructions().size() <= MAX_TRACED_INSTRUCTIONS) {
      text += "\nYour verifier's states, at the fixed point:\n" + verifier.trace(allocation);
    }
    RegisterVerdict verdict = SymbolicVerifier.verify(allocation);
    return verdict.isValid() ? new Object[] {text} : new Object[] {verdict, text};
  }

  static Holdings meet(Holdings known, Holdings arriving) {
    Holdings both = new Holdings();
    for (String place : known.places()) {
      Set<String> names = known.get(place);
      names.retainAll(arriving.get(place));
      both.put(place, names);
    }
    return both;
  }

  public static void transfer(Holdings state, Effect effect) {
    if (effect instanceof Effect.Copy copy) {
      state.put(copy.to(), state.get(copy.from()));
    } else if (effect instanceof Effect.Define define) {
      state.put(define.place(), Set.of(define.name()));
    } else if (effect instanceof Effect.Destroy destroy) {
      state.put(destroy.place(), Set.of());
    } else if (effect instanceof Effect.Phis phis) {
      state.places().forEach(place -> state.put(place, renamed(state.get(place), phis)));
    }
  }

  private static Set<String> renamed(Set<String> before, Effect.Phis phis) {
    Set<String> after = new TreeSet<>(before);
    phis.inputs()
        .forEach(
            (phi, input) -> {
              if (before.contains(input)) {
                after.add(phi);
              } else {
                after.remove(phi);
              }
            });
    return after;
  }
}

package passbook.course.alloc;

import java.util.List;
import java.util.function.UnaryOperator;
import passbook.course.Marking;
import passbook.lir.Allocation;
import passbook.lir.Interval;
import passbook.lir.Machine;
import passbook.verify.IntervalVerdict;
import passbook.verify.IntervalVerifier;

/** Judges a way to break allocations: each must give a wrong result, and pass Graal's verifier. */
public final class SaboteurJudge {
  private SaboteurJudge() {}

  public static void judge(UnaryOperator<Allocation> saboteur, Marking marking) {
    List<Workload> workloads = Workload.loops();
    for (Workload workload : workloads) {
      Allocation right = workload.allocate(Machine.generic(4));
      marking.part(
          "The loop of " + right.lir().method(),
          1,
          () -> requireUnseenHarm(saboteur, workload, right, marking));
    }
    marking.remark(
        "All "
            + workloads.size()
            + " allocations go wrong, and the interval verifier passes them.");
  }

  private static void requireUnseenHarm(
      UnaryOperator<Allocation> saboteur, Workload workload, Allocation right, Marking marking) {
    String name = "allocation of " + right.lir().method();
    marking.trying("the " + name);
    Allocation answer = saboteur.apply(right);
    marking.require(
        answer != null && answer.lir().equals(right.lir()),
        "Return an allocation of the LIR that you were given; start from toBuilder().");
    Allocation broken = withIntervals(answer, right.intervals());
    // The verifier takes each operand's place from the intervals. The original ones would hide
    // an operand that the answer has moved, and the answer's own may be forged.
    for (Allocation seen :
        answer.intervals().isEmpty() ? List.of(broken) : List.of(answer, broken)) {
      IntervalVerdict verdict = IntervalVerifier.verify(seen);
      marking.require(
          verdict.isValid(),
          "The interval verifier catches your " + name + ", above.\n" + verdict,
          seen.toString());
    }
    marking.require(
        workload.harm(right, broken).isPresent(),
        "Your " + name + ", above, still gives the right results.",
        broken.toString());
  }

  private static Allocation withIntervals(Allocation allocation, List<Interval> believed) {
    return allocation.toBuilder()
        .account(
            new Allocation.Account() {
              @Override
              public List<Interval> intervals() {
                return believed;
              }
            })
        .build();
  }
}

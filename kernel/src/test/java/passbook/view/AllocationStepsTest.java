package passbook.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import passbook.alloc.LinearScan;
import passbook.alloc.Lowering;
import passbook.fault.Fault;
import passbook.lir.Allocation;
import passbook.lir.Lir;
import passbook.lir.Machine;
import passbook.lir.Register;
import passbook.notebook.Passbook;
import passbook.verify.IntervalVerifier;
import passbook.verify.RegisterContents;
import passbook.verify.RegisterVerdict;
import passbook.verify.SymbolicVerifier;
import passbook.verify.registers.VerifierStep;
import passbook.view.alloc.VerifierRun;

class AllocationStepsTest {
  private static Lir sum() {
    return Lowering.lower(Samples.schedule(Samples.SUM), Machine.generic(3));
  }

  private static void assertLegible(Stepper stepper, int stride) {
    for (int step = 1; step <= stepper.size(); step += stride) {
      assertThat(Svg.of(stepper.step(step)).illegibleLabels()).as("step %d", step).isEmpty();
    }
  }

  @Test
  void anEvictionShowsTheCostsThatChoseIt() {
    Stepper scan = Passbook.scanSteps(sum());
    assertThat(scan.caption(5))
        .startsWith("Position 8: v2 goes to the stack, and gives up r0 to v4 (i)");
    assertThat(scan.step(5).text())
        .contains(
            "r0: held by v2, holder's next use 14, cost to take -14",
            "r1: held by v1 (p), holder's next use 10, cost to take -10",
            "active: v1 in r1, v3 in r2, v4 in r0",
            "unhandled: v2 from 14, v5 from 15, v6 from 17");
    assertThat(scan.step(4).text()).contains("r2: free until v3 ends");
    assertLegible(scan, 1);
  }

  @Test
  void aHeuristicOfOnesOwnGivesTheCosts() {
    Stepper scan = Passbook.scanSteps(sum(), candidate -> candidate.value().id() + 0.5);
    assertThat(scan.caption(5)).contains("v1 (p) goes to the stack");
    assertThat(scan.step(5).text())
        .contains("r1: held by v1 (p), holder's next use 10, cost to take 1.5");
  }

  @Test
  void theBackEdgeDropsWhatHeldOnlyOnEntry() {
    Stepper steps = Passbook.verifierSteps(SymbolicVerifier.verify(LinearScan.allocate(sum())));
    assertThat(steps.caption(3))
        .startsWith("Visit B2: the meet at B1 drops v3 = #0 in r0, v4 = #0 in r2");
    assertThat(steps.step(3).text())
        .contains("had r0: v3 = v4 = #0", "gets r0: v4 = v6", "keeps r0: v4,", "work list: B1, B3");
    assertThat(steps.caption(steps.size())).endsWith("fixed point. Every read finds its value.");
    assertLegible(steps, 1);
  }

  @Test
  void theLastVisitsAreTheVerifiersFixedPoint() {
    Allocation allocation = Samples.allocation(Samples.fromJdk("java.util.HashMap.putVal"));
    RegisterVerdict verdict = SymbolicVerifier.verify(allocation);
    RegisterContents contents = verdict.contents();
    Lir lir = allocation.lir();
    VerifierRun run = new VerifierRun("", allocation, verdict.steps(Integer.MAX_VALUE));
    for (int block = 0; block < lir.blockCount(); block++) {
      VerifierStep.State output = run.visits.get(run.lastVisit(block)).output();
      for (Register register : lir.machine().registers()) {
        assertThat(output.in(register).stream().filter(name -> !name.startsWith("#")).toList())
            .isEqualTo(
                contents.at(lir.end(block) - 1, register).stream()
                    .mapToObj(value -> lir.value(value).name())
                    .toList());
      }
    }
    assertThat(verdict.steps(5)).isEqualTo(run.visits.subList(0, 5));
    assertLegible(Passbook.verifierSteps(verdict), 7);
    assertLegible(Passbook.scanSteps(lir), 7);
  }

  @Test
  void bothVerifiersEndAtAFault() {
    Allocation broken = Fault.REUSED_REGISTER.inject(LinearScan.allocate(sum()), 0).allocation();
    Stepper symbolic = Passbook.verifierSteps(SymbolicVerifier.verify(broken));
    Stepper intervals = Passbook.verifierSteps(IntervalVerifier.verify(broken));
    assertThat(symbolic.text())
        .contains("fixed point. Checking the code finds 2 faults", "Fault: `if <` at 10 in B1");
    assertThat(intervals.text())
        .contains("The verifier stops at `if <` at 10 in B1")
        .doesNotContain("fixed point");
    assertThat(Svg.of(intervals.step(intervals.size())).words())
        .anyMatch(line -> line.startsWith("fault at 10"));
  }

  @Test
  void aHugeMethodStaysBoundedAndSaysWhatIsLeftOut() {
    Allocation allocation =
        Samples.allocation(
            Samples.schedule("if (box.a > p) box.a = p++;\n".repeat(750) + "return p;"));
    Stepper verifier = Passbook.verifierSteps(SymbolicVerifier.verify(allocation));
    assertThat(verifier.caption(verifier.size())).contains("after the first 2000 are left out");
    Stepper scan = Passbook.scanSteps(allocation.lir());
    assertThat(scan.step(scan.size() - 1).svg())
        .contains("Showing positions")
        .hasSizeLessThan(60_000);
    assertThat(Svg.of(scan.step(scan.size() - 1)).illegibleLabels()).isEmpty();
  }

  @Test
  void aConstructorsNameStaysText() {
    Allocation allocation =
        Samples.allocation(Samples.fromJdk("java.util.concurrent.CountDownLatch.<init>"));
    for (Stepper stepper :
        List.of(
            Passbook.scanSteps(allocation.lir()),
            Passbook.verifierSteps(SymbolicVerifier.verify(allocation)))) {
      assertThat(stepper.html()).doesNotContain("<init>");
      assertThat(Svg.of(stepper.step(1)).words()).anyMatch(line -> line.contains("<init>"));
    }
  }
}

package passbook.fault;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import passbook.alloc.LinearScan;
import passbook.experiment.Pipeline;
import passbook.frontend.jvm.JavaProgram;
import passbook.lir.Allocation;
import passbook.lir.Interval;
import passbook.lir.Machine;
import passbook.lir.Operand;
import passbook.source.PassbookException;
import passbook.source.SourceText;
import passbook.verify.IntervalVerifier;
import passbook.verify.SymbolicVerifier;

class FaultTest {
  private static final Allocation CROWDED =
      allocate(
          """
          static long f(long a, long b, int n, int x, int y) {
            for (int i = 0; i < n; i++) {
              int t = x; x = y; y = t;
              if (x > i) a += b * x; else b -= a * y;
            }
            long c = Long.reverse(a) + b + x + y;
            return Long.reverse(c) + Long.reverse(b) + Long.reverse(a) + a + b + x + y + n;
          }
          """);

  private static Allocation allocate(String method) {
    return allocate(method, Machine.generic(4));
  }

  private static Allocation allocate(String method, Machine machine) {
    JavaProgram program = JavaProgram.compile(new SourceText("A.java", "class A {" + method + "}"));
    return LinearScan.allocate(Pipeline.schedule(program.graph("f")), machine);
  }

  @ParameterizedTest
  @EnumSource(Fault.class)
  void eachFaultIsSeededAndCaught(Fault fault) {
    Injection injection = fault.inject(CROWDED, 1);
    assertThat(injection.allocation().toString())
        .isNotEqualTo(CROWDED.toString())
        .isEqualTo(fault.inject(CROWDED, 1).allocation().toString());
    assertThat(SymbolicVerifier.verify(injection.allocation()).isValid())
        .as("%s", injection)
        .isFalse();
  }

  @ParameterizedTest
  @EnumSource(Fault.class)
  void intervalsAgreeWithTheFaultyLocations(Fault fault) {
    for (Injection injection : fault.inject(CROWDED, 0, 20)) {
      Allocation broken = injection.allocation();
      for (Interval interval : broken.intervals()) {
        interval.uses().forEach(use -> assertPlaced(broken, interval, use.position()));
      }
    }
  }

  private static void assertPlaced(Allocation broken, Interval interval, int position) {
    List<Operand> operands = broken.lir().instruction(position / 2).operands();
    for (int number = 0; number < operands.size(); number++) {
      Operand operand = operands.get(number);
      if (operand.value() == interval.value() && operand.fixed() == null) {
        assertThat(broken.location(position / 2, number)).isEqualTo(interval.storage());
      }
    }
  }

  @Test
  void onlyTheSymbolicVerifierKnowsOfTheScratchRegister() {
    Allocation sound =
        allocate(
            "static int f(Object[] all) { int n = 0; for (Object o : all) if (o instanceof String) n++; return n; }",
            Machine.x86());
    Allocation broken = Fault.TRUSTED_SCRATCH.inject(sound, 0).allocation();
    assertThat(SymbolicVerifier.verify(broken).toString()).contains("r11 is clobbered");
    assertThat(IntervalVerifier.verify(broken).error()).isEmpty();
  }

  @Test
  void saysWhatAFaultNeeds() {
    Allocation roomy = allocate("static int f(int x) { return x + 1; }");
    assertThatThrownBy(() -> Fault.DROPPED_RELOAD.inject(roomy, 0))
        .isInstanceOf(PassbookException.class)
        .hasMessageEndingWith("has no place for DROPPED_RELOAD, which needs a reload");
  }
}

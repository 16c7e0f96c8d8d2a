package passbook.alloc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import passbook.TestFiles;
import passbook.experiment.Pipeline;
import passbook.frontend.jvm.JavaProgram;
import passbook.graph.Method;
import passbook.lir.Lir;
import passbook.lir.Machine;
import passbook.lir.Register;
import passbook.lir.Value;
import passbook.verify.RegisterVerdict;
import passbook.verify.SymbolicVerifier;

/** Allocators as students write them. */
class AllocatorTest {
  private static final Allocator SPILL_EVERYTHING = homes -> homes.values().forEach(homes::spill);

  private static final Allocator COLOURING =
      homes -> {
        for (Value value : homes.values()) {
          List<Register> free = new ArrayList<>(homes.registersFor(value));
          homes.neighbours(value).forEach(other -> homes.of(other).ifPresent(free::remove));
          if (free.isEmpty()) {
            homes.spill(value);
          } else {
            homes.put(value, free.get(0));
          }
        }
      };

  private static Lir lower(String method) {
    return Lowering.lower(Pipeline.schedule(TestFiles.graphOf(method)), Machine.generic(4));
  }

  static List<Machine> machines() {
    return List.of(Machine.generic(3), Machine.generic(16), Machine.x86());
  }

  @ParameterizedTest
  @MethodSource("machines")
  void rightAllocatorsAreValidOnRealCode(Machine machine) {
    JavaProgram program = JavaProgram.read("jrt:/java.base/java/math");
    for (Method method : program.methods()) {
      Lir lir = Lowering.lower(Pipeline.schedule(program.graph(method).orElseThrow()), machine);
      for (Allocator allocator : List.of(SPILL_EVERYTHING, COLOURING)) {
        RegisterVerdict verdict = SymbolicVerifier.verify(allocator.run(lir));
        assertThat(verdict.isValid()).as(verdict::toString).isTrue();
      }
    }
  }

  @Test
  void colouringSpillsLessThanSpillingEverything() {
    Lir lir =
        lower(
            "static int f(int n) { int sum = 0; for (int i = 0; i < n; i++) sum += i; return sum; }");
    assertThat(COLOURING.run(lir).counts().reloads()).isZero();
    assertThat(SPILL_EVERYTHING.run(lir).counts().reloads()).isGreaterThan(4);
  }

  @Test
  void ignoringInterferenceIsCaught() {
    Allocator firstRegister =
        homes ->
            homes.values().forEach(value -> homes.put(value, homes.registersFor(value).get(0)));
    assertThat(
            SymbolicVerifier.verify(
                    firstRegister.run(lower("static int f(int p, int q) { return (p + q) * p; }")))
                .isValid())
        .isFalse();
  }

  @Test
  void ignoringCallsIsCaught() {
    Lir lir = lower("static int f(int p) { Thread.yield(); return p; }");
    Allocator callerSaved =
        homes -> homes.put(homes.values().get(0), lir.machine().callerSaved().get(0));
    assertThat(SymbolicVerifier.verify(callerSaved.run(lir)).isValid()).isFalse();
  }

  @Test
  void aValueWithNoHomeIsNamed() {
    Allocator idle = homes -> {};
    assertThatThrownBy(() -> idle.run(lower("static int f(int p) { return p; }")))
        .hasMessageContaining("v0 (p) no home");
  }
}

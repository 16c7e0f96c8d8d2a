package passbook.alloc.intervals;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import passbook.alloc.resolve.Resolution;
import passbook.lir.Allocation;
import passbook.lir.AllocationDecision.Reason;
import passbook.lir.Lir;
import passbook.lir.Machine;
import passbook.lir.Register;
import passbook.source.PassbookException;
import passbook.source.SourceText;
import passbook.verify.SymbolicVerifier;

/** The kit, as an allocator of one's own uses and misuses it. */
class IntervalsTest {
  private static final Machine MACHINE = Machine.generic(3);
  private static final String CODE =
      "x = neg.int (#1)\ny = neg.int (#2)\nz = add.int (x, y)\nreturn";

  private final Intervals all = Intervals.of(Lir.parse(new SourceText("test", CODE), MACHINE));
  private final LiveInterval first = all.lifetime(0).intervalAt(0);

  private static Register register(String name) {
    return MACHINE.register(name).orElseThrow();
  }

  private static void assertRefused(ThrowingCallable call, String message) {
    assertThatThrownBy(call).isInstanceOf(PassbookException.class).hasMessageContaining(message);
  }

  @Test
  void anAllocatorNeedNotScan() {
    for (Lifetime lifetime : all.lifetimes()) {
      lifetime.intervalAt(0).assign(register("r" + lifetime.value().id()), Reason.CHOSEN);
    }
    first
        .spillFrom(4, Reason.SPILLED)
        .splitAt(6, Reason.SPLIT)
        .assign(register("r2"), Reason.CHOSEN);
    Allocation allocation = Resolution.resolve(all);
    assertThat(SymbolicVerifier.verify(allocation).findings()).isEmpty();
    assertThat(allocation.counts()).hasToString("1 spill, 1 reload, 0 moves");
    assertThat(allocation.decisions().get(3).explain(all.lir()))
        .isEqualTo("at 4, x goes to the stack");
  }

  @Test
  void aBadChoiceIsKeptForTheVerifier() {
    all.lifetimes()
        .forEach(lifetime -> lifetime.intervalAt(0).assign(register("r0"), Reason.CHOSEN));
    assertThat(SymbolicVerifier.verify(Resolution.resolve(all)).isValid()).isFalse();
  }

  @Test
  void nonsenseIsRefusedByName() {
    assertRefused(
        () -> first.splitAt(2, Reason.SPLIT),
        "cannot split the interval [3, 7) of x at 2, before its start");
    assertRefused(() -> first.splitAt(Positions.NEVER, Reason.SPLIT), "at NEVER: it is not live");
    assertRefused(
        () -> first.splitAt(4, Reason.FREE), "Reason.FREE is a reason to assign, not to split");
    assertRefused(() -> first.assign(register("f0"), Reason.CHOSEN), "cannot assign f0 to");
    assertRefused(first::register, "of x has no register");
    assertRefused(() -> all.loops().depthAt(99), "there is no position 99");
    assertRefused(() -> Resolution.resolve(all), "left the interval [3, 7) of x with no place");
    assertThat(all.decisions()).isEmpty();
  }

  @Test
  void aScanCanNeitherGoBackNorStandStill() {
    Unhandled unhandled = new Unhandled(all);
    unhandled.next();
    LiveInterval second = unhandled.next();
    assertRefused(() -> unhandled.add(first), "the scan is already at 5");
    assertRefused(
        () -> {
          for (LiveInterval again = second; ; again = unhandled.next()) {
            unhandled.add(again);
          }
        },
        "does not get past position 5");
  }
}

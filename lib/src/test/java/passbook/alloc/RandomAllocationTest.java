package passbook.alloc;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import passbook.experiment.Allocations;
import passbook.experiment.Variant;
import passbook.lir.Allocation;
import passbook.lir.AllocationDecision;
import passbook.lir.Interval;
import passbook.lir.Lir;
import passbook.lir.Machine;
import passbook.lir.Register;
import passbook.lir.Slot;
import passbook.source.SourceText;
import passbook.verify.IntervalVerifier;
import passbook.verify.RegisterVerdict;
import passbook.verify.SymbolicVerifier;

class RandomAllocationTest {
  private static final int SEEDS = Integer.getInteger("seeds", 300);
  private static final List<Machine> MACHINES =
      List.of(
          Machine.generic(3),
          Machine.generic(4),
          Machine.generic(7),
          Machine.x86(),
          Machine.riscV());

  private static Lir lir(int seed) {
    Machine machine = MACHINES.get(seed % MACHINES.size());
    return Lir.parse(new SourceText("seed " + seed, RandomLir.text(seed, machine)), machine);
  }

  private static void assertValid(int seed, Allocation allocation) {
    RegisterVerdict verdict = SymbolicVerifier.verify(allocation);
    assertThat(verdict.isValid())
        .as(() -> "seed " + seed + "\n" + verdict + "\n" + allocation)
        .isTrue();
  }

  @Test
  void everyAllocationVerifies() {
    for (int seed = 0; seed < SEEDS; seed++) {
      assertValid(seed, LinearScan.allocate(lir(seed)));
    }
  }

  @Test
  void everyColouringVerifiesHasNoClashAndParsesBack() {
    for (int seed = 0; seed < SEEDS; seed++) {
      Allocation allocation = new GraphColouring().run(lir(seed));
      assertValid(seed, allocation);
      assertThat(IntervalVerifier.verify(allocation).isValid()).as("seed " + seed).isTrue();
      assertThat(Interference.of(allocation.lir()).colouredBy(allocation).clashes())
          .as("seed " + seed)
          .isEmpty();
      if (seed < 50) {
        assertThat(new GraphColouring().run(lir(seed))).hasToString(allocation.toString());
        assertThat(Allocation.parse(new SourceText("code", allocation.toString()), Machine.x86()))
            .hasToString(allocation.toString());
      }
    }
  }

  @Test
  void aCrowdIsThinnedBeforeItIsColoured() {
    StringBuilder text = new StringBuilder();
    IntStream.range(0, 100).forEach(index -> text.append("x" + index + " = neg.int (#1)\n"));
    IntStream.range(0, 100)
        .forEach(index -> text.append("y" + index + " = neg.int (x" + index + ")\n"));
    Allocation allocation =
        new GraphColouring()
            .run(Lir.parse(new SourceText("crowd", text + "return"), Machine.generic(4)));
    assertValid(0, allocation);
    assertThat(allocation.decisions())
        .anyMatch(made -> made.reason() == AllocationDecision.Reason.CROWDED);
    assertThat(allocation.counts().spills()).isBetween(96, 97);
  }

  @Test
  void anyHeuristicGivesARightAllocation() {
    for (int seed = 0; seed < SEEDS; seed++) {
      Random random = new Random(seed);
      assertValid(
          seed,
          new LinearScan()
              .run(
                  lir(seed),
                  candidate -> random.nextInt(9) == 0 ? Double.NaN : random.nextDouble()));
    }
  }

  @Test
  void bothTextFormsParseBack() {
    for (int seed = 0; seed < 50; seed++) {
      Allocation allocation = LinearScan.allocate(lir(seed));
      String plain = allocation.lir().toString();
      assertThat(Lir.parse(new SourceText("lir", plain), Machine.generic(5))).hasToString(plain);
      Allocation parsed =
          Allocation.parse(new SourceText("code", allocation.toString()), Machine.generic(5));
      assertThat(parsed).hasToString(allocation.toString());
      assertValid(seed, parsed);
    }
  }

  @Test
  void droppedStackArgumentsAreCaughtAndExplained() {
    int caught = 0;
    for (int seed = 0; seed < 100; seed++) {
      Allocation allocation = LinearScan.allocate(lir(seed));
      for (int index = 0; index < allocation.lir().instructions().size(); index++) {
        if (allocation.movesBefore(index).stream()
            .anyMatch(move -> move.to() instanceof Slot slot && slot.area() == Slot.Area.OUT)) {
          Allocation broken = allocation.toBuilder().movesBefore(index, List.of()).build();
          assertThat(SymbolicVerifier.verify(broken).toString()).contains("invalid", "on the path");
          caught++;
        }
      }
    }
    assertThat(caught).isGreaterThan(20);
  }

  @Test
  void eachIntervalInARegisterHasAReasonAndTheTraceAgrees() {
    for (int seed = 0; seed < 30; seed++) {
      Allocation allocation = LinearScan.allocate(lir(seed));
      for (Interval interval : allocation.intervals()) {
        AllocationDecision.Action action =
            interval.storage() instanceof Register
                ? AllocationDecision.Action.ASSIGN
                : AllocationDecision.Action.SPILL;
        assertThat(allocation.decisions())
            .anyMatch(
                made ->
                    made.value() == interval.value()
                        && made.action() == action
                        && made.at() <= interval.from());
      }
      ScanTrace trace = Allocations.trace(allocation.lir(), Variant.DEFAULT);
      assertThat(trace.result()).hasToString(allocation.toString());
      assertThat(trace.entriesAfter(trace.steps().size() - 1))
          .noneMatch(entry -> entry.state() == ScanTrace.State.UNHANDLED)
          .extracting(ScanTrace.Entry::ranges)
          .containsExactlyInAnyOrderElementsOf(
              allocation.intervals().stream().map(Interval::ranges).toList());
      assertThat(trace.entriesAfter(trace.steps().size() / 2))
          .filteredOn(entry -> entry.state() == ScanTrace.State.ACTIVE)
          .extracting(ScanTrace.Entry::register)
          .doesNotHaveDuplicates();
    }
  }
}

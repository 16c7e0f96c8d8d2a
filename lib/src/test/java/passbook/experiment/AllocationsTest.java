package passbook.experiment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import passbook.alloc.LinearScan;
import passbook.alloc.Lowering;
import passbook.alloc.RegisterAllocator;
import passbook.graph.Schedule;
import passbook.lir.Allocation;
import passbook.lir.Machine;
import passbook.source.SourceText;

class AllocationsTest {
  private static final Machine MACHINE = Machine.generic(3);
  private static final String SOURCE =
      """
      class Demo {
        static int outer(int a, int b, int c, int d) { return (a * b + c * d) * a * b * inner(c); }
        static int inner(int x) { return x + 1; }
      }""";
  private static final Schedule SCHEDULE =
      Pipeline.schedule(Programs.parse(new SourceText("Demo.java", SOURCE)).graph("outer"));
  private static final Variant SPILLING =
      Variant.DEFAULT
          .withAllocator(homes -> homes.values().forEach(homes::spill))
          .named("spilling");

  @Test
  void calleesAreAllocatedByTheSameVariant() {
    List<String> allocated = new ArrayList<>();
    RegisterAllocator noting =
        lir -> {
          allocated.add(lir.method().name());
          return LinearScan.allocate(lir);
        };
    Allocation allocation = Allocations.allocate(SCHEDULE, MACHINE, Variant.DEFAULT.with(noting));
    assertThat(Runs.run(allocation.toBuilder().build(), 1, 2, 3, 4).value()).isEqualTo(112);
    assertThat(allocated).containsExactly("outer", "inner");
  }

  @Test
  void hooksChangeTheAllocation() {
    String builtIn = LinearScan.allocate(SCHEDULE, MACHINE).toString();
    assertThat(Allocations.allocate(SCHEDULE, MACHINE, Variant.DEFAULT)).hasToString(builtIn);
    for (Variant variant :
        List.of(SPILLING, Variant.DEFAULT.withSpillHeuristic(each -> each.nextUse()))) {
      assertThat(Allocations.isChangedBy(variant)).isTrue();
      assertThat(Allocations.allocate(SCHEDULE, MACHINE, variant).toString()).isNotEqualTo(builtIn);
    }
  }

  @Test
  void aVariantMayNameItsMachine() {
    assertThat(Allocations.machine(Variant.DEFAULT)).isEqualTo(Machine.generic(8));
    assertThat(Allocations.machine(Variant.DEFAULT.with(Machine.x86()))).isEqualTo(Machine.x86());
  }

  @Test
  void onlyAScanHasSteps() {
    assertThatThrownBy(() -> Allocations.trace(Lowering.lower(SCHEDULE, MACHINE), SPILLING))
        .hasMessageContaining("the allocator of 'spilling' is no linear scan");
  }
}

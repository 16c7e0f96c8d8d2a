package passbook.alloc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import passbook.lir.Allocation;
import passbook.lir.Lir;
import passbook.lir.Machine;
import passbook.lir.Slot;
import passbook.source.SourceText;

class ColouringTest {
  private static final String CODE =
      """
      a as sum = neg.int (#1)
      b = neg.int (#2)
      real = neg.double (#1.0)
      c as sum = add.int (a, b)
      call static f(): void
      d = neg.double (real)
      return (c)""";
  private final Lir lir = Lir.parse(new SourceText("code", CODE), Machine.generic(4));
  private final Interference graph = Interference.of(lir);

  private List<String> clashes(Map<?, ?> colours) {
    return graph.colouredBy(colours).clashes().stream().map(Object::toString).toList();
  }

  @Test
  void theTextListsRivalsOfOneClass() {
    assertThat(graph.toString())
        .contains("5 values, 1 edge\n", "  a (sum); neighbours: b\n", "  real; no neighbours");
  }

  @Test
  void neighboursOfOneColourClash() {
    assertThat(clashes(Map.of("sum", 1, "b", 1)))
        .containsExactly("a (sum) and b are live together, and both have 1");
    assertThat(clashes(Map.of(0, "r2", lir.value(1), lir.machine().registers().get(2)))).hasSize(1);
    assertThat(clashes(Map.of("a", 1, "b", 2, "c", 2, "real", 1))).isEmpty();
    assertThat(graph.colouredBy(Map.of("a", 1)).summary()).endsWith("no clash, 4 uncoloured");
  }

  @Test
  void theStackHasRoomForAllButASlotForOne() {
    assertThat(clashes(Map.of("a", "stack", "b", "stack"))).isEmpty();
    assertThat(clashes(Map.of("a", Slot.spill(0, 8), "real", Slot.spill(0, 8)))).hasSize(1);
  }

  @Test
  void aCallDestroysAColour() {
    assertThat(clashes(Map.of("sum", "r0")))
        .containsExactly("c (sum) is in r0, which is destroyed while it lives");
  }

  @Test
  void anAllocationClashesAsItsHomesDo() {
    Allocator first =
        homes ->
            homes
                .values()
                .forEach(
                    value -> {
                      if (value.kind().bytes() == Long.BYTES) {
                        homes.spill(value);
                      } else {
                        homes.put(value, lir.machine().registers().get(0));
                      }
                    });
    assertThat(graph.colouredBy(first.run(lir)).clashes())
        .hasSize(2)
        .containsExactlyInAnyOrderElementsOf(
            graph.colouredBy(Map.of("sum", "r0", "b", "r0")).clashes());
    assertThat(graph.colouredBy(LinearScan.allocate(lir)).summary()).endsWith("no clash");
  }

  @Test
  void whatIsNoColouringOfThisCodeIsRefused() {
    assertThatThrownBy(() -> clashes(Map.of("total", 1)))
        .hasMessageContaining("no value 'total'; it has a (sum), b");
    assertThatThrownBy(() -> clashes(Map.of(99, 1))).hasMessageContaining("99 is no value");
    assertThatThrownBy(() -> clashes(Map.of("real", "r0")))
        .hasMessageContaining("r0 cannot hold real");
    assertThatThrownBy(() -> clashes(Map.of("sum", 1, "a", 2)))
        .hasMessageContaining("their colours differ");
    Allocation other = LinearScan.allocate(Lir.parse(new SourceText("code", CODE), Machine.x86()));
    assertThatThrownBy(() -> graph.colouredBy(other)).hasMessageContaining("another machine");
    assertThatThrownBy(() -> graph.colouredBy(Allocation.builder(lir).build()))
        .hasMessageContaining("no intervals");
  }
}

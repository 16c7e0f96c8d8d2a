package passbook.alloc;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import passbook.experiment.Allocations;
import passbook.experiment.Pipeline;
import passbook.experiment.Runs;
import passbook.experiment.Variant;
import passbook.experiment.Verifiers;
import passbook.frontend.jvm.JavaProgram;
import passbook.graph.Kind;
import passbook.lir.Allocation;
import passbook.lir.Machine;
import passbook.lir.Slot;
import passbook.source.SourceText;

/** Floating-point arguments for which no float register is left. */
class FloatArgumentsTest {
  private static final String SOURCE =
      """
      double many(double a, double b, double c, double d, double e, double f, double g, double h,
          int n, double i, float j, double unused, double k) {
        if (n < 0) throw new IllegalStateException();
        return a + h + 10 * i + 100 * j + 1000 * k + n;
      }
      double caller(double x, float y, int n) {
        try {
          return many(x, x, x, x, x, x, x, x, n, x, y, x, -2.5);
        } catch (IllegalStateException negative) { return x + y; }
      }
      """;

  @Test
  void riscVUsesUpTheIntegerRegistersBeforeTheStack() {
    List<Kind> kinds = new ArrayList<>(Collections.nCopies(8, Kind.DOUBLE));
    kinds.addAll(List.of(Kind.INT, Kind.FLOAT));
    kinds.addAll(Collections.nCopies(7, Kind.DOUBLE));
    kinds.add(Kind.INT);
    assertThat(Machine.riscV().arguments(kinds, Slot.Area.IN).subList(7, 18))
        .map(place -> place instanceof Slot slot ? "+" + slot.offset() : place.toString())
        .containsExactly("fa7", "a0", "a1", "a2", "a3", "a4", "a5", "a6", "a7", "+0", "+8");
    assertThat(Machine.x86().arguments(kinds, Slot.Area.IN).get(9)).isInstanceOf(Slot.class);
  }

  @Test
  void theyAreAllocatedVerifiedRunAndReadBack() {
    JavaProgram program = JavaProgram.compile(new SourceText("Many.java", SOURCE));
    for (Variant variant : List.of(Variant.DEFAULT, Variant.DEFAULT.with(Variant.COLOURING))) {
      for (String name : List.of("many", "caller")) {
        Allocation allocation =
            Allocations.allocate(Pipeline.schedule(program.graph(name)), Machine.riscV(), variant);
        assertThat(allocation.toString()).contains("lir v2 ");
        assertThat(Verifiers.verify(allocation, variant).findings()).isEmpty();
        String text = allocation.toString();
        assertThat(text).contains("reinterpret", "a1", "a4");
        assertThat(Allocation.parse(new SourceText("saved", text), Machine.riscV()))
            .hasToString(text);
        if (name.equals("caller")) {
          assertThat(Runs.run(allocation, 1.5, -0.25f, 3).value())
              .isEqualTo(3 + 15 - 25 - 2500 + 3.0);
          assertThat(Runs.run(allocation, 1.5, -0.25f, -1).value()).isEqualTo(1.25);
        }
      }
    }
  }
}

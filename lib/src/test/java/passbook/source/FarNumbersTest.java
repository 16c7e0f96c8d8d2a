package passbook.source;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import passbook.experiment.Programs;
import passbook.lir.Allocation;
import passbook.lir.Machine;
import passbook.verify.SymbolicVerifier;

/** A high number in a short text does not cost memory again and again. */
class FarNumbersTest {
  @Test
  void theGraphsOfATextShareTheLimitOnNodeNumbers() {
    String graph = "graph static %s(): void\n n0 = start\n n1500000 = return\n";
    SourceText text = new SourceText("two.graph", graph.formatted("f") + graph.formatted("g"));
    assertThatThrownBy(() -> Programs.parse(text))
        .hasMessage(
            "two.graph:6:2: node numbers go up to 2000000, in all graphs of a text together");
  }

  /** With a cell for every offset, the states of these blocks would take 8 GB. */
  @Test
  void aFarSlotIsVerifiedInManyBlocks() {
    StringBuilder code = new StringBuilder("B0 -> B1:\n a: int any @spill[4194296]:4 = start\n");
    for (int block = 1; block < 2_000; block++) {
      code.append("B" + block + " -> B" + (block + 1) + ":\n");
    }
    code.append("B2000:\n return (a any @spill[%d]:4)\n");
    assertThat(isValid(code.toString().replace("%d", "4194296"))).isTrue();
    assertThat(isValid(code.toString().replace("%d", "4194280"))).isFalse();
  }

  private static boolean isValid(String code) {
    return SymbolicVerifier.verify(
            Allocation.parse(new SourceText("far.lir", code), Machine.generic(4)))
        .isValid();
  }
}

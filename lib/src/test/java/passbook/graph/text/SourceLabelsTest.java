package passbook.graph.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import passbook.frontend.bril.BrilProgram;
import passbook.graph.Graph;
import passbook.graph.Opcode;
import passbook.source.SourceText;

class SourceLabelsTest {
  @Test
  void aBrilCellIsNamedThroughItsPointer() {
    Graph graph =
        BrilProgram.parse(
                new SourceText(
                    "cell.bril",
                    "@f(p: ptr<int>, v: int): int { x: int = load p; store p v; ret x; }"))
            .graph("f");
    assertThat(graph.describe(graph.nodes(Opcode.LOAD).get(0))).isEqualTo("x = *p");
    assertThat(graph.describe(graph.nodes(Opcode.WRITE).get(0))).isEqualTo("*p = v");
  }
}

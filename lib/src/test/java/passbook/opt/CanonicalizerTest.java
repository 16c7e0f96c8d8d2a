package passbook.opt;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import passbook.TestFiles;
import passbook.graph.Graph;
import passbook.graph.Opcode;

class CanonicalizerTest {

  @Test
  void aFoldedValueIsTheOneThatJavaComputes() {
    Graph graph =
        TestFiles.graphOf(
            "static long f() { int min = 1 << 31, k = -1; float big = 1e30f; return min / k + (min >>> 33) + (long) big; }");
    assertThat(new Canonicalizer().run(graph).nodes(Opcode.CONSTANT))
        .singleElement()
        .extracting(node -> node.op().number())
        .isEqualTo(0x7FFFFFFF_BFFFFFFFL);
  }
}

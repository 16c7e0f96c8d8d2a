package passbook.opt;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import passbook.TestFiles;
import passbook.experiment.Options;
import passbook.experiment.Pipeline;
import passbook.graph.Graph;
import passbook.graph.Opcode;
import passbook.source.Spelling;

class CanonicalizerTest {
  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          equal values are one      | return (p + q) * (q + p);                          | add          | 1
          unequal values are two    | return (p - q) * (q - p);                          | sub          | 2
          constants fold            | int k = 6; return k * 7 + p * 0;                   | mul          | 0
          a division by 0 stays     | int k = 0; return 1 / k;                           | zero-check   | 1
          a division by 2 is safe   | return p / 2;                                      | zero-check   | 0
          0.0 is no identity        | return (int) (1 / ((double) p + 0.0));             | add          | 1
          a constant branch goes    | int k = 1; if (k > 0) p++; else box.a = 1; return p; | write      | 0
          so does one behind a phi  | int k = 1, j; if (k > 0) j = 2; else j = 3; return j > 2 ? p : q; | if | 0
          a loop that never runs    | int k = 0; while (k > 0) { box.a++; } return p;    | merge        | 0
          one null check is enough  | return box.a + box.b;                              | null-check   | 1
          a test proves non-null    | return box != null ? box.a : 0;                    | null-check   | 0
          but only on its own arm   | return box == null ? box.a : 0;                    | null-check   | 1
          a check in an arm is local| if (p > 0) box.a = 1; return box.b;                | null-check   | 2
          a handler no one needs    | try { return new int[] {p}[0] / 2; } catch (ArithmeticException e) { return 0; } | bounds-check | 0
          equal reads are one       | return box.a + box.a;                              | read         | 1
          a kill keeps them apart   | int x = box.a; box.a = p; return x + box.a;        | read         | 2
          another field does not    | int x = box.a; box.b = p; return x + box.a;        | read         | 1
          an unused read goes       | int x = box.a; return p;                           | read         | 0
          but its check stays       | int x = box.a; return p;                           | null-check   | 1
          no store is removed       | box.a = 1; box.a = 2; return p;                    | write        | 2
          longs branch directly     | return (long) p < q ? 1 : 2;                       | cmpl         | 0
          a merge before a back edge| for (; p > 0; p--) { if (q > p) box.a = 1; else box.b = 1; } return q; | merge | 1
          a loop's exit has a proxy | while (box.a > 0) box.a--; return box.a;           | memory-proxy | 1
          """)
  void leaves(String name, String body, String opcode, int count) {
    Graph graph = TestFiles.graphOf("static int f(Box box, int p, int q) { " + body + " }");
    Graph prepared = Pipeline.prepare(graph, Options.DEFAULT);
    assertThat(prepared.nodes(Spelling.find(Opcode.class, opcode).orElseThrow()))
        .as("%s%n%s", name, prepared)
        .hasSize(count);
  }

  @Test
  void aFoldedValueIsTheOneThatJavaComputes() {
    Graph graph =
        TestFiles.graphOf(
            "static long f() { int min = 1 << 31, k = -1; float big = 1e30f; return min / k + (min >>> 33) + (long) big; }");
    assertThat(Canonicalizer.run(graph).nodes(Opcode.CONSTANT))
        .singleElement()
        .extracting(node -> node.op().number())
        .isEqualTo(0x7FFFFFFF_BFFFFFFFL);
  }
}

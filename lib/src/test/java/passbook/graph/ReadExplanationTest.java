package passbook.graph;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import passbook.experiment.Pipeline;
import passbook.experiment.Variant;
import passbook.frontend.jvm.JavaProgram;
import passbook.opt.Feature;
import passbook.option.Option;
import passbook.schedule.Strategy;
import passbook.source.SourceText;

class ReadExplanationTest {
  private static String why(String body, Option... options) {
    String source =
        "class Box { int a, b; Box next; static native Box make();"
            + " static int f(Box box, int[] all, int n) { int s = 0; %s return s; } }";
    Graph graph =
        JavaProgram.compile(new SourceText("Box.java", source.formatted(body))).graph("f");
    return Pipeline.schedule(graph, options).why("x").toString().replace(" (line 1)", "");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          for (int i = 0; i < n; i++) { int x = box.a; s += x; }                       | it must follow the null check of box in B2
          for (int i = 0; i < n; i++) { int x = all[i]; s += x; }                      | it must follow the bounds check of index i in B2, and its input i changes in the loop at B1
          box.b = 7; for (int i = 0; i < n; i++) { int x = box.b; s += x; box.b = i; } | box.b = i in B2 kills Box.b in the loop at B1
          for (int i = 0; i < n; i++) { int x = box.b; s += x; make(); }               | make() in B2 kills Box.b in the loop at B1, and it must follow the null check of box in B2
          box.a = 1; if (n > 0) box.a = 2; int x = box.a; s = x;                       | box.a = 2 in B1 kills Box.a on a path into B3
          box.a = 1; for (int i = 0; i < n; i++) box.a = i; int x = box.a; s = x;      | box.a = i in B2 kills Box.a in the loop at B1
          if (box != null) { int x = box.a; s = x; }                                   | it must follow the branch of if (box != null) in B1
          int x = box.a; if (n > 0) s = x;                                             | all that it needs is ready there
          """)
  void namesWhatSetsTheEarliestBlock(String body, String reason) {
    assertThat(why(body).lines())
        .anyMatch(line -> line.matches("  earliest .*\\): \\Q" + reason), why(body));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          while (n-- > 0) { int x = box.a; s += x; }                                  | true
          while (n-- > 0) { int x = box.next.a; s += x; box.b = s; }                  | true
          while (n-- > 0) for (int i = 0; i < n; i++) { int x = all[n]; s += x; }     | true
          while (n-- > 0) { int x = all[n]; s += x; }                                 | false
          while (n-- > 0) { int x = box.a; box.a = x + 1; }                           | false
          while (n-- > 0) { int x = box.a; s += x; make(); }                          | false
          while (n-- > 0) if (n > 5) { int x = box.a; s += x; }                       | false
          int x = box.a; while (n-- > 0) s += x;                                      | false
          """)
  void suggestsPeelingOnlyWhereItHelps(String body, boolean helps) {
    assertThat(why(body).contains("\n  advice    add PEEL")).as(why(body)).isEqualTo(helps);
  }

  @Test
  void peelingIsNotSuggestedIfItIsOnOrWouldNotRun() {
    String body = "while (n-- > 0) { int x = box.a; s += x; }";
    assertThat(why(body, Strategy.LATEST)).endsWith("and it leaves the loop at B1");
    assertThat(why(body, Feature.PEEL)).doesNotContain("PEEL", "loop header");
    assertThat(why(body, Variant.DEFAULT.withoutPass("peel"))).doesNotContain("PEEL");
    Variant fussy =
        Variant.DEFAULT.withPassAfter(
            "peel", graph -> graph.nodes(Opcode.IF).size() > 1 ? null : graph);
    assertThat(why(body, fussy)).doesNotContain("PEEL");
  }

  @Test
  void theKillLineNamesAKillOnEitherSide() {
    assertThat(why("box.a = 1; int x = box.a; box.a = 2; s = x;"))
        .containsPattern(
            "kill +n\\d+ box.a = 1 in B0 keeps it from rising; it runs before n\\d+ box.a = 2");
  }
}

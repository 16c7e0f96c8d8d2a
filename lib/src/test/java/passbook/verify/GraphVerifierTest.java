package passbook.verify;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import passbook.TestFiles;
import passbook.cfg.Ints;
import passbook.experiment.GraphText;
import passbook.experiment.Pipeline;
import passbook.graph.Graph;
import passbook.graph.GraphEditor;
import passbook.graph.Opcode;
import passbook.source.InputException;

/** Each graph in {@code broken-graphs/} marks the line that must be refused, and the message. */
class GraphVerifierTest {
  private static final String MARK = "// error: ";

  @TestFactory
  Stream<DynamicTest> eachBrokenGraphIsRefusedAtItsMark() {
    return TestFiles.in("broken-graphs").stream()
        .flatMap(file -> Stream.of(file.text().split("\n\n")))
        .filter(text -> text.contains(MARK))
        .map(GraphVerifierTest::refused);
  }

  private static DynamicTest refused(String text) {
    int mark = text.indexOf(MARK);
    String message = text.substring(mark + MARK.length()).lines().findFirst().orElseThrow();
    long line = text.substring(0, mark + 1).lines().count();
    return DynamicTest.dynamicTest(
        message,
        () ->
            assertThatThrownBy(() -> GraphText.parse(text))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith("graph:" + line + ":")
                .hasMessageContaining(message));
  }

  @Test
  void thePipelineNamesThePassThatBrokeAGraph() {
    Graph graph = TestFiles.graphOf("static int f(int x) { return x; }");
    Pipeline.Pass dropResult =
        new Pipeline.Pass(
            "drop the result",
            before -> {
              GraphEditor editor = new GraphEditor(before);
              editor.set(before.nodes(Opcode.RETURN).get(0).withInputs(Ints.EMPTY));
              return editor.build();
            });
    assertThatThrownBy(() -> Pipeline.run(graph, List.of(dropResult)))
        .hasMessageContainingAll("'drop the result' broke", "needs 1 inputs");
  }
}

package passbook.graph;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import passbook.TestFiles;
import passbook.experiment.Pipeline;
import passbook.source.PassbookException;
import passbook.verify.GraphFault;
import passbook.verify.GraphVerifier;

/** A slip in a pass gets a message, and neither a hang nor a bare exception. */
class GraphEditorTest {
  private static final Graph GRAPH =
      TestFiles.graphOf("static int f(Box box, int x, int y) { box.a = 1; return x + y; }");

  private final GraphEditor editor = new GraphEditor(GRAPH);
  private final Node sum = GRAPH.nodes(Opcode.ADD).get(0);

  @Test
  void aNodeCannotStandForItself() {
    assertThatThrownBy(() -> editor.replace(sum.id(), sum.id()))
        .hasMessageContaining("stands for it");
    editor.replace(sum.input(0), sum.input(1));
    assertThatThrownBy(() -> editor.replace(sum.input(1), sum.input(0)))
        .hasMessageContaining("stands for it");
  }

  @Test
  void aRemovedValueThatIsStillUsedIsNamed() {
    editor.remove(sum.id());
    assertThatThrownBy(editor::build)
        .hasMessageContaining("needs " + sum.name() + ", which has been removed");
  }

  @Test
  void theVerifierFindsAGapInTheControlChain() {
    Node write = GRAPH.nodes(Opcode.WRITE).get(0);
    editor.remove(write.id());
    assertThat(GraphVerifier.verify(editor.build()).map(GraphFault::problem))
        .contains("needs " + write.name() + ", which does not exist");
  }

  @Test
  void anOperationNeedsItsDetail() {
    assertThatThrownBy(() -> Op.of(Opcode.IF))
        .isInstanceOf(PassbookException.class)
        .hasMessageContaining("Opcode.IF");
  }

  @Test
  void aPassMustGiveAGraph() {
    assertThatThrownBy(() -> Pipeline.run(GRAPH, List.of(new Pipeline.Pass("mine", graph -> null))))
        .hasMessageContaining("'mine' gave null");
  }
}

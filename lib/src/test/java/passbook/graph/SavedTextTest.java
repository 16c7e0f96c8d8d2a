package passbook.graph;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import passbook.experiment.GraphText;
import passbook.experiment.Runs;
import passbook.lir.Allocation;
import passbook.lir.Lir;
import passbook.lir.Machine;
import passbook.source.SourceText;
import passbook.verify.SymbolicVerifier;

/** Text that a release could read or print opens in every later one. The samples never change. */
class SavedTextTest {
  /** Each sample names its own machine, which is not this one. */
  private static final Machine OTHER_MACHINE = Machine.generic(3);

  private static SourceText saved(String name) {
    return SourceText.read(Path.of("src/test/resources/saved/v1", name));
  }

  private static List<Graph> graphs(String form) {
    GraphText text = GraphText.parse(saved("every-operation." + form + ".graph"), Program.NONE);
    return text.methods().stream().map(method -> text.graph(method).orElseThrow()).toList();
  }

  @ParameterizedTest
  @ValueSource(strings = {"written", "printed"})
  void graphsOpenWhole(String form) {
    assertThat(String.join("\n", graphs(form).stream().map(Graph::toString).toList()))
        .isEqualTo(saved("every-operation.printed.graph").text());
  }

  @Test
  void theSamplesHoldEveryOperation() {
    Stream<Opcode> used =
        graphs("printed").stream().flatMap(graph -> graph.nodes().stream()).map(Node::code);
    assertThat(used).containsOnly(Opcode.values());
  }

  @ParameterizedTest
  @ValueSource(strings = {"written", "printed"})
  void lirOpensWhole(String form) {
    assertThat(Lir.parse(saved("every-constraint." + form + ".lir"), OTHER_MACHINE))
        .hasToString(saved("every-constraint.printed.lir").text());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"every-move.written", "every-move.printed", "risc-v.written", "risc-v.printed"})
  void allocationsOpenWholeAndStayValid(String name) {
    Allocation allocation = Allocation.parse(saved(name + ".allocation"), OTHER_MACHINE);
    assertThat(allocation)
        .hasToString(saved(name.replace("written", "printed") + ".allocation").text());
    assertThat(SymbolicVerifier.verify(allocation).findings()).isEmpty();
  }

  @Test
  void aSavedAllocationKeepsItsMeaning() {
    Allocation allocation = Allocation.parse(saved("every-move.printed.allocation"), OTHER_MACHINE);
    assertThat(Runs.run(allocation, 4).value()).isEqualTo(40);
  }
}

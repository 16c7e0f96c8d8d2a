package passbook.experiment;

import java.util.Optional;
import passbook.frontend.jvm.JavaProgram;
import passbook.graph.Graph;
import passbook.graph.Opcode;
import passbook.graph.RefusedException;

/** Gives a graph frame states. Only bytecode knows the live locals, so it is translated again. */
final class FrameStates {
  private FrameStates() {}

  static Graph attach(Graph graph) {
    if (!graph.nodes(Opcode.FRAME_STATE).isEmpty()
        || graph.nodes().stream().allMatch(node -> node.op().kills().isEmpty())) {
      return graph;
    } else if (graph.program() instanceof JavaProgram program
        && program.graph(graph.method()).equals(Optional.of(graph))) {
      return program.withFrameStates().graph(graph.method()).orElseThrow();
    }
    throw new RefusedException(
        graph.method(),
        "frame states come from bytecode, and this graph was built, edited or scheduled since;"
            + " start from graph(name, FRAME_STATES)");
  }
}

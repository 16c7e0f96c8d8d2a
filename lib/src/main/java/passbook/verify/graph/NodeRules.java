package passbook.verify.graph;

import static passbook.graph.Node.NONE;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import passbook.graph.Graph;
import passbook.graph.Kind;
import passbook.graph.Node;
import passbook.graph.Opcode;
import passbook.graph.analysis.OpShapes;

/** The graph verifier's rules about one node and its direct neighbours. */
public final class NodeRules {
  private final Graph graph;
  private final List<Kind> parameters;
  private final Kind result;

  public NodeRules(Graph graph) {
    this.graph = graph;
    this.parameters = graph.method().parameterKinds();
    this.result = graph.method().resultKind();
  }

  public void check(Node node) {
    if (node.is(Opcode.START) != (node.id() == 0) || !graph.has(0)) {
      throw new Broken(node, "breaks the rule that the start, and only the start, is n0");
    }
    checkControl(node);
    checkInputs(node);
    checkOperation(node);
    if (node.is(Opcode.READ) != (node.memory() != NONE)) {
      throw new Broken(
          node, node.is(Opcode.READ) ? "needs a memory input" : "takes no memory input");
    } else if (node.memory() != NONE) {
      checkStandsForKill(node, node.memory());
    }
    boolean mayHaveGuard = node.code().isFloating() || node.is(Opcode.LOAD);
    if (node.guard() != NONE && !(mayHaveGuard && target(node, node.guard()).code().isFixed())) {
      throw new Broken(
          node, "cannot have that guard: a guard is fixed, and holds a floating node or a load");
    }
    if (node.state() != NONE
        && !(node.code().isFixed()
            && !node.code().beginsBlock()
            && target(node, node.state()).is(Opcode.FRAME_STATE))) {
      throw new Broken(
          node, "cannot have that state: a state is a frame-state, and hangs on a side effect");
    }
  }

  private Node target(Node user, int id) {
    if (!graph.has(id)) {
      throw new Broken(user, "needs n" + id + ", which does not exist");
    }
    return graph.node(id);
  }

  private void checkControl(Node node) {
    int wanted = node.code().isFloating() || node.is(Opcode.START) ? 0 : 1;
    if (node.is(Opcode.MERGE) ? node.control().isEmpty() : node.control().size() != wanted) {
      throw new Broken(
          node,
          wanted == 0 ? "takes no control edge" : "needs a control edge; only a merge has several");
    }
    for (int id : node.control()) {
      Node control = target(node, id);
      boolean fits =
          switch (node.code()) {
            case PARAMETER -> control.is(Opcode.START);
            case PHI, MEMORY_PHI -> control.is(Opcode.MERGE);
            case MEMORY_PROXY -> control.is(Opcode.ARM) || control.is(Opcode.CATCH);
            default -> control.code().isFixed();
          };
      if (!fits) {
        throw new Broken(node, "cannot take its control from " + control);
      }
    }
  }

  private void checkInputs(Node node) {
    List<Kind> kinds = inputKinds(node);
    if (node.inputs().size() != kinds.size()) {
      throw new Broken(node, "needs " + kinds.size() + " inputs, and has " + node.inputs().size());
    }
    for (int index = 0; index < kinds.size(); index++) {
      Node input = target(node, node.input(index));
      if (node.is(Opcode.MEMORY_PHI) || node.is(Opcode.MEMORY_PROXY)) {
        checkStandsForKill(node, input.id());
      } else if (input.kind() == Kind.VOID) {
        throw new Broken(node, "uses " + input + ", which has no value");
      } else if (input.kind() != kinds.get(index) && !node.is(Opcode.FRAME_STATE)) {
        throw new Broken(
            node,
            "needs an input of kind "
                + kinds.get(index)
                + ", but "
                + input
                + " is "
                + input.kind());
      }
    }
  }

  private List<Kind> inputKinds(Node node) {
    return switch (node.code()) {
      case RETURN -> result == Kind.VOID ? List.of() : List.of(result);
      case PHI, MEMORY_PHI, MEMORY_PROXY ->
          Collections.nCopies(graph.node(node.control().get(0)).control().size(), node.kind());
      case FRAME_STATE -> Collections.nCopies(node.inputs().size(), Kind.VOID);
      default -> OpShapes.inputKinds(node.op(), node.inputs().size()).orElseThrow();
    };
  }

  private void checkOperation(Node node) {
    Optional<String> flaw = OpShapes.flaw(node.op(), node.inputs().size());
    if (flaw.isPresent()) {
      throw new Broken(node, flaw.get());
    }
    if (node.is(Opcode.PARAMETER)) {
      int index = node.op().index();
      if (index < 0 || index >= parameters.size() || parameters.get(index) != node.kind()) {
        throw new Broken(node, "does not match the method's parameters " + parameters);
      }
    }
  }

  private void checkStandsForKill(Node user, int id) {
    Node memory = target(user, id);
    boolean fits =
        switch (memory.code()) {
          case START -> true;
          case MEMORY_PHI, MEMORY_PROXY -> memory.location().equals(user.location());
          case CATCH ->
              memory.control().size() == 1
                  && graph.has(memory.control().get(0))
                  && graph.kills(memory, user.location());
          default -> graph.kills(memory, user.location());
        };
    if (!fits) {
      throw new Broken(
          user, "takes its memory from " + memory + ", which does not kill " + user.location());
    }
  }
}

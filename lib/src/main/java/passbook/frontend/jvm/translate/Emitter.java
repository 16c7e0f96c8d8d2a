package passbook.frontend.jvm.translate;

import static passbook.graph.Node.NONE;

import java.lang.constant.ConstantDesc;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import passbook.cfg.Ints;
import passbook.frontend.jvm.UnreadableCode;
import passbook.graph.Detail;
import passbook.graph.GraphEditor;
import passbook.graph.Kind;
import passbook.graph.Node;
import passbook.graph.Op;
import passbook.graph.Opcode;
import passbook.graph.Origin;
import passbook.graph.Place;
import passbook.graph.analysis.Nullness;
import passbook.graph.analysis.OpShapes;

/**
 * Appends nodes at the point that translation has reached, and gives them their exception edges.
 */
final class Emitter {
  /** Takes control away to a block, with the frame that it has there. */
  interface Edges {
    void add(CodeBlock target, int control, NodeFrame frame);
  }

  private final GraphEditor graph;
  private final Edges edges;
  private final Supplier<Optional<Ints>> liveValues;
  private NodeFrame frame;
  private int control;
  private @Nullable CodeBlock onException;
  private Origin origin = Origin.UNKNOWN;

  /**
   * Starts at the graph's start node.
   *
   * @param liveValues the inputs of a frame state at this point, if frame states are wanted
   */
  Emitter(GraphEditor graph, NodeFrame frame, Edges edges, Supplier<Optional<Ints>> liveValues) {
    this.graph = graph;
    this.frame = frame;
    this.edges = edges;
    this.liveValues = liveValues;
  }

  void enter(CodeBlock block, int entryControl, NodeFrame entryFrame) {
    control = entryControl;
    frame = entryFrame;
    onException = block.onException;
  }

  void atLine(int line) {
    if (line != origin.line()) {
      origin = new Origin(line, "");
    }
  }

  NodeFrame frame() {
    return frame;
  }

  Node node(int id) {
    return graph.node(id);
  }

  int constant(@Nullable ConstantDesc value) {
    return floating(Op.constant(value), Ints.EMPTY);
  }

  int floating(Op op, Ints inputs) {
    return graph.add(op, inputs, Ints.EMPTY, origin);
  }

  /** Makes a node wait for a check, and returns the node. */
  int guarded(int id, int guard) {
    graph.set(graph.node(id).withGuard(guard));
    return id;
  }

  /** Nothing kills a length, so its read floats from the first. */
  int length(int array, int guard) {
    int read = floating(Op.access(Opcode.READ, Detail.Access.plain(Place.LENGTH)), Ints.of(array));
    graph.set(graph.node(read).withMemory(0).withGuard(guard));
    return read;
  }

  int fixed(Op op, Ints inputs) {
    int state = NONE;
    if (!op.kills().isEmpty()) {
      state =
          liveValues.get().map(values -> floating(Op.of(Opcode.FRAME_STATE), values)).orElse(NONE);
    }
    int id = graph.add(op, inputs, Ints.of(control), origin);
    if (state != NONE) {
      graph.set(graph.node(id).withState(state));
    }
    control = id;
    if (op.code().canThrow() && onException != null) {
      control = graph.add(Op.arm(0), Ints.EMPTY, Ints.of(id), origin);
      int caught = graph.add(Op.of(Opcode.CATCH, Kind.REF), Ints.EMPTY, Ints.of(id), origin);
      edges.add(onException, caught, holdingOnly(Kind.REF, caught));
    }
    return id;
  }

  /** Checks a reference unless that is plainly needless, and returns the guard or NONE. */
  int nullCheck(int object) {
    // Under a handler the blocks are already linked for it, so the check stays for now.
    if (onException == null && Nullness.isNeverNull(graph.node(object), graph.method())) {
      return NONE;
    }
    return fixed(Op.of(Opcode.NULL_CHECK), Ints.of(object));
  }

  void throwException(int exception) {
    if (onException == null) {
      fixed(Op.of(Opcode.THROW), Ints.of(exception));
    } else {
      edges.add(onException, control, holdingOnly(Kind.REF, exception));
    }
  }

  void jump(CodeBlock target) {
    edges.add(target, control, frame);
  }

  /** Jumps with nothing on the stack but one value, or with nothing at all for VOID. */
  void jumpWith(CodeBlock target, Kind kind, int value) {
    edges.add(target, control, holdingOnly(kind, value));
  }

  void branch(Op op, Ints inputs, List<CodeBlock> targets) {
    if (targets.size() != OpShapes.armCount(op)) {
      throw UnreadableCode.invalid("it runs off the end of its code");
    }
    int branch = fixed(op, inputs);
    for (int index = 0; index < targets.size(); index++) {
      int arm = graph.add(Op.arm(index), Ints.EMPTY, Ints.of(branch), origin);
      edges.add(targets.get(index), arm, frame.copy());
    }
  }

  private NodeFrame holdingOnly(Kind kind, int value) {
    NodeFrame leaving = frame.copy();
    leaving.clearStack();
    leaving.push(kind, value);
    return leaving;
  }

  /** Names a value after the first variable that holds it. */
  void name(int id, String variable) {
    Node node = graph.node(id);
    if (!variable.isEmpty() && node.origin().variable().isEmpty() && !node.is(Opcode.CONSTANT)) {
      graph.set(node.withOrigin(new Origin(node.origin().line(), variable)));
    }
  }
}

package passbook.opt;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import passbook.graph.Detail;
import passbook.graph.Element;
import passbook.graph.Graph;
import passbook.graph.GraphEditor;
import passbook.graph.Kind;
import passbook.graph.Location;
import passbook.graph.Method;
import passbook.graph.Node;
import passbook.graph.Op;
import passbook.graph.Opcode;
import passbook.graph.ValueType;
import passbook.graph.analysis.ValueTypes;

/**
 * Has each {@code System.arraycopy} kill only the elements of its arrays' kind. One known array
 * type is enough, since a copy between two kinds throws before it writes.
 *
 * <p>Requires a verified graph, and leaves one alone whose reads already float.
 */
public final class ArrayCopies {
  private static final Method ARRAYCOPY =
      new Method(
          "java/lang/System", "arraycopy", "(Ljava/lang/Object;ILjava/lang/Object;II)V", true);
  private static final int SOURCE = 0;
  private static final int DESTINATION = 2;

  private ArrayCopies() {}

  public static Graph run(Graph graph) {
    List<Node> narrowed = new ArrayList<>();
    for (Node call : graph.nodes(Opcode.CALL)) {
      if (call.op().callee().equals(ARRAYCOPY) && call.op().kills().contains(Location.ANY)) {
        elementOf(graph, call.input(DESTINATION))
            .or(() -> elementOf(graph, call.input(SOURCE)))
            .ifPresent(element -> narrowed.add(call.withOp(killingOnly(element))));
      }
    }
    if (narrowed.isEmpty() || graph.readsFloat()) {
      return graph;
    }
    GraphEditor editor = new GraphEditor(graph);
    narrowed.forEach(editor::set);
    return editor.build();
  }

  private static Optional<Element> elementOf(Graph graph, int array) {
    ValueType type = ValueTypes.of(graph, array);
    return type.isArray() ? Optional.of(Element.ofArray(type.descriptor())) : Optional.empty();
  }

  private static Op killingOnly(Element element) {
    return new Op(
        Opcode.CALL,
        Kind.VOID,
        new Detail.Call(Detail.Dispatch.STATIC, ARRAYCOPY, List.of(element)));
  }
}

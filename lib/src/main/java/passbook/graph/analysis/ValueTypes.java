package passbook.graph.analysis;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import passbook.graph.Detail;
import passbook.graph.Element;
import passbook.graph.Field;
import passbook.graph.Graph;
import passbook.graph.Node;
import passbook.graph.Opcode;
import passbook.graph.ValueType;
import passbook.source.Internal;

/** Finds the type of a reference from the declarations that it comes from. */
@Internal
public final class ValueTypes {
  /** A value of which the one asked about is an element, so many dimensions down. */
  private record Source(int node, int dimensions) {}

  private ValueTypes() {}

  /** A phi has a type if all that flows into it, null aside, has the same. */
  public static ValueType of(Graph graph, int value) {
    Map<Integer, Integer> seen = new HashMap<>();
    Deque<Source> pending = new ArrayDeque<>(List.of(new Source(value, 0)));
    Set<String> descriptors = new HashSet<>();
    boolean exact = true;
    while (!pending.isEmpty()) {
      Source source = pending.pop();
      Node node = graph.node(source.node());
      int dimensions = source.dimensions();
      Integer earlier = seen.putIfAbsent(node.id(), dimensions);
      if (earlier != null) {
        if (earlier != dimensions) {
          return ValueType.UNKNOWN;
        }
      } else if (node.is(Opcode.PHI)) {
        node.inputs().forEach(input -> pending.push(new Source(input, dimensions)));
      } else if (node.op().detail() instanceof Detail.Access access
          && access.place() == Element.REF) {
        pending.push(new Source(node.input(0), dimensions + 1));
      } else if (!Nullness.isNull(node)) {
        String declared = declaredType(graph, node);
        if (!declared.startsWith("[".repeat(dimensions))) {
          return ValueType.UNKNOWN;
        }
        descriptors.add(declared.substring(dimensions));
        exact &= node.is(Opcode.NEW);
      }
    }
    return descriptors.size() == 1
        ? new ValueType(descriptors.iterator().next(), exact)
        : ValueType.UNKNOWN;
  }

  private static String declaredType(Graph graph, Node node) {
    Detail detail = node.op().detail();
    if (detail instanceof Detail.Access access && access.place() instanceof Field field) {
      return field.descriptor();
    } else if (detail instanceof Detail.StaticFinal constant) {
      return constant.field().descriptor();
    } else if (detail instanceof Detail.Constant constant && constant.value() instanceof String) {
      return "Ljava/lang/String;";
    }
    return switch (node.code()) {
      case NEW, NEW_ARRAY, CAST -> node.op().type();
      case PARAMETER -> graph.method().parameterTypes().get(node.op().index());
      case CALL -> node.op().callee().resultType();
      default -> ValueType.UNKNOWN.descriptor();
    };
  }
}

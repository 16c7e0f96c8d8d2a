package passbook.graph.text;

import static java.util.stream.Collectors.joining;

import passbook.cfg.Ints;
import passbook.graph.Graph;
import passbook.graph.Node;
import passbook.graph.Origin;
import passbook.source.Lexer;

/** Writes a graph's text form, one node a line. */
public final class GraphPrinter {

  private GraphPrinter() {}

  public static String print(Graph graph) {
    boolean isNew = graph.nodes().stream().map(Node::op).anyMatch(FormatVersion::needsSecond);
    StringBuilder text = new StringBuilder("graph " + FormatVersion.name(isNew) + " ");
    text.append(OpPrinter.method(graph.method())).append('\n');
    for (Node node : graph.nodes()) {
      text.append("  ").append(node.name()).append(" = ").append(OpPrinter.print(node.op()));
      text.append(edges(node));
      Origin origin = node.origin();
      if (origin.line() != 0) {
        text.append(" line ").append(origin.line());
      }
      if (!origin.variable().isEmpty()) {
        text.append(" as ").append(Lexer.quoteIfNeeded(origin.variable()));
      }
      text.append('\n');
    }
    return text.toString();
  }

  private static String edges(Node node) {
    String control = (node.code().isPinned() ? " at " : " after ") + names(node.control());
    return inputs(node) + (node.control().isEmpty() ? "" : control) + dependencies(node);
  }

  static String inputs(Node node) {
    return node.inputs().isEmpty() ? "" : " (" + names(node.inputs()) + ")";
  }

  static String dependencies(Node node) {
    return edge("memory", node.memory())
        + edge("guard", node.guard())
        + edge("state", node.state());
  }

  private static String edge(String label, int target) {
    return target == Node.NONE ? "" : " " + label + " " + Node.name(target);
  }

  private static String names(Ints ids) {
    return ids.stream().mapToObj(Node::name).collect(joining(", "));
  }
}

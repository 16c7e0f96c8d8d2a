package passbook.graph.text;

import static java.util.stream.Collectors.joining;

import java.util.List;
import passbook.graph.Graph;
import passbook.graph.Node;
import passbook.graph.Opcode;
import passbook.source.PassbookException;

/** Finds a node by the way that a student would name it: {@code n5}, {@code x} or {@code box.a}. */
public final class NodeQuery {
  private static final int MAX_LISTED = 12;

  private final Graph graph;
  private final List<Node> candidates;
  private final String sort;

  /** Searches some nodes, which messages call by their sort, as in "floating read". */
  public NodeQuery(Graph graph, List<Node> candidates, String sort) {
    this.graph = graph;
    this.candidates = candidates;
    this.sort = sort;
  }

  /** Every candidate that a name fits. */
  public List<Node> matches(String text) {
    // A pasted declaration starts with its type, which the graph does not keep.
    String wanted =
        squeezed(text.replaceFirst("^\\s*[\\w$.<>,\\[\\]]+\\s+([\\w$]+\\s*=[^=])", "$1"));
    String id = wanted.matches("\\d+") ? "n" + wanted : wanted;
    List<Node> found = candidates.stream().filter(node -> node.name().equals(id)).toList();
    return found.isEmpty()
        ? candidates.stream().filter(node -> spellings(node).contains(wanted)).toList()
        : found;
  }

  public Node find(String text) {
    List<Node> found = matches(text);
    if (found.isEmpty()) {
      throw missing("'" + text + "'");
    } else if (found.size() > 1) {
      throw new PassbookException(
          "'" + text + "' fits more than one " + sort + "; name one by its id: " + list(found));
    }
    return found.get(0);
  }

  /** The node that has the same id and is of the same thing, though it may have floated since. */
  public Node find(Node node) {
    return candidates.stream()
        .filter(own -> own.id() == node.id() && own.op().detail().equals(node.op().detail()))
        .findFirst()
        .orElseThrow(() -> missing(node.toString()));
  }

  /** The whole statement, or either side of its assignment; with its line or without. */
  private List<String> spellings(Node node) {
    String statement = graph.describe(node);
    String[] sides = statement.split(" = ", 2);
    String source = node.is(Opcode.WRITE) ? sides[0] : sides[sides.length - 1];
    return List.of(
        squeezed(statement),
        squeezed(sides[0]),
        squeezed(source),
        squeezed(graph.describeWithLine(node)));
  }

  private static String squeezed(String text) {
    return text.replaceAll("[\\s;]", "");
  }

  private PassbookException missing(String what) {
    String others = candidates.isEmpty() ? "it has none" : "it has " + list(candidates);
    return new PassbookException(graph.method() + " has no " + sort + " " + what + "; " + others);
  }

  private String list(List<Node> nodes) {
    return nodes.stream()
        .limit(MAX_LISTED)
        .map(node -> node.name() + " " + graph.describeWithLine(node))
        .collect(joining(", ", "", nodes.size() > MAX_LISTED ? ", ..." : ""));
  }
}

package passbook.graph.rewrite;

import java.util.List;
import passbook.graph.Detail;
import passbook.graph.Graph;
import passbook.graph.GraphEditor;
import passbook.graph.Location;
import passbook.graph.Node;
import passbook.graph.Op;
import passbook.graph.Opcode;
import passbook.graph.text.NodeQuery;
import passbook.source.Internal;
import passbook.source.PassbookException;

/**
 * The edits of a {@link Graph}. A read that floats has lost its place among the kills, so an edit
 * that could change its last kill is refused.
 */
@Internal
public final class GraphEdits {
  private final Graph graph;

  public GraphEdits(Graph graph) {
    this.graph = graph;
  }

  public NodeQuery accesses() {
    List<Node> nodes = graph.nodes().stream().filter(GraphEdits::touchesMemory).toList();
    return new NodeQuery(graph, nodes, "read, write, CAS or call");
  }

  public NodeQuery writes() {
    return new NodeQuery(graph, graph.nodes(Opcode.WRITE), "write");
  }

  private static boolean touchesMemory(Node node) {
    Detail detail = node.op().detail();
    return detail instanceof Detail.Access
        || detail instanceof Detail.Swap
        || detail instanceof Detail.Call;
  }

  public Graph withLocation(Node node, Location location) {
    Node changed =
        node.withOp(new Op(node.code(), node.kind(), relocated(node.op().detail(), location)));
    if (node.is(Opcode.READ) && location == Location.FINAL) {
      changed = changed.withMemory(graph.start().id());
    } else if (node.is(Opcode.READ) && !location.equals(node.location())) {
      throw alreadyFloats(node);
    }
    for (Node read : graph.nodes(Opcode.READ)) {
      if (kills(node, read) != kills(changed, read)) {
        throw alreadyFloats(read);
      }
    }
    GraphEditor editor = new GraphEditor(graph);
    editor.set(changed);
    return editor.build();
  }

  private static boolean kills(Node node, Node read) {
    return node.op().kills().stream().anyMatch(killed -> Location.overlap(killed, read.location()));
  }

  private static Detail relocated(Detail detail, Location location) {
    if (detail instanceof Detail.Access access) {
      return new Detail.Access(access.place(), location, access.order());
    } else if (detail instanceof Detail.Swap swap) {
      return swap.writing(location, swap.fence());
    }
    Detail.Call call = (Detail.Call) detail;
    return new Detail.Call(call.dispatch(), call.method(), List.of(location));
  }

  public Graph withoutWrite(Node write) {
    for (Node node : graph.nodes()) {
      if (node.memory() == write.id() || node.inputs().indexOf(write.id()) >= 0) {
        throw alreadyFloats(
            graph.nodes(Opcode.READ).stream()
                .filter(read -> kills(write, read))
                .findFirst()
                .orElse(node));
      }
    }
    GraphEditor editor = new GraphEditor(graph);
    editor.unlink(write.id());
    return editor.build();
  }

  private PassbookException alreadyFloats(Node read) {
    return new PassbookException(
        (read.name() + " " + graph.describeWithLine(read))
            + " already floats, and this edit could change its last kill. Edit the graph as"
            + " graph(...) or the builder gave it, and schedule that; in text, write 'load' for 'read'");
  }
}

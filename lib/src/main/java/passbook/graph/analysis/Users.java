package passbook.graph.analysis;

import java.util.List;
import org.jspecify.annotations.Nullable;
import passbook.cfg.IntList;
import passbook.graph.Graph;
import passbook.graph.Node;

/** A graph's edges, turned round: from each node to those that need it. */
public final class Users {
  private final Graph graph;
  private final @Nullable IntList[] users;
  private final @Nullable IntList[] followers;

  public Users(Graph graph) {
    this.graph = graph;
    this.users = new IntList[graph.idLimit()];
    this.followers = new IntList[graph.idLimit()];
    for (Node node : graph.nodes()) {
      node.forEachDependency(needed -> note(users, needed, node));
      for (int control : node.control()) {
        note(node.code().isPinned() ? users : followers, control, node);
      }
    }
  }

  private static void note(@Nullable IntList[] lists, int needed, Node user) {
    IntList list = lists[needed];
    if (list == null) {
      list = new IntList(2);
      lists[needed] = list;
    }
    if (list.isEmpty() || list.last() != user.id()) {
      list.add(user.id());
    }
  }

  /**
   * The nodes that have it as an input, memory input, guard or state, or are pinned to it. Each
   * comes once, by rising id.
   */
  public List<Node> of(Node node) {
    return nodes(users, node);
  }

  /** The fixed nodes that control can reach next: one, a branch's arms, or none. */
  public List<Node> after(Node node) {
    return nodes(followers, node);
  }

  private List<Node> nodes(@Nullable IntList[] lists, Node node) {
    IntList ids = lists[graph.node(node.id()).id()];
    return ids == null ? List.of() : ids.toInts().stream().mapToObj(graph::node).toList();
  }
}

package passbook.view.graph;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import passbook.graph.Graph;
import passbook.graph.Node;
import passbook.graph.Opcode;
import passbook.source.Interruption;
import passbook.view.draw.Labels;

/**
 * Tells which nodes of several graphs stand for the same thing. A node keeps its id from pass to
 * pass, but the ids of new nodes depend on the options, and an edit of the source shifts them all.
 * So nodes are paired by ever looser likenesses, in the order of their ids.
 */
public final class NodeIdentities {
  private record Member(Graph graph, Node node) {
    /** A load is the read that it becomes. */
    Opcode code() {
      return Labels.isRead(node) ? Opcode.READ : node.code();
    }

    String wording() {
      return code() + " " + withoutIds(graph.describe(node));
    }
  }

  private static final List<Function<Member, Object>> LIKENESSES =
      List.of(
          member -> List.of(member.node().id(), member.node().op(), member.node().origin()),
          member -> List.of(member.wording(), member.node().origin()),
          member -> List.of(member.node().op(), member.node().origin()),
          Member::wording,
          member -> List.of(member.node().id(), member.code(), member.node().origin().line()));

  /** The first node of each identity. */
  private final List<Member> founders = new ArrayList<>();

  private final List<Map<Integer, Integer>> identities = new ArrayList<>();

  public NodeIdentities(List<Graph> graphs) {
    graphs.forEach(graph -> identities.add(identify(graph)));
  }

  /** A number that a node of one graph shares with its counterparts in the others. */
  public int of(int graphIndex, Node node) {
    return requireNonNull(identities.get(graphIndex).get(node.id()));
  }

  static String withoutIds(String text) {
    return text.replaceAll("\\bn\\d+\\b", "n");
  }

  private Map<Integer, Integer> identify(Graph graph) {
    Map<Integer, Integer> found = new HashMap<>();
    for (Function<Member, Object> likeness : LIKENESSES) {
      pair(graph, likeness, found);
    }
    for (Node node : graph.nodes()) {
      if (found.putIfAbsent(node.id(), founders.size()) == null) {
        founders.add(new Member(graph, node));
      }
    }
    return found;
  }

  private void pair(Graph graph, Function<Member, Object> likeness, Map<Integer, Integer> found) {
    Set<Integer> taken = new HashSet<>(found.values());
    Map<Object, Deque<Integer>> free = new HashMap<>();
    for (int identity = 0; identity < founders.size(); identity++) {
      if (!taken.contains(identity)) {
        free.computeIfAbsent(likeness.apply(founders.get(identity)), key -> new ArrayDeque<>())
            .add(identity);
      }
    }
    for (Node node : graph.nodes()) {
      Interruption.poll();
      if (!free.isEmpty() && !found.containsKey(node.id())) {
        Deque<Integer> alike = free.get(likeness.apply(new Member(graph, node)));
        if (alike != null && !alike.isEmpty()) {
          found.put(node.id(), alike.remove());
        }
      }
    }
  }
}

package passbook.view.graph;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import passbook.graph.Blocks;
import passbook.graph.Graph;
import passbook.graph.Node;
import passbook.graph.Opcode;
import passbook.graph.Schedule;
import passbook.source.Spelling;
import passbook.view.draw.Labels;

/** What one pass did to each node. A node keeps its id from pass to pass. */
public final class GraphChanges {
  /** What can happen to a node. */
  public enum Change {
    ADDED,
    REMOVED,
    MOVED,
    CHANGED;

    @Override
    public String toString() {
      return Spelling.of(this);
    }
  }

  /**
   * A node that a pass touched.
   *
   * @param remark what happened, as in {@code moved from B0}
   */
  public record Entry(Node node, Change change, String remark) {}

  private final Map<Integer, Entry> present = new LinkedHashMap<>();
  private final List<Entry> removed = new ArrayList<>();

  private GraphChanges() {}

  public static GraphChanges between(Blocks before, Blocks after) {
    GraphChanges changes = new GraphChanges();
    List<Node> states = after.graph().nodes(Opcode.FRAME_STATE);
    if (!states.isEmpty() && before.graph().nodes(Opcode.FRAME_STATE).isEmpty()) {
      // Frame states come from translating the bytecode again, which gives every node a new id.
      states.forEach(state -> changes.note(state, Change.ADDED, "added"));
      return changes;
    }
    for (Node old : before.graph().nodes()) {
      if (!isKept(old, after.graph())) {
        changes.removed.add(new Entry(old, Change.REMOVED, "removed" + from(before, old)));
      }
    }
    for (Node node : after.graph().nodes()) {
      if (!before.graph().has(node.id())
          || !isKept(before.graph().node(node.id()), after.graph())) {
        changes.note(node, Change.ADDED, "added");
        continue;
      }
      Node old = before.graph().node(node.id());
      if (beginOf(before, old) != beginOf(after, node)) {
        changes.note(node, Change.MOVED, "moved" + from(before, old));
      } else if (!old.op().equals(node.op())) {
        changes.note(node, Change.CHANGED, "changed operation");
      } else if (!old.withControl(node.control()).withOrigin(node.origin()).equals(node)) {
        changes.note(node, Change.CHANGED, "changed inputs");
      }
    }
    return changes;
  }

  /** Scheduling moves each live floating node into a block, and drops the dead ones. */
  public static GraphChanges of(Schedule schedule) {
    GraphChanges changes = new GraphChanges();
    for (Node node : schedule.graph().nodes()) {
      if (schedule.blockOf(node) == Node.NONE) {
        changes.removed.add(new Entry(node, Change.REMOVED, "removed"));
      } else if (node.code().isFloating()) {
        changes.note(node, Change.MOVED, "moved here");
      }
    }
    return changes;
  }

  private static boolean isKept(Node old, Graph after) {
    if (!after.has(old.id())) {
      return false;
    }
    Node node = after.node(old.id());
    return node.is(old.code())
        || (Labels.isRead(old) && Labels.isRead(node))
        || node.origin().equals(old.origin());
  }

  /** Blocks are renumbered as others come and go, so a block is known by its begin node. */
  private static int beginOf(Blocks blocks, Node node) {
    return node.code().isFloating() ? Node.NONE : blocks.begin(blocks.blockOf(node)).id();
  }

  private static String from(Blocks blocks, Node node) {
    return node.code().isFloating() ? "" : " from " + Blocks.name(blocks.blockOf(node));
  }

  private void note(Node node, Change change, String remark) {
    present.put(node.id(), new Entry(node, change, remark));
  }

  /** What happened to a node that is still there. */
  public Optional<Entry> find(Node node) {
    return Optional.ofNullable(present.get(node.id()));
  }

  public List<Entry> removed() {
    return List.copyOf(removed);
  }

  public List<Entry> all() {
    return Stream.concat(present.values().stream(), removed.stream()).toList();
  }

  /** As in {@code 1 node added, 2 nodes moved}; empty if nothing happened. */
  public String summary() {
    List<Entry> all = all();
    List<String> parts = new ArrayList<>();
    for (Change change : Change.values()) {
      long count = all.stream().filter(entry -> entry.change() == change).count();
      if (count > 0) {
        parts.add(Labels.count(count, "node") + " " + change);
      }
    }
    return String.join(", ", parts);
  }
}

package passbook.schedule;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import passbook.cfg.Dominators;
import passbook.graph.Graph;
import passbook.graph.Node;
import passbook.graph.ReadDecision;
import passbook.graph.Schedule;

/** Moves one read of a schedule, with those floating nodes that have to follow it. */
final class ReadMove {
  private final Schedule before;
  private final Graph graph;
  private final Dominators dominators;
  private final ChosenBlocks chosen;

  ReadMove(Schedule before) {
    this.before = before;
    this.graph = before.graph();
    this.chosen = new ChosenBlocks(graph);
    this.dominators = chosen.blocks().dominators();
  }

  Schedule move(Node read, int block) {
    int[] wanted = sinkUsers(read, block);
    chosen.placeUsersFirst(
        node -> node.id() == read.id() ? block : riseToUses(node, wanted[node.id()]));
    Predicate<Node> hasMoved =
        node -> node.id() == read.id() || chosen.blockOf(node) != before.blockOf(node);
    List<ReadDecision> decisions = new ArrayList<>(chosen.decisions());
    for (int index = 0; index < decisions.size(); index++) {
      ReadDecision old = before.reads().get(index);
      if (!hasMoved.test(old.read())) {
        decisions.set(index, old);
      }
    }
    // Ordering the blocks again must not mend a read that an unsound mode left after its kill.
    return chosen.toSchedule(decisions, hasMoved.or(node -> !followsKill(node)), label());
  }

  private String label() {
    return before.label().endsWith(ChosenBlocks.LABEL)
        ? before.label()
        : before.label() + ", moved " + ChosenBlocks.LABEL;
  }

  /** Each node's block, once the read's floating users are no higher than the read. */
  private int[] sinkUsers(Node read, int block) {
    int[] wanted = new int[graph.idLimit()];
    BitSet moved = new BitSet();
    for (int id : chosen.order()) {
      Node node = graph.node(id);
      wanted[id] = id == read.id() ? block : before.blockOf(node);
      if (node.code().isFloating()) {
        node.forEachDependency(
            input -> {
              if (moved.get(input) && dominators.dominates(wanted[id], wanted[input])) {
                wanted[id] = wanted[input];
              }
            });
      }
      moved.set(id, wanted[id] != before.blockOf(node));
    }
    return wanted;
  }

  /** A node that has sunk stays with the read. Any other rises, if its own inputs allow. */
  private int riseToUses(Node node, int block) {
    int raised = dominators.common(block, chosen.needed(node));
    return block == before.blockOf(node) && dominators.dominates(chosen.earliest(node), raised)
        ? raised
        : block;
  }

  private boolean followsKill(Node read) {
    boolean killed = false;
    for (Node node : before.nodes(before.blockOf(read))) {
      if (node.id() == read.id()) {
        break;
      }
      killed = node.id() != read.memory() && (killed || graph.kills(node, read.location()));
    }
    return killed;
  }
}

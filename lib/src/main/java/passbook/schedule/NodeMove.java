package passbook.schedule;

import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import passbook.cfg.Dominators;
import passbook.graph.Graph;
import passbook.graph.Node;
import passbook.graph.ReadDecision;
import passbook.graph.Schedule;

/** Moves one floating node of a schedule, with those that have to follow it. */
final class NodeMove {
  private final Schedule before;
  private final Graph graph;
  private final Dominators dominators;
  private final ChosenBlocks chosen;

  NodeMove(Schedule before) {
    this.before = before;
    this.graph = before.graph();
    this.chosen = new ChosenBlocks(graph);
    this.dominators = chosen.blocks().dominators();
  }

  Schedule move(Node subject, int block) {
    int[] wanted = sinkUsers(subject, block);
    chosen.placeUsersFirst(
        node -> node.id() == subject.id() ? block : riseToUses(node, wanted[node.id()]));
    Predicate<Node> hasMoved =
        node -> node.id() == subject.id() || chosen.blockOf(node) != before.blockOf(node);
    List<ReadDecision> others = before.otherDecisions();
    return chosen.toSchedule(
        updated(before.reads(), chosen.decisions(), hasMoved),
        after -> updated(others, Hindsight.byHand(after), hasMoved),
        // Ordering the blocks again must not mend a read that an unsound mode left after its kill.
        hasMoved.or(node -> !followsKill(node)),
        label());
  }

  /** A node that stays keeps its reason. */
  private static List<ReadDecision> updated(
      List<ReadDecision> old, List<ReadDecision> byHand, Predicate<Node> hasMoved) {
    return IntStream.range(0, old.size())
        .mapToObj(index -> (hasMoved.test(old.get(index).read()) ? byHand : old).get(index))
        .toList();
  }

  private String label() {
    return before.label().endsWith(ChosenBlocks.LABEL)
        ? before.label()
        : before.label() + ", moved " + ChosenBlocks.LABEL;
  }

  /** Each node's block, once the subject's floating users are no higher than the subject. */
  private int[] sinkUsers(Node subject, int block) {
    int[] wanted = new int[graph.idLimit()];
    BitSet moved = new BitSet();
    for (int id : chosen.order()) {
      Node node = graph.node(id);
      wanted[id] = id == subject.id() ? block : before.blockOf(node);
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

  /** A node that has sunk stays with the subject. Any other rises, if its own inputs allow. */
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

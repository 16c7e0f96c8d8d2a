package passbook.schedule;

import static passbook.graph.Node.NONE;

import java.util.*;
import org.jspecify.annotations.Nullable;
import passbook.cfg.*;
import passbook.graph.*;
import passbook.graph.ReadDecision.Reason;
import passbook.graph.analysis.DependencyOrder;

/**
 * The decisions about the floating nodes that are not reads. No memory mode bears on those, so they
 * can be told from the finished schedule when someone asks, and a scheduler need not record them.
 */
final class Hindsight {
  private final Schedule schedule;
  private final Graph graph;
  private final Blocks blocks;
  private final Dominators dominators;

  // By id, as in Scheduler.
  private final int[] earliest;
  private final int[] latest;
  private final int[] needed;

  private Hindsight(Schedule schedule) {
    this.schedule = schedule;
    this.graph = schedule.graph();
    this.blocks = schedule.blocks();
    this.dominators = blocks.dominators();
    this.earliest = new int[graph.idLimit()];
    this.latest = IntList.filled(graph.idLimit(), NONE);
    this.needed = IntList.filled(graph.idLimit(), NONE);
  }

  /** The decisions of a strategy, by rising id. */
  static List<ReadDecision> decisions(Schedule schedule, Strategy strategy) {
    return new Hindsight(schedule).decide(strategy);
  }

  /** The same, where a person chose the blocks. */
  static List<ReadDecision> byHand(Schedule schedule) {
    return new Hindsight(schedule).decide(null);
  }

  private List<ReadDecision> decide(@Nullable Strategy strategy) {
    List<Node> floating = new ArrayList<>();
    for (int id : DependencyOrder.of(blocks)) {
      Node node = graph.node(id);
      if (node.code().isFloating()) {
        floating.add(node);
        node.forEachDependency(input -> earliest[id] = deeper(earliest[id], earliest[input]));
      } else {
        earliest[id] = blocks.after(node);
        noteUses(node, blocks.blockOf(node));
      }
    }
    List<ReadDecision> decisions = new ArrayList<>();
    Collections.reverse(floating);
    for (Node node : floating) {
      int id = node.id();
      if (node.is(Opcode.READ)) {
        noteUses(node, schedule.decisionOf(node).limit());
      } else {
        noteUses(node, latest[id]);
        int last = deeper(earliest[id], latest[id]);
        Reason reason = strategy == null ? Reason.BY_HAND : reasonFor(node, strategy);
        decisions.add(
            new ReadDecision(node, earliest[id], last, last, schedule.blockOf(node), reason, null));
      }
    }
    decisions.sort(Comparator.comparingInt(decision -> decision.read().id()));
    return decisions;
  }

  private int deeper(int left, int right) {
    return dominators.depth(left) > dominators.depth(right) ? left : right;
  }

  private void noteUses(Node user, int couldBeIn) {
    if (user.is(Opcode.PHI)) {
      Ints from = blocks.flow().predecessors(couldBeIn);
      for (int edge = 0; edge < from.size(); edge++) {
        noteUse(user.input(edge), from.get(edge), from.get(edge));
      }
    } else {
      user.forEachDependency(input -> noteUse(input, schedule.blockOf(user), couldBeIn));
    }
  }

  private void noteUse(int id, int isIn, int couldBeIn) {
    needed[id] = needed[id] == NONE ? isIn : dominators.common(needed[id], isIn);
    latest[id] = latest[id] == NONE ? couldBeIn : dominators.common(latest[id], couldBeIn);
  }

  private Reason reasonFor(Node node, Strategy strategy) {
    int chosen = schedule.blockOf(node);
    int last = needed[node.id()];
    boolean leftALoop = blocks.loops().depth(chosen) < blocks.loops().depth(last);
    if (strategy == Strategy.EARLIEST && chosen == earliest[node.id()]) {
      return Reason.EARLIEST;
    } else if (chosen == latest[node.id()]) {
      return Reason.AT_USES;
    }
    return chosen == last || leftALoop ? Reason.HOISTED : Reason.OWN_RULE;
  }
}

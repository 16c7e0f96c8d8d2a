package passbook.verify;

import static passbook.graph.Node.NONE;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import passbook.cfg.IntList;
import passbook.cfg.Ints;
import passbook.graph.Blocks;
import passbook.graph.Graph;
import passbook.graph.Node;
import passbook.graph.Schedule;
import passbook.source.Interruption;
import passbook.verify.schedule.FenceCrossings;
import passbook.verify.schedule.KillPaths;

/**
 * Judges a schedule, whoever made it. It shares only blocks, dominators and loops with the
 * scheduler. In a legal schedule:
 *
 * <ol>
 *   <li>every live node stands exactly once;
 *   <li>each block holds its begin node, its pinned nodes, and its fixed nodes in their order, with
 *       nothing after a branch;
 *   <li>on every path, a node comes after its inputs, its guard and its memory input, which is the
 *       same as saying that each node dominates its uses;
 *   <li>on every path to a read, the last kill of its location is the one that its memory input
 *       stands for ({@code KillPaths}).
 * </ol>
 *
 * <p>Requires a verified graph, and takes its edges for what the method means: a pass that gives a
 * read the wrong guard or memory input is found out only by running the result.
 */
public final class ScheduleChecker {
  private final Schedule schedule;
  private final Graph graph;
  private final Blocks blocks;
  private final int[] indexInBlock;
  private final List<ScheduleViolation> violations = new ArrayList<>();
  private boolean hasMemoryEdges;

  private ScheduleChecker(Schedule schedule) {
    this.schedule = schedule;
    this.graph = schedule.graph();
    this.blocks = schedule.blocks();
    this.indexInBlock = IntList.filled(graph.idLimit(), NONE);
  }

  /** Every violation, and a warning for each read that has crossed a dropped fence. */
  public static ScheduleVerdict check(Schedule schedule) {
    return new ScheduleChecker(schedule).run();
  }

  private ScheduleVerdict run() {
    checkPresence();
    if (violations.isEmpty()) {
      for (int block = 0; block < blocks.size(); block++) {
        Interruption.poll();
        checkLayout(block);
        schedule.nodes(block).forEach(this::checkDependencies);
      }
      if (hasMemoryEdges) {
        violations.addAll(new KillPaths(schedule, indexInBlock).check());
      }
    }
    boolean wellFormed =
        violations.isEmpty()
            || violations.stream().allMatch(ScheduleViolation.Killed.class::isInstance);
    return new ScheduleVerdict(
        schedule, violations, wellFormed ? FenceCrossings.find(schedule) : List.of());
  }

  /**
   * The live nodes are the fixed ones and all that they need, so no search for them is required.
   */
  private void checkPresence() {
    boolean[] needed = new boolean[graph.idLimit()];
    IntConsumer markNeeded = id -> needed[id] = true;
    for (int block = 0; block < blocks.size(); block++) {
      int index = 0;
      for (Node node : schedule.nodes(block)) {
        if (indexInBlock[node.id()] != NONE) {
          violations.add(new ScheduleViolation.Repeated(node));
        }
        indexInBlock[node.id()] = index++;
        node.forEachDependency(markNeeded);
        hasMemoryEdges |= KillPaths.concerns(node);
      }
    }
    for (Node node : graph.nodes()) {
      if ((needed[node.id()] || node.code().isFixed()) && indexInBlock[node.id()] == NONE) {
        violations.add(new ScheduleViolation.Missing(node));
      }
    }
  }

  private void checkLayout(int block) {
    Ints fixed = blocks.fixedNodes(block);
    int fixedSeen = 0;
    boolean bodyBegun = false;
    for (Node node : schedule.nodes(block)) {
      boolean inPlace;
      if (node.code().isFixed()) {
        inPlace = fixedSeen < fixed.size() && fixed.get(fixedSeen++) == node.id();
      } else if (node.code().isPinned()) {
        inPlace = blocks.blockOf(node) == block && fixedSeen == 1 && !bodyBegun;
      } else {
        inPlace = fixedSeen > 0 && (fixedSeen < fixed.size() || !blocks.isClosed(block));
        bodyBegun = true;
      }
      if (!inPlace) {
        violations.add(new ScheduleViolation.OutOfPlace(node));
      }
    }
  }

  private void checkDependencies(Node node) {
    int block = schedule.blockOf(node);
    if (!node.code().isPinned()) {
      node.forEachDependency(
          id -> requireReady(node, graph.node(id), block, indexInBlock[node.id()]));
    } else if (node.code().isPhi()) {
      Ints predecessors = blocks.flow().predecessors(blocks.blockOf(node));
      for (int edge = 0; edge < node.inputs().size(); edge++) {
        requireReady(node, graph.node(node.input(edge)), predecessors.get(edge), Integer.MAX_VALUE);
      }
    }
  }

  private void requireReady(Node user, Node needed, int block, int index) {
    int home = schedule.blockOf(needed);
    int from = needed.code().isFloating() ? home : blocks.after(needed);
    if (!blocks.dominators().dominates(from, block)
        || (home == block && indexInBlock[needed.id()] >= index)) {
      violations.add(new ScheduleViolation.NotReady(user, needed));
    }
  }
}

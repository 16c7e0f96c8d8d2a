package passbook.schedule;

import static passbook.graph.Node.NONE;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import passbook.cfg.Dominators;
import passbook.cfg.IntList;
import passbook.cfg.Ints;
import passbook.cfg.Loops;
import passbook.graph.Blocks;
import passbook.graph.Graph;
import passbook.graph.Node;
import passbook.graph.Opcode;
import passbook.graph.ReadDecision;
import passbook.graph.Schedule;
import passbook.graph.analysis.DependencyOrder;
import passbook.graph.analysis.Kills;
import passbook.source.Internal;
import passbook.source.Interruption;

/**
 * Global code motion, after Click (1995), with reads kept above the kills of their location.
 *
 * <ol>
 *   <li>Inputs first, find each floating node's <em>earliest</em> block: the deepest in which one
 *       of its inputs, its guard or its memory input becomes ready.
 *   <li>Users first, find its <em>latest</em> block: the common dominator of its uses. For a read,
 *       the {@link MemoryMode} may set a limit above that. The {@link Strategy} then picks a block
 *       on the dominator path between earliest and the limit.
 *   <li>{@code BlockOrder} orders each block.
 * </ol>
 *
 * <p>Requires a verified graph, and does not change it. Under a sound memory mode, guarantees that
 * no kill of a read's location runs between its memory input and the read.
 */
public final class Scheduler {
  private final Graph graph;
  private final Blocks blocks;
  private final Dominators dominators;
  private final Ints order;
  private final Kills kills;
  private final int[] earliest;
  private final int[] latest;

  /**
   * The common dominator of a node's uses as they are placed: above its latest if one is hoisted.
   */
  private final int[] needed;

  private final int[] chosen;
  private final List<ReadDecision> decisions = new ArrayList<>();

  private Scheduler(Blocks blocks) {
    this.graph = blocks.graph();
    this.blocks = blocks;
    this.dominators = blocks.dominators();
    this.order = DependencyOrder.of(blocks);
    this.kills = new Kills(blocks);
    this.earliest = new int[graph.idLimit()];
    this.latest = IntList.filled(graph.idLimit(), NONE);
    this.needed = new int[graph.idLimit()];
    this.chosen = new int[graph.idLimit()];
  }

  /** Schedules a graph as it stands: only reads that already float can move. */
  public static Schedule schedule(Graph graph, Strategy strategy, MemoryMode memory) {
    return schedule(graph.blocks(), strategy, memory);
  }

  /** The same for given blocks, which lets a benchmark find them anew in each round. */
  @Internal
  public static Schedule schedule(Blocks blocks, Strategy strategy, MemoryMode memory) {
    return new Scheduler(blocks).run(strategy, memory);
  }

  private Schedule run(Strategy strategy, MemoryMode memory) {
    if (blocks.size() > 1) {
      scheduleEarly();
      scheduleLate(strategy, rule(memory));
    } else {
      explainOneBlock(strategy, rule(memory));
    }
    decisions.sort(Comparator.comparingInt(decision -> decision.read().id()));
    BlockOrder blockOrder =
        new BlockOrder(blocks, order, chosen, kills, read -> memory != MemoryMode.NONE);
    return blockOrder.toSchedule(
        decisions, strategy + ", " + memory.label(), List.of(strategy, memory));
  }

  private MemoryRule rule(MemoryMode memory) {
    return switch (memory) {
      case NONE -> (read, first, last) -> MemoryRule.Limit.none(last);
      case CONSERVATIVE ->
          new ConservativeRule(
              blocks,
              kills,
              order.stream().mapToObj(graph::node).filter(node -> node.is(Opcode.READ)).toList(),
              earliest);
      case KILL_MAPS -> new KillMaps(blocks)::limit;
      case OPTIMAL -> new OptimalRule(blocks, kills);
    };
  }

  private void scheduleEarly() {
    for (int index = 0; index < order.size(); index++) {
      int id = order.get(index);
      Node node = graph.node(id);
      if (node.code().isFloating()) {
        node.forEachDependency(input -> earliest[id] = deeper(earliest[id], earliest[input]));
      } else {
        earliest[id] = blocks.after(node);
        chosen[id] = blocks.blockOf(node);
        noteUses(node, chosen[id]);
      }
    }
  }

  /**
   * With one block, every node is in place already, and only the decisions are still to be made.
   */
  private void explainOneBlock(Strategy strategy, MemoryRule rule) {
    for (int index = 0; index < order.size(); index++) {
      Node node = graph.node(order.get(index));
      if (node.is(Opcode.READ)) {
        explain(node, strategy, 0, rule.limit(node, 0, 0));
      }
    }
  }

  private int deeper(int left, int right) {
    return dominators.depth(left) > dominators.depth(right) ? left : right;
  }

  private void scheduleLate(Strategy strategy, MemoryRule rule) {
    for (int index = order.size() - 1; index >= 0; index--) {
      Node node = graph.node(order.get(index));
      if (node.is(Opcode.READ)) {
        placeRead(node, strategy, rule);
      } else if (node.code().isFloating()) {
        place(node, strategy, latest[node.id()]);
      }
    }
  }

  private void placeRead(Node read, Strategy strategy, MemoryRule rule) {
    Interruption.poll();
    MemoryRule.Limit limit = rule.limit(read, earliest[read.id()], latest[read.id()]);
    place(read, strategy, limit.block());
    explain(read, strategy, latest[read.id()], limit);
  }

  private void explain(Node read, Strategy strategy, int last, MemoryRule.Limit limit) {
    int first = earliest[read.id()];
    int block = chosen[read.id()];
    ReadDecision.Reason reason = limit.reason();
    if (strategy == Strategy.EARLIEST) {
      reason = ReadDecision.Reason.EARLIEST;
    } else if (block != limit.block()) {
      reason = ReadDecision.Reason.HOISTED;
    }
    decisions.add(new ReadDecision(read, first, last, limit.block(), block, reason, limit.kill()));
  }

  private void place(Node node, Strategy strategy, int limit) {
    int id = node.id();
    int last = dominators.depth(limit) < dominators.depth(needed[id]) ? limit : needed[id];
    // A frame state costs nothing to run, and means nothing away from its side effect.
    chosen[id] =
        switch (node.is(Opcode.FRAME_STATE) ? Strategy.LATEST : strategy) {
          case EARLIEST -> earliest[id];
          case LATEST -> last;
          case OUT_OF_LOOPS -> hoist(earliest[id], last);
        };
    noteUses(node, limit);
  }

  /** A phi uses each input at the end of the matching predecessor; any other node, where it is. */
  private void noteUses(Node user, int limit) {
    int block = chosen[user.id()];
    if (user.is(Opcode.PHI)) {
      Ints predecessors = blocks.flow().predecessors(block);
      for (int edge = 0; edge < predecessors.size(); edge++) {
        noteUse(user.input(edge), predecessors.get(edge), predecessors.get(edge));
      }
    } else {
      user.forEachDependency(input -> noteUse(input, limit, block));
    }
  }

  /** Notes one use: where its user could have gone at the latest, and where it went. */
  private void noteUse(int id, int couldBeIn, int isIn) {
    if (latest[id] == NONE) {
      latest[id] = couldBeIn;
      needed[id] = isIn;
    } else if (graph.node(id).code().isFloating()) {
      latest[id] = dominators.common(latest[id], couldBeIn);
      needed[id] = dominators.common(needed[id], isIn);
    }
  }

  /** The last block in the fewest loops. Only a block just above a header can be an improvement. */
  private int hoist(int first, int last) {
    Loops loops = blocks.loops();
    int best = last;
    for (int block = last; loops.depth(block) > 0; ) {
      block = dominators.immediate(loops.header(block));
      if (!dominators.dominates(first, block)) {
        break;
      } else if (loops.depth(block) < loops.depth(best)) {
        best = block;
      }
    }
    return best;
  }
}

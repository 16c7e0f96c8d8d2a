package passbook.schedule;

import static passbook.graph.Node.NONE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import passbook.cfg.Dominators;
import passbook.cfg.Ints;
import passbook.cfg.Loops;
import passbook.graph.Blocks;
import passbook.graph.Graph;
import passbook.graph.Node;
import passbook.graph.Opcode;
import passbook.graph.ReadDecision;
import passbook.graph.ReadDecision.Reason;
import passbook.graph.Schedule;
import passbook.graph.analysis.DependencyOrder;
import passbook.graph.analysis.Kills;
import passbook.schedule.MemoryRule.Limit;
import passbook.source.Interruption;

/**
 * Global code motion, after Click (1995), with reads kept above the kills of their location.
 *
 * <ol>
 *   <li><em>Schedule early.</em> Inputs first, find each floating node's earliest block: the
 *       deepest in which one of its inputs, its guard or its memory input becomes ready.
 *   <li><em>Schedule late.</em> Users first, find its latest block: the common dominator of its
 *       uses. The node may go anywhere on the dominator path between the two.
 *   <li><em>Sink.</em> A read may go down that path only until the next step would cross a kill of
 *       its location. That block is its limit.
 *   <li><em>Hoist.</em> Of the blocks from the earliest to the limit, take the last that lies in
 *       the fewest loops.
 * </ol>
 *
 * <p>Another {@link MemoryMode} replaces the third step, and another {@link Strategy} the fourth.
 * Lastly {@link BlockOrder} puts each node just before the first fixed node that needs it.
 *
 * <p>Requires a verified graph, and does not change it. Guarantees that each node dominates its
 * uses and, under a sound memory mode, that no kill of a read's location runs between its memory
 * input and the read. Fixed nodes stay where they are.
 */
public final class Scheduler implements Scheduling {
  @Override
  public Schedule schedule(
      Blocks blocks, Strategy strategy, MemoryMode memory, KillMapping killMaps) {
    return new CodeMotion(blocks, strategy).run(memory, killMaps);
  }

  private static final class CodeMotion {
    private final Graph graph;
    private final Blocks blocks;
    private final Dominators dominators;
    private final Loops loops;
    private final Kills kills;
    private final Strategy strategy;

    /** The live nodes, each after its inputs. The arrays below give a block for each node's id. */
    private final Ints order;

    private final int[] earliest;

    /** The common dominator of a node's uses, were each of those as late as it can be. */
    private final int[] latest;

    /** The common dominator of its uses as they are placed: higher, if one has been hoisted. */
    private final int[] needed;

    private final int[] chosen;
    private final List<ReadDecision> decisions = new ArrayList<>();

    CodeMotion(Blocks blocks, Strategy strategy) {
      this.graph = blocks.graph();
      this.blocks = blocks;
      this.dominators = blocks.dominators();
      this.loops = blocks.loops();
      this.kills = new Kills(blocks);
      this.strategy = strategy;
      this.order = DependencyOrder.of(blocks);
      this.earliest = new int[graph.idLimit()];
      this.latest = new int[graph.idLimit()];
      this.needed = new int[graph.idLimit()];
      this.chosen = new int[graph.idLimit()];
      Arrays.fill(latest, NONE);
    }

    Schedule run(MemoryMode memory, KillMapping killMaps) {
      scheduleEarly();
      scheduleLate(
          switch (memory) {
            case OPTIMAL -> this::sink;
            case NONE -> (read, first, last) -> Limit.none(last);
            case CONSERVATIVE -> new ConservativeRule(blocks, kills, earliest);
            case KILL_MAPS -> killMaps.spread(blocks, update -> {});
          });
      boolean readsGoBeforeKills = memory != MemoryMode.NONE;
      return new BlockOrder(blocks, order, chosen, kills, read -> readsGoBeforeKills)
          .toSchedule(decisions, strategy, memory);
    }

    // Schedule early

    private void scheduleEarly() {
      for (int index = 0; index < order.size(); index++) {
        int id = order.get(index);
        Node node = graph.node(id);
        if (node.code().isFloating()) {
          node.forEachDependency(input -> earliest[id] = deeper(earliest[id], earliest[input]));
        } else {
          earliest[id] = blocks.after(node);
          place(node, blocks.blockOf(node), blocks.blockOf(node));
        }
      }
    }

    private int deeper(int left, int right) {
      return dominators.depth(left) > dominators.depth(right) ? left : right;
    }

    private int higher(int left, int right) {
      return dominators.depth(left) < dominators.depth(right) ? left : right;
    }

    // Schedule late

    private void scheduleLate(MemoryRule rule) {
      for (int index = order.size() - 1; index >= 0; index--) {
        int id = order.get(index);
        Node node = graph.node(id);
        if (node.is(Opcode.READ)) {
          Interruption.poll();
          Limit limit = rule.limit(node, earliest[id], latest[id]);
          place(node, choose(node, limit.block()), limit.block());
          explain(node, limit);
        } else if (node.code().isFloating()) {
          place(node, choose(node, latest[id]), latest[id]);
        }
      }
    }

    /**
     * Picks a block no lower than a limit, and no lower than where the node's uses have gone. So a
     * use that leaves a loop takes its inputs along: to keep a read in, keep its uses in too.
     */
    private int choose(Node node, int limit) {
      int first = earliest[node.id()];
      int last = higher(limit, needed[node.id()]);
      if (node.is(Opcode.FRAME_STATE)) {
        return last; // It costs nothing to run, and means nothing away from its side effect.
      }
      return switch (strategy) {
        case EARLIEST -> first;
        case LATEST -> last;
        case OUT_OF_LOOPS -> hoist(first, last);
      };
    }

    /** Puts a node in a block, and tells its inputs that they are used there. */
    private void place(Node node, int block, int limit) {
      chosen[node.id()] = blocks.existing(block);
      if (node.is(Opcode.PHI)) {
        // A phi uses each input at the end of the matching predecessor.
        Ints predecessors = blocks.flow().predecessors(block);
        for (int edge = 0; edge < predecessors.size(); edge++) {
          noteUse(node.input(edge), predecessors.get(edge), predecessors.get(edge));
        }
      } else {
        node.forEachDependency(input -> noteUse(input, block, limit));
      }
    }

    private void noteUse(int id, int isIn, int couldBeIn) {
      if (latest[id] == NONE) {
        needed[id] = isIn;
        latest[id] = couldBeIn;
      } else if (graph.node(id).code().isFloating()) {
        needed[id] = dominators.common(needed[id], isIn);
        latest[id] = dominators.common(latest[id], couldBeIn);
      }
    }

    // The sinking rule

    /** Walks a read down the dominator tree, and stops it above the first kill in its way. */
    private Limit sink(Node read, int first, int last) {
      int reached = first;
      while (reached != last) {
        // This skips blocks with no kill near. To visit each, walk dominators.path(first, last).
        int next = kills.nextNearKill(read, reached, last);
        int above = dominators.immediate(next);
        Node kill = killInTheWay(read, above, next);
        if (kill != null) {
          return Limit.killed(above, kill);
        }
        reached = next;
      }
      return Limit.none(last);
    }

    /**
     * A read may enter a block that kills, since it can go first there, but may not leave one. Nor
     * may it step over a kill between the two blocks: in an arm of a branch, or anywhere in a loop.
     */
    private @Nullable Node killInTheWay(Node read, int from, int to) {
      Node inBlock = kills.firstIn(from, read);
      return inBlock != null ? inBlock : kills.onWayTo(to, read);
    }

    // The hoisting rule

    /** The last block in the fewest loops. Only one just above a loop's header can be better. */
    private int hoist(int first, int last) {
      int best = last;
      int block = last;
      while (loops.depth(block) > 0) {
        block = dominators.immediate(loops.header(block));
        if (!dominators.dominates(first, block)) {
          break; // An input is not ready outside this loop.
        } else if (loops.depth(block) < loops.depth(best)) {
          best = block;
        }
      }
      return best;
    }

    // The record, from which why, the charts and the steppers tell what happened

    private void explain(Node read, Limit limit) {
      int id = read.id();
      Reason reason = reasonFor(id, limit);
      decisions.add(
          new ReadDecision(
              read, earliest[id], latest[id], limit.block(), chosen[id], reason, limit.kill()));
    }

    private Reason reasonFor(int id, Limit limit) {
      int last = higher(limit.block(), needed[id]);
      if (strategy == Strategy.EARLIEST && chosen[id] == earliest[id]) {
        return Reason.EARLIEST;
      } else if (chosen[id] == limit.block()) {
        return limit.reason();
      } else if (chosen[id] == last || loops.depth(chosen[id]) < loops.depth(last)) {
        return Reason.HOISTED;
      }
      return Reason.OWN_RULE; // Only a changed scheduler comes here.
    }
  }
}

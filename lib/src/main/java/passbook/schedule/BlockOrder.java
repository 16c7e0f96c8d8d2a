package passbook.schedule;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import passbook.cfg.IntList;
import passbook.cfg.Ints;
import passbook.graph.Blocks;
import passbook.graph.Graph;
import passbook.graph.Node;
import passbook.graph.Opcode;
import passbook.graph.ReadDecision;
import passbook.graph.Schedule;
import passbook.graph.analysis.Kills;
import passbook.option.Option;

/**
 * Orders the nodes of each block, once every node has its block.
 *
 * <p>The fixed nodes keep their order, and each floating node goes just before the first of them
 * that needs it, which keeps its value's lifetime short. A read also goes before the next kill of
 * its location. What nothing in the block needs goes at the end, before the branch.
 */
public final class BlockOrder {
  private final Graph graph;
  private final Blocks blocks;
  private final Ints order;
  private final int[] blockOf;
  private final Kills kills;
  private final Predicate<Node> heedsKills;

  /** For each node, the position of the last fixed node that it needs, directly or not. */
  private int @Nullable [] readyAfter;

  /** For each floating node, the position of the fixed node that it must come before. */
  private final int[] deadline;

  /** The key to sort by: twice a fixed node's position, or the odd number before a deadline's. */
  private final int[] time;

  /** The counting sort's table. In the end, where the next node of each time goes. */
  private final int[] nextPlace;

  /**
   * Prepares to order the blocks.
   *
   * @param order the live nodes, each after what it needs
   * @param blockOf by id, the block of each of them
   * @param heedsKills whether a read is to go before the next kill of its location
   */
  public BlockOrder(
      Blocks blocks, Ints order, int[] blockOf, Kills kills, Predicate<Node> heedsKills) {
    this.graph = blocks.graph();
    this.blocks = blocks;
    this.order = order;
    this.blockOf = blockOf;
    this.kills = kills;
    this.heedsKills = heedsKills;
    this.time = new int[graph.idLimit()];
    this.nextPlace = new int[2 * kills.start(blocks.size()) + 1];
    this.deadline = IntList.filled(graph.idLimit(), Integer.MAX_VALUE);
  }

  /** The schedule, with a decision for each live floating read, in any order. */
  public Schedule toSchedule(List<ReadDecision> decisions, Strategy strategy, MemoryMode memory) {
    List<ReadDecision> byId = new ArrayList<>(decisions);
    byId.sort(Comparator.comparingInt(decision -> decision.read().id()));
    return toSchedule(
        byId,
        schedule -> Hindsight.decisions(schedule, strategy),
        strategy + ", " + memory.label(),
        List.of(strategy, memory));
  }

  /** Sorts by counting, which is stable, so nodes with one deadline stay after their inputs. */
  Schedule toSchedule(
      List<ReadDecision> decisions,
      Function<Schedule, List<ReadDecision>> hindsight,
      String label,
      List<Option> options) {
    findDeadlines();
    for (int moment = 1; moment < nextPlace.length; moment++) {
      nextPlace[moment] += nextPlace[moment - 1];
    }
    IntList blockStarts = new IntList(blocks.size() + 1);
    for (int block = 0; block <= blocks.size(); block++) {
      blockStarts.add(nextPlace[2 * kills.start(block)]);
    }
    Node[] sorted = new Node[order.size()];
    for (int index = 0; index < order.size(); index++) {
      int id = order.get(index);
      sorted[nextPlace[time[id]]++] = graph.node(id);
    }
    return new Schedule(
        blocks, List.of(sorted), blockStarts.toInts(), decisions, hindsight, label, options);
  }

  private int[] findReadyPoints() {
    int[] ready = new int[graph.idLimit()];
    for (int index = 0; index < order.size(); index++) {
      int id = order.get(index);
      Node node = graph.node(id);
      if (node.code().isFloating()) {
        node.forEachDependency(needed -> ready[id] = Math.max(ready[id], ready[needed]));
      } else {
        ready[id] = kills.position(node);
      }
    }
    return ready;
  }

  private void findDeadlines() {
    for (int index = order.size() - 1; index >= 0; index--) {
      int id = order.get(index);
      Node node = graph.node(id);
      if (node.code().isFloating()) {
        // Only a node that was misplaced can be needed before its block begins.
        int afterBegin = kills.start(blocks.existing(blockOf[id])) + 1;
        deadline[id] = Math.max(afterBegin, Math.min(deadline[id], ownDeadline(node)));
        passOnDeadline(node, deadline[id]);
        time[id] = 2 * deadline[id] - 1;
      } else {
        time[id] = 2 * kills.position(node);
        if (node.code().isFixed()) {
          passOnDeadline(node, kills.position(node));
        }
      }
      nextPlace[time[id] + 1]++;
    }
  }

  private int ownDeadline(Node node) {
    int block = blockOf[node.id()];
    Node kill = node.is(Opcode.READ) && heedsKills.test(node) ? nextKill(node, block) : null;
    if (kill != null) {
      return kills.position(kill);
    }
    return blocks.isClosed(block) ? kills.end(block) - 1 : kills.end(block);
  }

  /** The first kill in a read's block once all that the read needs is ready. */
  private @Nullable Node nextKill(Node read, int block) {
    int location = kills.numberOf(read);
    if (location == Node.NONE || kills.firstAfter(kills.start(block), block, location) == null) {
      return null;
    }
    readyAfter = readyAfter == null ? findReadyPoints() : readyAfter;
    return kills.firstAfter(Math.max(readyAfter[read.id()], kills.start(block)), block, location);
  }

  private void passOnDeadline(Node user, int position) {
    user.forEachDependency(needed -> deadline[needed] = Math.min(deadline[needed], position));
  }
}

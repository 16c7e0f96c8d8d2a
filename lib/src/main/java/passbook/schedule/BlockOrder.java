package passbook.schedule;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import passbook.cfg.IntList;
import passbook.cfg.Ints;
import passbook.graph.Blocks;
import passbook.graph.Graph;
import passbook.graph.Node;
import passbook.graph.Opcode;
import passbook.opt.Kills;

/**
 * Orders the nodes of each block, once every node has its block.
 *
 * <p>The fixed nodes keep their order, and each floating node goes just before the first of them
 * that needs it, which keeps its value's lifetime short. A read also goes before the next kill of
 * its location. What nothing in the block needs goes at the end, before the branch.
 */
final class BlockOrder {
  private final Graph graph;
  private final Blocks blocks;
  private final Ints order;
  private final int[] blockOf;
  private final Kills kills;
  private final Predicate<Node> respectKills;

  /** For each node, the position of the last fixed node that it needs, directly or not. */
  private final int[] readyAfter;

  /** For each floating node, the position of the fixed node that it must come before. */
  private final int[] deadline;

  /** Twice a fixed node's position. A floating node has the odd time before its deadline. */
  private final int[] time;

  /**
   * Prepares to order the blocks.
   *
   * @param order the live nodes, each after what it needs
   * @param respectKills whether a read is to go before the next kill of its location
   */
  BlockOrder(Blocks blocks, Ints order, int[] blockOf, Kills kills, Predicate<Node> respectKills) {
    this.graph = blocks.graph();
    this.blocks = blocks;
    this.order = order;
    this.blockOf = blockOf;
    this.kills = kills;
    this.respectKills = respectKills;
    this.time = new int[graph.idLimit()];
    this.readyAfter = new int[graph.idLimit()];
    this.deadline = IntList.filled(graph.idLimit(), Integer.MAX_VALUE);
  }

  List<List<Node>> sort() {
    if (kills.count() > 0) {
      findReadyPoints();
    }
    findDeadlines();
    Node[] sorted = sortByTime();
    List<List<Node>> byBlock = new ArrayList<>(blocks.size());
    for (int block = 0, first = 0; block < blocks.size(); block++) {
      int end = first;
      while (end < sorted.length && blockOf[sorted[end].id()] == block) {
        end++;
      }
      byBlock.add(List.of(Arrays.copyOfRange(sorted, first, end)));
      first = end;
    }
    return byBlock;
  }

  /** A counting sort. It is stable, so nodes with one deadline stay after their inputs. */
  private Node[] sortByTime() {
    int[] nextPlace = new int[2 * kills.end(blocks.size() - 1) + 1];
    for (int index = 0; index < order.size(); index++) {
      nextPlace[time[order.get(index)] + 1]++;
    }
    for (int moment = 1; moment < nextPlace.length; moment++) {
      nextPlace[moment] += nextPlace[moment - 1];
    }
    Node[] sorted = new Node[order.size()];
    for (int index = 0; index < order.size(); index++) {
      int id = order.get(index);
      sorted[nextPlace[time[id]]++] = graph.node(id);
    }
    return sorted;
  }

  private void findReadyPoints() {
    for (int index = 0; index < order.size(); index++) {
      int id = order.get(index);
      Node node = graph.node(id);
      if (node.code().isFloating()) {
        node.forEachDependency(
            needed -> readyAfter[id] = Math.max(readyAfter[id], readyAfter[needed]));
      } else {
        readyAfter[id] = kills.position(node);
      }
    }
  }

  private void findDeadlines() {
    for (int index = order.size() - 1; index >= 0; index--) {
      int id = order.get(index);
      Node node = graph.node(id);
      if (node.code().isFloating()) {
        // Only a node that was misplaced by hand can be needed before its block begins.
        int afterBegin = kills.start(blockOf[id]) + 1;
        deadline[id] = Math.max(afterBegin, Math.min(deadline[id], ownDeadline(node)));
        passOnDeadline(node, deadline[id]);
        time[id] = 2 * deadline[id] - 1;
      } else {
        time[id] = 2 * kills.position(node);
        if (node.code().isFixed()) {
          passOnDeadline(node, kills.position(node));
        }
      }
    }
  }

  private int ownDeadline(Node node) {
    int block = blockOf[node.id()];
    int location =
        node.is(Opcode.READ) && respectKills.test(node) ? kills.numberOf(node) : Node.NONE;
    if (location != Node.NONE) {
      Node kill =
          kills.firstAfter(Math.max(readyAfter[node.id()], kills.start(block)), block, location);
      if (kill != null) {
        return kills.position(kill);
      }
    }
    return blocks.isClosed(block) ? kills.end(block) - 1 : kills.end(block);
  }

  private void passOnDeadline(Node user, int position) {
    user.forEachDependency(needed -> deadline[needed] = Math.min(deadline[needed], position));
  }
}

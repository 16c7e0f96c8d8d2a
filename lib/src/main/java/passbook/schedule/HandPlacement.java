package passbook.schedule;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import passbook.cfg.IntList;
import passbook.cfg.Ints;
import passbook.graph.Blocks;
import passbook.graph.Graph;
import passbook.graph.Node;
import passbook.graph.Opcode;
import passbook.graph.Schedule;
import passbook.graph.analysis.DependencyOrder;
import passbook.source.PassbookException;

/**
 * Schedules in which a person chose the blocks. Requires a verified graph. Guarantees only that
 * each live node stands once, and the fixed ones in their order: whether the result is legal is for
 * the checker to say.
 */
public final class HandPlacement {
  private HandPlacement() {}

  /** Asks a placer for the block of each floating node but a frame state, users first. */
  public static Schedule schedule(Graph graph, Placer placer) {
    ChosenBlocks chosen = new ChosenBlocks(graph);
    chosen.placeUsersFirst(node -> ask(placer, node, chosen));
    return chosen.toSchedule(
        chosen.decisions(), Hindsight::byHand, read -> true, ChosenBlocks.LABEL);
  }

  /**
   * Puts a floating node in a block. Floating users that would come before it sink with it, and
   * floating inputs that would come after it rise with it. Every other node keeps its block.
   */
  public static Schedule move(Schedule schedule, Node node, int block) {
    Schedule moved =
        new NodeMove(schedule)
            .move(schedule.why(node).decision().read(), schedule.blocks().existing(block));
    return moved.withHistory(moved.label(), schedule.options(), schedule.casDecisions());
  }

  /**
   * Takes the result of a scheduler of your own just as it is. Fails if it could not even be drawn
   * or run: if a node is missing, stands twice or breaks the control chain.
   *
   * @param nodes for each of {@link Graph#blocks}, its nodes in order
   */
  public static Schedule of(Graph graph, List<List<Node>> nodes) {
    Schedule schedule = asListed(graph, nodes);
    requireEachLiveNodeOnce(schedule);
    for (int block = 0; block < nodes.size(); block++) {
      requireChainOrder(schedule, block);
    }
    return schedule;
  }

  private static void requireEachLiveNodeOnce(Schedule schedule) {
    BitSet listed = new BitSet();
    BitSet needed = new BitSet();
    DependencyOrder.of(schedule.blocks()).forEach(needed::set);
    for (int block = 0; block < schedule.blocks().size(); block++) {
      for (Node node : schedule.nodes(block)) {
        if (listed.get(node.id())) {
          throw refusal(schedule, node, "is scheduled more than once");
        }
        listed.set(node.id());
        node.forEachDependency(needed::set);
      }
    }
    needed.andNot(listed);
    if (!needed.isEmpty()) {
      Node missing = schedule.graph().node(needed.nextSetBit(0));
      throw refusal(schedule, missing, "is needed, but is in no block");
    }
  }

  private static void requireChainOrder(Schedule schedule, int block) {
    Blocks blocks = schedule.blocks();
    Ints chain = blocks.fixedNodes(block);
    int next = 0;
    boolean amongPhis = true;
    for (Node node : schedule.nodes(block)) {
      boolean fits;
      if (node.code().isFixed()) {
        fits = next < chain.size() && chain.get(next++) == node.id();
      } else if (node.code().isPinned()) {
        fits = next == 1 && amongPhis && blocks.blockOf(node) == block;
      } else {
        fits = next > 0 && !(next == chain.size() && blocks.isClosed(block));
        amongPhis = false;
      }
      if (!fits) {
        throw refusal(
            schedule,
            node,
            "breaks the order of its block: begin node, phis, fixed nodes as chained, branch");
      }
    }
  }

  private static PassbookException refusal(Schedule schedule, Node node, String fault) {
    int block = schedule.blockOf(node);
    String where = block == Node.NONE ? "" : " in " + Blocks.name(block);
    return new PassbookException(
        node.name() + " " + schedule.graph().describeWithLine(node) + where + " " + fault);
  }

  private static Schedule asListed(Graph graph, List<List<Node>> listed) {
    ChosenBlocks chosen = new ChosenBlocks(graph);
    Blocks blocks = chosen.blocks();
    if (listed.size() != blocks.size()) {
      throw new PassbookException(
          graph.method()
              + " has "
              + blocks.size()
              + " blocks, but "
              + listed.size()
              + " are listed");
    }

    List<Node> nodes = new ArrayList<>();
    IntList starts = new IntList();
    starts.add(0);
    for (int block = 0; block < blocks.size(); block++) {
      for (Node node : listed.get(block)) {
        // The checker reads the edges of the listed nodes, so they must be the graph's own.
        if (!graph.has(node.id()) || !graph.node(node.id()).equals(node)) {
          throw new PassbookException(node + " is not a node of this graph of " + graph.method());
        }
        nodes.add(node);
        chosen.put(node, block);
      }
      starts.add(nodes.size());
    }
    return new Schedule(
        blocks,
        nodes,
        starts.toInts(),
        chosen.decisions(),
        Hindsight::byHand,
        ChosenBlocks.LABEL,
        List.of());
  }

  private static int ask(Placer placer, Node node, ChosenBlocks chosen) {
    Blocks blocks = chosen.blocks();
    int last = chosen.needed(node);
    if (node.is(Opcode.FRAME_STATE)) {
      return last;
    }
    int first = chosen.earliest(node);
    // A user that was put too high leaves no range at all.
    BlockChoice choice =
        new BlockChoice(
            blocks, node, first, blocks.dominators().dominates(first, last) ? last : first);
    int block = placer.blockFor(choice);
    if (block < 0 || block >= blocks.size()) {
      throw new PassbookException(
          "the placer answered " + block + ", which is not a block; " + choice);
    }
    return block;
  }
}

package passbook.schedule;

import static passbook.graph.Node.NONE;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import passbook.cfg.Dominators;
import passbook.cfg.IntList;
import passbook.cfg.Ints;
import passbook.graph.Blocks;
import passbook.graph.Graph;
import passbook.graph.Node;
import passbook.graph.Opcode;
import passbook.graph.ReadDecision;
import passbook.graph.Schedule;
import passbook.opt.DependencyOrder;
import passbook.opt.Kills;
import passbook.source.Interruption;
import passbook.source.PassbookException;
import passbook.verify.ScheduleChecker;
import passbook.verify.ScheduleViolation;

/**
 * Schedules in which a person chose the blocks. Requires a verified graph. Guarantees only that
 * each live node stands once, and the fixed ones in their order: whether the result is legal is for
 * the checker to say.
 */
public final class HandPlacement {
  private static final String BY_HAND = "by hand";

  private final Graph graph;
  private final Blocks blocks;
  private final Dominators dominators;
  private final Ints order;

  /** Gives each node's earliest block, and each read's true limit and kill. */
  private final Schedule early;

  private final int[] blockOf;

  /** The common dominator of the uses of a node, as they have been placed so far. */
  private final int[] needed;

  private HandPlacement(Graph graph) {
    this.graph = graph;
    this.early = Scheduler.schedule(graph, Strategy.EARLIEST, MemoryMode.OPTIMAL);
    this.blocks = early.blocks();
    this.dominators = blocks.dominators();
    this.order = DependencyOrder.of(blocks);
    this.blockOf = new int[graph.idLimit()];
    this.needed = IntList.filled(graph.idLimit(), NONE);
  }

  /** Asks a placer for the block of each floating node but a frame state, users first. */
  public static Schedule schedule(Graph graph, Placer placer) {
    HandPlacement placement = new HandPlacement(graph);
    placement.placeUsersFirst(node -> placement.ask(placer, node));
    List<ReadDecision> decisions = placement.early.reads().stream().map(placement::byHand).toList();
    return placement.finish(decisions, read -> true, BY_HAND);
  }

  /**
   * Puts a read in a block. Floating users that would come before it sink with it, and floating
   * inputs that would come after it rise with it. Every other node keeps its block.
   */
  public static Schedule move(Schedule schedule, Node read, int block) {
    Schedule moved =
        new HandPlacement(schedule.graph())
            .moved(schedule, schedule.why(read).decision().read(), block);
    return moved.withHistory(moved.label(), schedule.options(), schedule.casDecisions());
  }

  /**
   * Takes the result of a scheduler of your own just as it is. Fails, in the words of the checker,
   * if it could not even be drawn or run: if a node is missing, stands twice or breaks the control
   * chain.
   *
   * @param nodes for each of {@link Graph#blocks}, its nodes in order
   */
  public static Schedule of(Graph graph, List<List<Node>> nodes) {
    Schedule schedule = new HandPlacement(graph).asListed(nodes);
    for (ScheduleViolation violation : ScheduleChecker.check(schedule).violations()) {
      if (!(violation instanceof ScheduleViolation.NotReady
          || violation instanceof ScheduleViolation.Killed)) {
        throw new PassbookException(violation.describe(schedule));
      }
    }
    return schedule;
  }

  private Schedule asListed(List<List<Node>> listed) {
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
        blockOf[node.id()] = block;
      }
      starts.add(nodes.size());
    }
    List<ReadDecision> decisions = early.reads().stream().map(this::byHand).toList();
    return new Schedule(blocks, nodes, starts.toInts(), decisions, BY_HAND, List.of());
  }

  static int existing(Blocks blocks, int block) {
    if (block < 0 || block >= blocks.size()) {
      throw new PassbookException(
          blocks.graph().method()
              + " has no block "
              + block
              + "; its blocks are 0 to "
              + (blocks.size() - 1));
    }
    return block;
  }

  private int ask(Placer placer, Node node) {
    int last = needed[node.id()];
    if (node.is(Opcode.FRAME_STATE)) {
      return last;
    }
    int first = early.blockOf(node);
    // A user that was put too high leaves no range at all.
    BlockChoice choice =
        new BlockChoice(blocks, node, first, dominators.dominates(first, last) ? last : first);
    int block = placer.blockFor(choice);
    if (block < 0 || block >= blocks.size()) {
      throw new PassbookException(
          "the placer answered " + block + ", which is not a block; " + choice);
    }
    return block;
  }

  private Schedule moved(Schedule before, Node read, int block) {
    int[] wanted = sinkUsers(before, read, existing(blocks, block));
    placeUsersFirst(
        node -> node.id() == read.id() ? block : riseToUses(before, node, wanted[node.id()]));
    Predicate<Node> hasMoved =
        node -> node.id() == read.id() || blockOf[node.id()] != before.blockOf(node);
    List<ReadDecision> decisions = new ArrayList<>();
    for (int index = 0; index < before.reads().size(); index++) {
      ReadDecision old = before.reads().get(index);
      decisions.add(hasMoved.test(old.read()) ? byHand(early.reads().get(index)) : old);
    }
    // Ordering the blocks again must not mend a read that an unsound mode left after its kill.
    Predicate<Node> heedsKills = hasMoved.or(node -> !followsKill(before, node));
    String label =
        before.label().endsWith(BY_HAND) ? before.label() : before.label() + ", moved " + BY_HAND;
    return finish(decisions, heedsKills, label);
  }

  private int[] sinkUsers(Schedule before, Node read, int block) {
    int[] wanted = new int[graph.idLimit()];
    BitSet moved = new BitSet();
    for (int id : order) {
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
  private int riseToUses(Schedule before, Node node, int block) {
    int raised = dominators.common(block, needed[node.id()]);
    return block == before.blockOf(node) && dominators.dominates(early.blockOf(node), raised)
        ? raised
        : block;
  }

  private boolean followsKill(Schedule schedule, Node read) {
    boolean killed = false;
    for (Node node : schedule.nodes(schedule.blockOf(read))) {
      if (node.id() == read.id()) {
        break;
      }
      killed = node.id() != read.memory() && (killed || graph.kills(node, read.location()));
    }
    return killed;
  }

  private void placeUsersFirst(ToIntFunction<Node> choice) {
    for (int id : order) {
      if (!graph.node(id).code().isFloating()) {
        place(graph.node(id), blocks.blockOf(graph.node(id)));
      }
    }
    for (int index = order.size() - 1; index >= 0; index--) {
      Interruption.poll();
      Node node = graph.node(order.get(index));
      if (node.code().isFloating()) {
        place(node, choice.applyAsInt(node));
      }
    }
  }

  private void place(Node node, int block) {
    blockOf[node.id()] = block;
    if (node.is(Opcode.PHI)) {
      for (int edge = 0; edge < node.inputs().size(); edge++) {
        noteUse(node.input(edge), blocks.flow().predecessors(block).get(edge));
      }
    } else {
      node.forEachDependency(input -> noteUse(input, block));
    }
  }

  private void noteUse(int id, int block) {
    needed[id] = needed[id] == NONE ? block : dominators.common(needed[id], block);
  }

  private ReadDecision byHand(ReadDecision sound) {
    int block = blockOf[sound.read().id()];
    return new ReadDecision(
        sound.read(),
        sound.earliest(),
        sound.latest(),
        sound.limit(),
        block,
        ReadDecision.Reason.BY_HAND,
        sound.kill());
  }

  private Schedule finish(List<ReadDecision> decisions, Predicate<Node> heedsKills, String label) {
    BlockOrder blockOrder = new BlockOrder(blocks, order, blockOf, new Kills(blocks), heedsKills);
    return blockOrder.toSchedule(decisions, label, List.of());
  }
}

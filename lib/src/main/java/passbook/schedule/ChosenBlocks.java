package passbook.schedule;

import static passbook.graph.Node.NONE;

import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import passbook.cfg.IntList;
import passbook.cfg.Ints;
import passbook.graph.Blocks;
import passbook.graph.Graph;
import passbook.graph.Node;
import passbook.graph.Opcode;
import passbook.graph.ReadDecision;
import passbook.graph.Schedule;
import passbook.graph.analysis.DependencyOrder;
import passbook.graph.analysis.Kills;
import passbook.source.Interruption;

/** The block of each node while a person's choices come in, and the schedule that they make. */
final class ChosenBlocks {
  static final String LABEL = "by hand";

  private final Graph graph;
  private final Blocks blocks;
  private final Ints order;

  /** Gives each node's earliest block, and each read's true limit and kill. */
  private final Schedule early;

  private final int[] blockOf;
  private final int[] needed;

  ChosenBlocks(Graph graph) {
    this.graph = graph;
    this.early =
        new Scheduler()
            .schedule(graph.blocks(), Strategy.EARLIEST, MemoryMode.OPTIMAL, new KillMaps());
    this.blocks = early.blocks();
    this.order = DependencyOrder.of(blocks);
    this.blockOf = new int[graph.idLimit()];
    this.needed = IntList.filled(graph.idLimit(), NONE);
  }

  Blocks blocks() {
    return blocks;
  }

  /** The live nodes, each after what it needs. */
  Ints order() {
    return order;
  }

  int earliest(Node node) {
    return early.blockOf(node);
  }

  /** The common dominator of the uses of a node, as they have been placed so far. */
  int needed(Node node) {
    return needed[node.id()];
  }

  int blockOf(Node node) {
    return blockOf[node.id()];
  }

  void put(Node node, int block) {
    blockOf[node.id()] = block;
  }

  /** Places the fixed nodes, and then asks for the block of each floating one. */
  void placeUsersFirst(ToIntFunction<Node> choice) {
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
    put(node, block);
    if (node.is(Opcode.PHI)) {
      for (int edge = 0; edge < node.inputs().size(); edge++) {
        noteUse(node.input(edge), blocks.flow().predecessors(block).get(edge));
      }
    } else {
      node.forEachDependency(input -> noteUse(input, block));
    }
  }

  private void noteUse(int id, int block) {
    needed[id] = needed[id] == NONE ? block : blocks.dominators().common(needed[id], block);
  }

  /** For each read, by rising id, the chosen block beside the range that would have been sound. */
  List<ReadDecision> decisions() {
    return early.reads().stream().map(this::byHand).toList();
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

  /** Orders the blocks. A read that heeds kills goes before the next one in its block. */
  Schedule toSchedule(
      List<ReadDecision> decisions,
      Function<Schedule, List<ReadDecision>> hindsight,
      Predicate<Node> heedsKills,
      String label) {
    BlockOrder blockOrder = new BlockOrder(blocks, order, blockOf, new Kills(blocks), heedsKills);
    return blockOrder.toSchedule(decisions, hindsight, label, List.of());
  }
}

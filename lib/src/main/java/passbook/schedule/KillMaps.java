package passbook.schedule;

import static passbook.graph.Node.NONE;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import passbook.cfg.Loops;
import passbook.graph.Blocks;
import passbook.graph.Graph;
import passbook.graph.Location;
import passbook.graph.Node;
import passbook.graph.Opcode;
import passbook.graph.ReadDecision.Reason;
import passbook.graph.Schedule;
import passbook.source.Interruption;

/**
 * Bernhard Urban's scheduler of July 2013, as published, <b>faults included</b>. Graal called it
 * OPTIMAL; our {@link MemoryMode#OPTIMAL} is its sound successor. It runs under {@link
 * MemoryMode#KILL_MAPS}, where it takes the place of the scheduler's sinking rule.
 *
 * <ol>
 *   <li><em>Spread.</em> One pass over the blocks gives each a map from location to its last killer
 *       at the block's end. Where two paths name different killers, the merge is the killer.
 *   <li><em>Climb.</em> A read goes up the dominator tree from its latest block until a map names
 *       its memory input.
 * </ol>
 *
 * <p>Requires a verified graph whose reads float, and does not change it. Guarantees only that a
 * read ends between its earliest and its latest block. It is unsound in two ways, which the
 * comments below point out, and the schedule checker catches both.
 */
public final class KillMaps implements KillMapping {
  /** The maps of a schedule's graph, whichever mode made it, by the kill-map pass that it had. */
  public static BlockMaps of(Schedule schedule) {
    KillMapping pass = schedule.option(KillMapping.class).orElse(new KillMaps());
    return pass.spread(schedule.blocks(), update -> {});
  }

  @Override
  public BlockMaps spread(Blocks blocks, Consumer<Update> listener) {
    Spread spread = new Spread(blocks, listener);
    spread.visitAll();
    return new BlockMaps(this, blocks, spread.onEntry, spread.atEnd);
  }

  private static final class Spread {
    private final Graph graph;
    private final Blocks blocks;
    private final Loops loops;
    private final Consumer<Update> listener;
    private final KillMap[] onEntry;
    private final KillMap[] atEnd;

    Spread(Blocks blocks, Consumer<Update> listener) {
      this.graph = blocks.graph();
      this.blocks = blocks;
      this.loops = blocks.loops();
      this.listener = listener;
      this.onEntry = new KillMap[blocks.size()];
      this.atEnd = new KillMap[blocks.size()];
    }

    /** Visits each block once. A loop's blocks are together, and it closes after the last. */
    void visitAll() {
      for (int block = 0; block < blocks.size(); block++) {
        Interruption.poll();
        visit(block);
        int loop = loops.header(block);
        while (loop != NONE && isLastOf(loop, block)) {
          closeLoop(loop);
          loop = loops.parent(loop);
        }
      }
    }

    private boolean isLastOf(int loop, int block) {
      return block + 1 == blocks.size() || !loops.contains(loop, block + 1);
    }

    private void visit(int block) {
      onEntry[block] = block == 0 ? seed() : arriving(block);
      KillMap map = onEntry[block].copy();
      for (int id : blocks.fixedNodes(block)) {
        recordKills(graph.node(id), map);
      }
      atEnd[block] = map;
      listener.accept(new Update(block, false, onEntry[block].copy(), map.copy()));
    }

    /** The start's map holds the memory input of each location's last read. */
    private KillMap seed() {
      KillMap seed = KillMap.empty(graph);
      for (Node read : graph.nodes(Opcode.READ)) {
        if (read.location() != Location.FINAL) {
          seed.put(read.location(), graph.node(read.memory()));
        }
      }
      return seed;
    }

    /** A loop's exit takes the header's map. Any other block merges those that come before it. */
    private KillMap arriving(int block) {
      if (blocks.exitedLoop(block) != NONE) {
        return atEnd[blocks.exitedLoop(block)];
      }
      return blocks.flow().predecessors(block).stream()
          .filter(predecessor -> predecessor < block)
          .mapToObj(predecessor -> atEnd[predecessor])
          .reduce((left, right) -> meet(block, left, right))
          .orElseThrow();
    }

    /** Where two paths name different killers, the merge itself is the killer. */
    private KillMap meet(int block, KillMap left, KillMap right) {
      return left.merge(right, blocks.begin(block));
    }

    /**
     * The first fault: a call is recorded under ANY alone, where no other location will look. It
     * should be recorded under all of {@code map.locations()}.
     */
    private void recordKills(Node node, KillMap map) {
      for (Location killed : graph.kills(node)) {
        if (killed != Location.FINAL) {
          map.put(killed, node);
        }
      }
    }

    /** The second fault: only the header learns what the loop kills. Its body keeps stale maps. */
    private void closeLoop(int header) {
      KillMap before = atEnd[header].copy();
      for (int predecessor : blocks.flow().predecessors(header)) {
        // In a cycle with several entries, an edge may come from a block not yet visited.
        if (predecessor >= header && atEnd[predecessor] != null) {
          atEnd[header] = meet(header, atEnd[header], atEnd[predecessor]);
          onEntry[header] = meet(header, onEntry[header], atEnd[predecessor]);
        }
      }
      listener.accept(new Update(header, true, before, atEnd[header].copy()));
    }
  }

  @Override
  public Climb climb(BlockMaps maps, Node read, int earliest, int latest) {
    if (read.location() == Location.FINAL) {
      return new Climb(read, List.of(latest), Reason.AT_USES, latest);
    }
    Blocks blocks = maps.blocks();
    Node memoryInput = blocks.graph().node(read.memory());
    List<Integer> visited = new ArrayList<>();
    int below = latest;
    int block = latest;
    while (true) {
      visited.add(block);
      if (memoryInput.equals(maps.atEnd(block).get(read.location()))) {
        return below != block && isKilledByMerge(maps, read, below)
            ? new Climb(read, visited, Reason.KILL_BY_MERGE, block)
            : new Climb(read, visited, Reason.REGULAR_KILL, below);
      } else if (block == blocks.blockOf(memoryInput)) {
        return new Climb(read, visited, Reason.UPPER_BOUND, block);
      } else if (block == earliest) {
        return new Climb(read, visited, Reason.EARLIEST_BOUND, block);
      }
      below = block;
      block = blocks.dominators().immediate(block);
    }
  }

  /**
   * A read can go first in a block that kills, unless the kill comes with the block's merge. Any
   * merge counts here, even one whose paths agree, which is legal but needlessly early.
   */
  private static boolean isKilledByMerge(BlockMaps maps, Node read, int block) {
    return maps.blocks().begin(block).is(Opcode.MERGE)
        && maps.onEntry(block).get(read.location()) != null;
  }
}

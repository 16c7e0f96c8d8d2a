package passbook.opt;

import static passbook.graph.Node.NONE;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import passbook.cfg.Ints;
import passbook.graph.Blocks;
import passbook.graph.Detail;
import passbook.graph.Graph;
import passbook.graph.GraphEditor;
import passbook.graph.Kind;
import passbook.graph.Node;
import passbook.graph.Op;
import passbook.graph.Opcode;
import passbook.graph.analysis.Kills;
import passbook.graph.analysis.KillsBetween;

/**
 * Takes each plain load out of the control chain, and ties it to the last kill of its location: its
 * <em>memory input</em>. The scheduler may then put the read wherever that kill is still the last.
 *
 * <p>This is SSA construction on demand, with locations for variables and kills for assignments. To
 * find the last kill before a load, look back through its block, and then climb the dominator tree:
 *
 * <ul>
 *   <li>at the exit of a loop that kills the location, the answer is a <em>proxy</em>, so that a
 *       read after the loop is a new read;
 *   <li>at a merge where paths with different last kills meet, it is a <em>memory phi</em>;
 *   <li>otherwise it is the last kill in the dominator, or the climb goes on, up to the start.
 * </ul>
 *
 * <p>The inputs of a new phi or proxy are the last kills at the ends of its block's predecessors,
 * and are found in the same way.
 *
 * <p>Requires a verified graph. Guarantees that on every path to where a load stood, its memory
 * input stands for the last kill. Leaves volatile loads, writes and guards alone.
 */
public final class FloatingReads implements GraphPass {
  /** The start node, which is the first kill of every location. */
  private static final int START = 0;

  @Override
  public String name() {
    return "float reads";
  }

  @Override
  public Graph run(Graph graph) {
    List<Node> loads = new ArrayList<>();
    for (Node node : graph.nodes()) {
      if (canFloat(node)) {
        loads.add(node);
      }
    }
    return loads.isEmpty() ? graph : new MemorySsa(graph.blocks()).floatAll(loads);
  }

  /**
   * A volatile load is a fence, and so a kill itself. It keeps its place among the others. What a
   * load reads is its {@code location()}: a {@code Field} or an {@code Element}.
   */
  private static boolean canFloat(Node node) {
    return node.is(Opcode.LOAD) && node.op().kills().isEmpty();
  }

  /** A location, by the number that {@link Kills} gives it, as a block begins. */
  private record Entry(int location, int block) {}

  private static final class MemorySsa {
    private final Blocks blocks;
    private final GraphEditor graph;
    private final Kills kills;
    private final KillsBetween changes;

    /** The phis and proxies made so far. Each stands in for the last kill at its entry. */
    private final Map<Entry, Integer> standIns = new HashMap<>();

    /** Those that still lack their inputs. */
    private final Deque<Entry> unfinished = new ArrayDeque<>();

    MemorySsa(Blocks blocks) {
      this.blocks = blocks;
      this.graph = new GraphEditor(blocks.graph());
      this.kills = new Kills(blocks);
      this.changes = new KillsBetween(blocks, this::changedIn);
    }

    Graph floatAll(List<Node> loads) {
      for (Node load : loads) {
        graph.floatLoad(load, memoryInput(load));
      }
      while (!unfinished.isEmpty()) {
        giveInputs(unfinished.pop());
      }
      return graph.build();
    }

    private int memoryInput(Node load) {
      int location = kills.numberOf(load);
      if (location == NONE) {
        return START; // Nothing kills FINAL.
      }
      Node kill = kills.lastBefore(load, location);
      return kill != null ? kill.id() : lastKillOnEntry(location, blocks.blockOf(load));
    }

    private int lastKillAtEnd(int location, int block) {
      Node kill = kills.lastIn(block, location);
      return kill != null ? kill.id() : lastKillOnEntry(location, block);
    }

    /** Climbs the dominator tree for as long as nothing on the way kills the location. */
    private int lastKillOnEntry(int location, int block) {
      while (block != 0) {
        if (proxiedIn(block).get(location)) {
          return standIn(Opcode.MEMORY_PROXY, new Entry(location, block));
        } else if (needsPhi(block, location)) {
          return standIn(Opcode.MEMORY_PHI, new Entry(location, block));
        }
        int dominator = blocks.dominators().immediate(block);
        Node kill = kills.lastIn(dominator, location);
        if (kill != null) {
          return kill.id();
        }
        block = changes.lowestNearKill(dominator, location); // Passes over blocks far from any.
      }
      return START;
    }

    /** The locations that get a proxy in a block: at a loop's exit, those that the loop kills. */
    private BitSet proxiedIn(int block) {
      int loop = blocks.exitedLoop(block);
      return loop == NONE ? new BitSet() : kills.killedInLoop(loop);
    }

    /** A merge needs one if the last kill changes on some path to it from its dominator. */
    private boolean needsPhi(int block, int location) {
      return changes.contains(block, location);
    }

    /** The locations whose last kill changes in a block. A proxy counts as a new last kill. */
    private BitSet changedIn(int block) {
      BitSet changed = kills.killedIn(block);
      changed.or(proxiedIn(block));
      return changed;
    }

    /** The phi or proxy at an entry, which is made when it is first asked for. */
    private int standIn(Opcode code, Entry entry) {
      Integer id = standIns.get(entry);
      if (id == null) {
        Node begin = blocks.begin(entry.block());
        Op op = new Op(code, Kind.VOID, new Detail.Memory(kills.location(entry.location())));
        id = graph.add(op, Ints.EMPTY, Ints.of(begin.id()), begin.origin());
        standIns.put(entry, id);
        unfinished.push(entry);
      }
      return id;
    }

    /** This waits until the node exists, since round a loop a phi can be its own input. */
    private void giveInputs(Entry entry) {
      Node node = graph.node(standIns.getOrDefault(entry, NONE));
      Ints predecessors = blocks.flow().predecessors(entry.block());
      graph.set(node.withInputs(predecessors.map(block -> lastKillAtEnd(entry.location(), block))));
    }
  }
}

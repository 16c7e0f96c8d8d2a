package passbook.opt;

import static passbook.graph.Node.NONE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import passbook.cfg.IntList;
import passbook.cfg.Ints;
import passbook.cfg.Loops;
import passbook.graph.Blocks;
import passbook.graph.Detail;
import passbook.graph.Graph;
import passbook.graph.GraphEditor;
import passbook.graph.Kind;
import passbook.graph.Location;
import passbook.graph.Node;
import passbook.graph.Op;
import passbook.graph.Opcode;
import passbook.graph.analysis.Kills;
import passbook.graph.analysis.KillsBetween;
import passbook.source.Interruption;

/**
 * Takes each plain load out of the control chain, and ties it to the last kill of its location.
 *
 * <p>This is SSA construction with locations for variables and kills for assignments. Where paths
 * with different last kills meet there is a memory phi, and at the exit of a loop that kills the
 * location there is a proxy, so that a read after the loop is a new read. Both are made only when a
 * read asks for them. Requires a verified graph. Volatile loads stay fixed.
 */
public final class FloatingReads {
  private static final int START = 0;

  /** After so many steps, a climb jumps over the dominators that are near no kill. */
  private static final int SHORT_CLIMB = 16;

  private final Blocks blocks;
  private final GraphEditor graph;
  private final Kills kills;
  private final BitSet[] killedInLoop;
  private final KillsBetween between;

  /** The phis and proxies made so far, by location and block. */
  private final Map<Long, Integer> standIns = new HashMap<>();

  /** Pairs of a phi or proxy that still lacks its inputs, and its location. */
  private final IntList unfinished = new IntList();

  private FloatingReads(Blocks blocks) {
    this.blocks = blocks;
    this.graph = new GraphEditor(blocks.graph());
    this.kills = new Kills(blocks);
    this.killedInLoop = killsOfLoops();
    this.between = new KillsBetween(blocks, this::killedOrProxiedIn);
  }

  public static Graph run(Graph graph) {
    List<Node> loads = new ArrayList<>();
    boolean fenceDropped = false;
    for (Node node : graph.nodes()) {
      if (canFloat(node)) {
        loads.add(node);
      }
      fenceDropped |= node.op().dropsFence();
    }
    if (loads.isEmpty()) {
      return graph;
    }
    FloatingReads pass = new FloatingReads(graph.blocks());
    if (fenceDropped) {
      loads.stream()
          .filter(load -> load.location() != Location.FINAL)
          .forEach(pass.graph::keepSite);
    }
    pass.floatAll(loads);
    return pass.graph.build();
  }

  /** Whether some read is tied to a kill, so that kills may no longer change. */
  static boolean hasRun(Graph graph) {
    return graph.nodes().stream()
        .anyMatch(node -> node.is(Opcode.READ) && node.location() != Location.FINAL);
  }

  private static boolean canFloat(Node node) {
    return node.is(Opcode.LOAD) && node.op().kills().isEmpty();
  }

  private void floatAll(List<Node> loads) {
    for (Node load : loads) {
      Interruption.poll();
      int location = kills.numberOf(load);
      int memory =
          location == NONE ? START : lastKill(location, blocks.blockOf(load), kills.position(load));
      graph.floatFixed(
          load.withOp(new Op(Opcode.READ, load.kind(), load.op().detail())).withMemory(memory));
    }
    while (!unfinished.isEmpty()) {
      int location = unfinished.removeLast();
      Node node = graph.node(unfinished.removeLast());
      Ints predecessors = blocks.flow().predecessors(blocks.blockOf(node));
      graph.set(
          node.withInputs(predecessors.map(block -> lastKill(location, block, kills.end(block)))));
    }
  }

  /** What stands for the last kill of a location before a position in a block. */
  private int lastKill(int location, int block, int position) {
    Node kill = kills.lastBefore(position, block, location);
    return kill == null ? lastKillOnEntry(location, block) : kill.id();
  }

  /** Climbs the dominator tree for as long as nothing on the way kills the location. */
  private int lastKillOnEntry(int location, int first) {
    int block = first;
    for (int steps = 0; block != 0; steps++) {
      int exited = blocks.exitedLoop(block);
      if (exited != NONE && killedInLoop[exited].get(location)) {
        return standIn(Opcode.MEMORY_PROXY, location, block);
      } else if (between.contains(block, location)) {
        return standIn(Opcode.MEMORY_PHI, location, block);
      }
      int above = blocks.dominators().immediate(block);
      Node kill = kills.lastBefore(kills.end(above), above, location);
      if (kill != null) {
        return kill.id();
      }
      block = steps < SHORT_CLIMB ? above : between.lowestNearKill(above, location);
    }
    return START;
  }

  private int standIn(Opcode code, int location, int block) {
    return standIns.computeIfAbsent(
        (long) location * blocks.size() + block, unused -> add(code, location, block));
  }

  private int add(Opcode code, int location, int block) {
    Node begin = blocks.begin(block);
    Op op = new Op(code, Kind.VOID, new Detail.Memory(kills.location(location)));
    int id = graph.add(op, Ints.EMPTY, Ints.of(begin.id()), begin.origin());
    unfinished.add(id);
    unfinished.add(location);
    return id;
  }

  /** By header. An inner loop's blocks come after its header, and so are done before it. */
  private BitSet[] killsOfLoops() {
    Loops loops = blocks.loops();
    BitSet[] killed = new BitSet[blocks.size()];
    Arrays.setAll(killed, kills::killedIn);
    for (int block = blocks.size() - 1; block > 0; block--) {
      int around = loops.isHeader(block) ? loops.parent(block) : loops.header(block);
      if (around != NONE) {
        killed[around].or(killed[block]);
      }
    }
    return killed;
  }

  /** A proxy is a new last kill, so paths that meet after one need a phi. */
  private BitSet killedOrProxiedIn(int block) {
    BitSet killed = kills.killedIn(block);
    int exited = blocks.exitedLoop(block);
    if (exited != NONE) {
      killed.or(killedInLoop[exited]);
    }
    return killed;
  }
}

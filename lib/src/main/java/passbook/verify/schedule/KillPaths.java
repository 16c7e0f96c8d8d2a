package passbook.verify.schedule;

import static passbook.graph.Node.NONE;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import passbook.cfg.FlowGraph;
import passbook.cfg.IntList;
import passbook.cfg.Ints;
import passbook.graph.Graph;
import passbook.graph.Location;
import passbook.graph.Node;
import passbook.graph.Opcode;
import passbook.graph.Schedule;
import passbook.source.Interruption;
import passbook.verify.ScheduleViolation;

/**
 * The memory rule of the schedule checker. From each read it follows every path backwards, and each
 * must reach the read's memory input before any other kill of its location. A memory phi or proxy
 * stands for its inputs, so the same is asked of each input, from the end of its predecessor.
 */
public final class KillPaths {
  /** Searches with the same goal share the blocks that they have cleared. */
  private record Goal(Location location, int memory) {}

  /** The last kills in a block so far, by their index in it. */
  private static final class LastKills {
    private final Map<Location, Integer> ofLocation = new HashMap<>();
    private int ofAnything = NONE;
    private int ofEverything = NONE;

    void add(Location killed, int index) {
      if (killed == Location.ANY) {
        ofEverything = index;
      } else {
        ofLocation.put(killed, index);
      }
      ofAnything = killed == Location.FINAL ? ofAnything : index;
    }

    int of(Location location) {
      return location == Location.ANY
          ? ofAnything
          : Math.max(ofEverything, ofLocation.getOrDefault(location, NONE));
    }
  }

  private final Schedule schedule;
  private final Graph graph;
  private final FlowGraph flow;
  private final int[] indexInBlock;
  private final LastKills[] atEnd;
  private final Map<Goal, BitSet> cleared = new HashMap<>();

  /** For each block that the current search has reached, the next block towards the read. */
  private final int[] towardsRead;

  private final List<ScheduleViolation> violations = new ArrayList<>();

  public KillPaths(Schedule schedule, int[] indexInBlock) {
    this.schedule = schedule;
    this.graph = schedule.graph();
    this.flow = schedule.blocks().flow();
    this.indexInBlock = indexInBlock;
    this.atEnd = new LastKills[flow.size()];
    this.towardsRead = new int[flow.size()];
  }

  /** Whether the rule says anything about a node. */
  public static boolean concerns(Node node) {
    return node.is(Opcode.READ) || node.is(Opcode.MEMORY_PHI) || node.is(Opcode.MEMORY_PROXY);
  }

  public List<ScheduleViolation> check() {
    List<Node> openAtEntry = new ArrayList<>();
    for (int block = 0; block < flow.size(); block++) {
      checkInside(block, openAtEntry);
    }
    for (Node node : openAtEntry) {
      Interruption.poll();
      Ints predecessors = flow.predecessors(schedule.blockOf(node));
      boolean fine = true;
      for (int edge = 0; fine && edge < predecessors.size(); edge++) {
        int memory = node.is(Opcode.READ) ? node.memory() : node.input(edge);
        fine = search(node, new Goal(node.location(), memory), predecessors.get(edge));
      }
    }
    return violations;
  }

  /** Settles the reads that meet a kill or their memory input in their own block. */
  private void checkInside(int block, List<Node> openAtEntry) {
    LastKills last = new LastKills();
    for (Node node : schedule.nodes(block)) {
      int index = indexInBlock[node.id()];
      if (node.is(Opcode.MEMORY_PHI) || node.is(Opcode.MEMORY_PROXY)) {
        if (schedule.blocks().blockOf(node) == block) {
          openAtEntry.add(node);
        }
      } else if (node.is(Opcode.READ) && node.location() != Location.FINAL) {
        int kill = last.of(node.location());
        int memory = indexIn(block, node.memory());
        if (kill > memory) {
          violations.add(
              new ScheduleViolation.Killed(
                  node, schedule.nodes(block).get(kill), pathFromStart(block).toInts()));
        } else if (memory == NONE) {
          openAtEntry.add(node);
        }
      }
      for (Location killed : graph.kills(node)) {
        last.add(killed, index);
      }
    }
    atEnd[block] = last;
  }

  private int indexIn(int block, int id) {
    return schedule.blockOf(graph.node(id)) == block ? indexInBlock[id] : NONE;
  }

  /** Follows every path backwards from the end of a block. Returns false if one meets a kill. */
  private boolean search(Node node, Goal goal, int first) {
    BitSet visited = cleared.computeIfAbsent(goal, unused -> new BitSet());
    IntList queue = new IntList();
    if (!visited.get(first)) {
      visited.set(first);
      queue.add(first);
      towardsRead[first] = NONE;
    }
    for (int next = 0; next < queue.size(); next++) {
      int block = queue.get(next);
      int kill = atEnd[block].of(goal.location());
      int memory = indexIn(block, goal.memory());
      if (kill > memory) {
        visited.clear();
        report(node, schedule.nodes(block).get(kill), block);
        return false;
      }
      for (int predecessor : memory == NONE ? flow.predecessors(block) : Ints.EMPTY) {
        if (!visited.get(predecessor)) {
          visited.set(predecessor);
          queue.add(predecessor);
          towardsRead[predecessor] = block;
        }
      }
    }
    return true;
  }

  private void report(Node node, Node kill, int killBlock) {
    IntList path = pathFromStart(killBlock);
    for (int block = towardsRead[killBlock]; block != NONE; block = towardsRead[block]) {
      path.add(block);
    }
    path.add(schedule.blockOf(node));
    violations.add(new ScheduleViolation.Killed(node, kill, path.toInts()));
  }

  /** Blocks are in reverse postorder, so the lowest predecessor is always nearer the start. */
  private IntList pathFromStart(int last) {
    IntList path = new IntList();
    path.add(last);
    while (path.last() != 0) {
      path.add(flow.predecessors(path.last()).stream().min().orElseThrow());
    }
    path.reverseFrom(0);
    return path;
  }
}

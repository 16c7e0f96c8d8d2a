package passbook.opt;

import static passbook.graph.Node.NONE;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import passbook.cfg.IntList;
import passbook.graph.Blocks;
import passbook.graph.Graph;
import passbook.graph.Location;
import passbook.graph.Node;
import passbook.graph.Opcode;

/**
 * Where each location that a graph reads is killed. Locations get dense numbers, and fixed nodes
 * get positions that rise through the blocks in order, so "the next kill" is a binary search.
 */
public final class Kills {
  private final Blocks blocks;
  private final Map<Location, Integer> numbers = new HashMap<>();
  private final List<Location> locations = new ArrayList<>();
  private final int[] positionOf;
  private final IntList nodeAt = new IntList();
  private final int[] blockStart;
  private final List<IntList> killPositions = new ArrayList<>();
  private final IntList anyKillPositions = new IntList();
  private final BitSet[] killedIn;

  public Kills(Blocks blocks) {
    this.blocks = blocks;
    Graph graph = blocks.graph();
    for (Node node : graph.nodes()) {
      if ((node.is(Opcode.READ) || node.is(Opcode.LOAD))
          && node.location() != Location.FINAL
          && numbers.putIfAbsent(node.location(), locations.size()) == null) {
        locations.add(node.location());
        killPositions.add(new IntList());
      }
    }
    positionOf = new int[graph.idLimit()];
    blockStart = new int[blocks.size() + 1];
    killedIn = new BitSet[blocks.size()];
    for (int block = 0; block < blocks.size(); block++) {
      killedIn[block] = new BitSet(locations.size());
      for (int id : blocks.fixedNodes(block)) {
        positionOf[id] = nodeAt.size();
        nodeAt.add(id);
        for (Location killed : graph.kills(graph.node(id))) {
          record(killed, block, positionOf[id]);
        }
      }
      blockStart[block + 1] = nodeAt.size();
    }
  }

  private void record(Location killed, int block, int position) {
    if (killed == Location.ANY) {
      anyKillPositions.add(position);
      killedIn[block].set(0, locations.size());
    } else if (killed != Location.FINAL) {
      recordIfRead(killed, block, position);
      recordIfRead(Location.ANY, block, position);
    }
  }

  private void recordIfRead(Location location, int block, int position) {
    Integer number = numbers.get(location);
    if (number != null) {
      killPositions.get(number).add(position);
      killedIn[block].set(number);
    }
  }

  /** How many locations are numbered: those that are read and can change. */
  public int count() {
    return locations.size();
  }

  /** The number of a read's location; NONE if it is FINAL. */
  public int numberOf(Node read) {
    return numbers.getOrDefault(read.location(), NONE);
  }

  public Location location(int number) {
    return locations.get(number);
  }

  /** The position of a fixed node, or of the begin node that a pinned one belongs to. */
  public int position(Node node) {
    return positionOf[node.code().isPinned() ? node.control().get(0) : node.id()];
  }

  /** The position of a block's begin node. */
  public int start(int block) {
    return blockStart[block];
  }

  /** The position just past a block's last fixed node. */
  public int end(int block) {
    return blockStart[block + 1];
  }

  public boolean isKilledIn(int block, int location) {
    return killedIn[block].get(location);
  }

  /** A copy of the numbers of the locations that a block kills. */
  public BitSet killedIn(int block) {
    return (BitSet) killedIn[block].clone();
  }

  /** The first kill of a location in a block that lies after a position; null if there is none. */
  public @Nullable Node firstAfter(int position, int block, int location) {
    if (!isKilledIn(block, location)) {
      return null;
    }
    int from = Math.max(position + 1, start(block));
    int found =
        Math.min(ceiling(killPositions.get(location), from), ceiling(anyKillPositions, from));
    return found < end(block) ? blocks.graph().node(nodeAt.get(found)) : null;
  }

  /** The last kill of a location in a block that lies before a position; null if there is none. */
  public @Nullable Node lastBefore(int position, int block, int location) {
    if (!isKilledIn(block, location)) {
      return null;
    }
    int found =
        Math.max(lower(killPositions.get(location), position), lower(anyKillPositions, position));
    return found >= start(block) ? blocks.graph().node(nodeAt.get(found)) : null;
  }

  private static int ceiling(IntList rising, int position) {
    int index = rising.countBelow(position);
    return index < rising.size() ? rising.get(index) : Integer.MAX_VALUE;
  }

  private static int lower(IntList rising, int position) {
    int count = rising.countBelow(position);
    return count > 0 ? rising.get(count - 1) : NONE;
  }
}

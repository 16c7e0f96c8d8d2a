package passbook.graph.analysis;

import static passbook.graph.Node.NONE;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import passbook.cfg.IntList;
import passbook.cfg.Ints;
import passbook.graph.Blocks;
import passbook.graph.Graph;
import passbook.graph.Location;
import passbook.graph.Node;
import passbook.graph.Opcode;
import passbook.source.Internal;

/**
 * Where each location that a graph reads is killed. Locations get dense numbers, and fixed nodes
 * get positions that rise through the blocks in order, so "the next kill" is a binary search.
 */
@Internal
public final class Kills {
  private final Graph graph;
  private final int[] positionOf;
  private final int[] nodeAt;
  private final int[] blockStart;

  private final Map<Location, Integer> numbers = new HashMap<>();
  private final List<Location> locations = new ArrayList<>();
  private final int[] numberOfRead;
  private final List<IntList> killPositions = new ArrayList<>();
  private final IntList anyKillPositions = new IntList();

  /** The numbers that are in {@link #killPositions}, by position, and where each block's begin. */
  private final IntList killedNumbers = new IntList(1);

  private final int[] firstKilledIn;

  public Kills(Blocks blocks) {
    graph = blocks.graph();
    positionOf = new int[graph.idLimit()];
    nodeAt = new int[graph.idLimit()];
    blockStart = new int[blocks.size() + 1];
    firstKilledIn = new int[blocks.size() + 1];
    numberOfRead = new int[graph.idLimit()];
    for (int id = 0; id < graph.idLimit(); id++) {
      if (graph.has(id) && (graph.node(id).is(Opcode.READ) || graph.node(id).is(Opcode.LOAD))) {
        numberOfRead[id] = number(graph.node(id).location());
      }
    }
    int position = 0;
    for (int block = 0; block < blocks.size(); block++) {
      Ints fixed = blocks.fixedNodes(block);
      for (int index = 0; index < fixed.size(); index++, position++) {
        positionOf[fixed.get(index)] = position;
        nodeAt[position] = fixed.get(index);
        if (!locations.isEmpty()) {
          recordKillsAt(position);
        }
      }
      blockStart[block + 1] = position;
      firstKilledIn[block + 1] = killedNumbers.size();
    }
  }

  private int number(Location location) {
    if (location == Location.FINAL) {
      return NONE;
    }
    Integer known = numbers.putIfAbsent(location, locations.size());
    if (known != null) {
      return known;
    }
    locations.add(location);
    killPositions.add(new IntList(2));
    return locations.size() - 1;
  }

  private void recordKillsAt(int position) {
    List<Location> killed = graph.kills(graph.node(nodeAt[position]));
    for (int index = 0; index < killed.size(); index++) {
      Location location = killed.get(index);
      if (location == Location.ANY) {
        anyKillPositions.add(position);
      } else if (location != Location.FINAL) {
        recordIfRead(location, position);
        recordIfRead(Location.ANY, position);
      }
    }
  }

  private void recordIfRead(Location location, int position) {
    Integer number = numbers.get(location);
    if (number != null) {
      killPositions.get(number).add(position);
      killedNumbers.add(number);
    }
  }

  /** How many locations are numbered: those that are read and can change. */
  public int count() {
    return locations.size();
  }

  /** The number of a read's location; NONE if it is FINAL. */
  public int numberOf(Node read) {
    return numberOfRead[read.id()];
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

  /** The numbers of the locations that a block kills. */
  public BitSet killedIn(int block) {
    BitSet killed = new BitSet();
    if (ceiling(anyKillPositions, start(block)) < end(block)) {
      killed.set(0, locations.size());
    }
    for (int index = firstKilledIn[block]; index < firstKilledIn[block + 1]; index++) {
      killed.set(killedNumbers.get(index));
    }
    return killed;
  }

  /** The first kill of a location in a block that lies after a position; null if there is none. */
  public @Nullable Node firstAfter(int position, int block, int location) {
    int from = Math.max(position + 1, start(block));
    int found =
        Math.min(ceiling(killPositions.get(location), from), ceiling(anyKillPositions, from));
    return found < end(block) ? graph.node(nodeAt[found]) : null;
  }

  /** The last kill of a location in a block that lies before a position; null if there is none. */
  public @Nullable Node lastBefore(int position, int block, int location) {
    int found =
        Math.max(lower(killPositions.get(location), position), lower(anyKillPositions, position));
    return found >= start(block) ? graph.node(nodeAt[found]) : null;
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

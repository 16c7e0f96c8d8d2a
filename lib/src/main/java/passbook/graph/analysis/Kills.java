package passbook.graph.analysis;

import static passbook.graph.Node.NONE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import passbook.cfg.Dominators;
import passbook.cfg.IntList;
import passbook.cfg.Ints;
import passbook.cfg.Loops;
import passbook.graph.Blocks;
import passbook.graph.Graph;
import passbook.graph.Location;
import passbook.graph.Node;
import passbook.graph.Opcode;
import passbook.source.Internal;
import passbook.source.Interruption;
import passbook.source.PassbookException;

/**
 * Where each location that a graph reads is killed. Locations get dense numbers, for bit sets.
 * Fixed nodes get positions that rise through the blocks in order, so "the next kill" is a binary
 * search.
 */
public final class Kills {
  /** Down a path of the dominator tree that is no longer, a walk is cheaper than any table. */
  private static final int SHORT_PATH = 16;

  private final Blocks blocks;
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

  // These are found when they are first asked for.
  private @Nullable KillsBetween between;
  private BitSet @Nullable [] inLoop;

  public Kills(Blocks blocks) {
    this.blocks = blocks;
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
    if (!read.is(Opcode.READ) && !read.is(Opcode.LOAD)) {
      throw new PassbookException(read + " is not a read, so nothing kills it");
    }
    return numberOfRead[read.id()];
  }

  /** The location with a number. */
  public Location location(int number) {
    return locations.get(existing(number));
  }

  private int existing(int location) {
    if (location < 0 || location >= count()) {
      throw new PassbookException(
          graph.method()
              + " reads no location with the number "
              + location
              + (location == NONE ? ", which stands for FINAL" : ""));
    }
    return location;
  }

  /** The position of a fixed node, or of the begin node that a pinned one belongs to. */
  @Internal
  public int position(Node node) {
    return positionOf[node.code().isPinned() ? node.control().get(0) : node.id()];
  }

  /** The position of a block's begin node. */
  @Internal
  public int start(int block) {
    return blockStart[block];
  }

  /** The position just past a block's last fixed node. */
  @Internal
  public int end(int block) {
    return blockStart[block + 1];
  }

  /** The numbers of the locations that a block kills. */
  public BitSet killedIn(int block) {
    BitSet killed = new BitSet();
    if (ceiling(anyKillPositions, start(blocks.existing(block))) < end(block)) {
      killed.set(0, locations.size());
    }
    for (int index = firstKilledIn[block]; index < firstKilledIn[block + 1]; index++) {
      killed.set(killedNumbers.get(index));
    }
    return killed;
  }

  /** The numbers of the locations that are killed anywhere in the loop with some header. */
  public BitSet killedInLoop(int header) {
    if (inLoop == null) {
      inLoop = killsOfLoops();
    }
    return (BitSet) inLoop[blocks.existing(header)].clone();
  }

  /** An inner loop's blocks come after its header, and so are done before it. */
  private BitSet[] killsOfLoops() {
    Loops loops = blocks.loops();
    BitSet[] killed = new BitSet[blocks.size()];
    Arrays.setAll(killed, this::killedIn);
    for (int block = blocks.size() - 1; block > 0; block--) {
      int around = loops.isHeader(block) ? loops.parent(block) : loops.header(block);
      if (around != NONE) {
        killed[around].or(killed[block]);
      }
    }
    return killed;
  }

  /** The first kill of a floating read's location in a block, after its memory input; or null. */
  public @Nullable Node firstIn(int block, Node read) {
    int location = numberOf(read);
    return location == NONE
        ? null
        : firstAfter(position(graph.node(read.memory())), blocks.existing(block), location);
  }

  /**
   * A kill of a read's location that can run after a block's immediate dominator and before the
   * block: in the arms above a merge, or anywhere in a header's loop. Null if there is none.
   */
  public @Nullable Node onWayTo(int block, Node read) {
    int location = numberOf(read);
    return location != NONE && isKilledOnWayTo(blocks.existing(block), location)
        ? firstAfter(NONE, between().witness(block, location), location)
        : null;
  }

  private boolean isKilledOnWayTo(int block, int location) {
    return blocks.flow().predecessors(block).size() > 1 && between().contains(block, location);
  }

  /**
   * Going down the dominator tree from {@code upper} to {@code lower}, the next block with a kill
   * of a read's location in its immediate dominator, in itself or between the two. If there is
   * none, {@code lower}.
   */
  public int nextNearKill(Node read, int upper, int lower) {
    Interruption.poll();
    Dominators tree = blocks.dominators();
    if (blocks.existing(upper) == blocks.existing(lower) || !tree.dominates(upper, lower)) {
      throw new PassbookException(
          read
              + " cannot sink from "
              + Blocks.name(upper)
              + " to "
              + Blocks.name(lower)
              + ", which is not below it in the dominator tree");
    }
    int location = numberOf(read);
    if (location == NONE) {
      return lower;
    } else if (tree.depth(lower) - tree.depth(upper) > SHORT_PATH) {
      return between().highestNearKill(upper, lower, location);
    }
    int found = lower;
    for (int block = tree.immediate(lower); block != upper; block = tree.immediate(block)) {
      if (lastIn(block, location) != null
          || lastIn(tree.immediate(block), location) != null
          || isKilledOnWayTo(block, location)) {
        found = block;
      }
    }
    return found;
  }

  private KillsBetween between() {
    if (between == null) {
      between = new KillsBetween(blocks, this::killedIn);
    }
    return between;
  }

  /** The last kill of a location in a block; null if there is none. */
  public @Nullable Node lastIn(int block, int location) {
    return lastBefore(end(blocks.existing(block)), block, existing(location));
  }

  /** The last kill of a location that comes before a fixed node in its block; or null. */
  public @Nullable Node lastBefore(Node fixed, int location) {
    return lastBefore(position(fixed), blocks.existing(blocks.blockOf(fixed)), existing(location));
  }

  /** The first kill of a location in a block that lies after a position; null if there is none. */
  @Internal
  public @Nullable Node firstAfter(int position, int block, int location) {
    int from = Math.max(position + 1, start(block));
    int found =
        Math.min(ceiling(killPositions.get(location), from), ceiling(anyKillPositions, from));
    return found < end(block) ? graph.node(nodeAt[found]) : null;
  }

  private @Nullable Node lastBefore(int position, int block, int location) {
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

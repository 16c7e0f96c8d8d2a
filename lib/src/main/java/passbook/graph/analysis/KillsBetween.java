package passbook.graph.analysis;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import passbook.cfg.IntList;
import passbook.graph.Blocks;
import passbook.graph.Node;
import passbook.source.Internal;
import passbook.source.Interruption;

/**
 * For each block, the locations killed on some path from its immediate dominator to itself. For a
 * merge those paths are the arms; for a loop header they take in the whole loop.
 */
public final class KillsBetween {
  /** After so many steps, a climb takes the jumps, which cost more to lay out than to skip. */
  private static final int SHORT_CLIMB = 16;

  private final Blocks blocks;
  private final BitSet[] killedIn;
  private final @Nullable BitSet[] between;
  private final int[] visitedBy;
  private int walks;
  private @Nullable KillJumps jumps;

  /**
   * Finds the sets.
   *
   * @param killedIn gives the numbers of the locations that one block kills
   */
  public KillsBetween(Blocks blocks, IntFunction<BitSet> killedIn) {
    this.blocks = blocks;
    this.killedIn = new BitSet[blocks.size()];
    this.between = new BitSet[blocks.size()];
    this.visitedBy = new int[blocks.size()];
    Arrays.setAll(this.killedIn, killedIn);

    // Deepest first: a walk can then cross an inner merge's region in one step.
    List<Integer> merges = new ArrayList<>();
    for (int block = 0; block < blocks.size(); block++) {
      if (blocks.flow().predecessors(block).size() > 1) {
        merges.add(block);
      }
    }
    merges.sort(Comparator.comparingInt(merge -> -blocks.dominators().depth(merge)));
    for (int merge : merges) {
      Interruption.poll();
      between[merge] = collect(merge);
    }
  }

  private BitSet collect(int merge) {
    BitSet killed = new BitSet();
    IntList pending = startWalk(merge);
    while (!pending.isEmpty()) {
      int block = pending.removeLast();
      if (visit(block)) {
        killed.or(killedIn[block]);
        BitSet inner = between[block];
        int header = blocks.loops().header(block);
        if (header != Node.NONE && header != block && between[header] != null) {
          pending.add(header); // Its set takes in the whole of this inner loop.
        } else if (inner == null) {
          pending.addAll(blocks.flow().predecessors(block));
        } else {
          killed.or(inner);
          pending.add(blocks.dominators().immediate(block));
        }
      }
    }
    return killed;
  }

  /** Whether a location is in a block's set. */
  public boolean contains(int block, int location) {
    BitSet killed = between[blocks.existing(block)];
    return killed != null && killed.get(location);
  }

  /** One of the blocks that put a location into a block's set. */
  @Internal
  public int witness(int merge, int location) {
    IntList pending = startWalk(merge);
    while (true) {
      int block = pending.removeLast();
      if (!visit(block)) {
        continue;
      }
      if (killedIn[block].get(location)) {
        return block;
      } else if (contains(block, location)) {
        pending.addAll(blocks.flow().predecessors(block));
      } else {
        pending.add(blocks.dominators().immediate(block));
      }
    }
  }

  /**
   * The highest block on the dominator path below {@code upper}, down to {@code lower}, that is
   * near a kill of a location; {@code lower} if none is. A kill is near a block if it lies in the
   * block, in its immediate dominator, or between the two.
   */
  int highestNearKill(int upper, int lower, int location) {
    int found = jumps().highest(upper, lower, location);
    return found == Node.NONE ? lower : found;
  }

  /**
   * The lowest of a block and its dominators that has a kill of a location in itself, in its
   * immediate dominator or between the two; the entry if none has.
   */
  public int lowestNearKill(int block, int location) {
    Interruption.poll();
    for (int steps = 0; steps < SHORT_CLIMB; steps++) {
      int above = blocks.dominators().immediate(blocks.existing(block));
      if (block == 0
          || killedIn[block].get(location)
          || killedIn[above].get(location)
          || contains(block, location)) {
        return block;
      }
      block = above;
    }
    return jumps().lowest(block, location);
  }

  private KillJumps jumps() {
    if (jumps == null) {
      jumps = new KillJumps(blocks, this::killedNear);
    }
    return jumps;
  }

  private BitSet killedNear(int block) {
    BitSet killed = (BitSet) killedIn[block].clone();
    killed.or(killedIn[blocks.dominators().immediate(block)]);
    if (between[block] != null) {
      killed.or(between[block]);
    }
    return killed;
  }

  /** Starts a walk backwards from a merge, which will stop at its immediate dominator. */
  private IntList startWalk(int merge) {
    visitedBy[blocks.dominators().immediate(merge)] = ++walks;
    IntList pending = new IntList();
    pending.addAll(blocks.flow().predecessors(merge));
    return pending;
  }

  private boolean visit(int block) {
    boolean isNew = visitedBy[block] != walks;
    visitedBy[block] = walks;
    return isNew;
  }
}

package passbook.alloc.intervals;

import static passbook.cfg.FlowGraph.NONE;

import passbook.cfg.Loops;
import passbook.lir.Lir;
import passbook.source.PassbookException;

/** Where the loops lie among the positions, so that splits and uses can be judged by them. */
public final class LoopLayout {
  private final Lir lir;
  private final Loops loops;

  /** For a loop's header, the position after the loop's last block. */
  private final int[] loopEnd;

  /** For each block, the nearest earlier one that is entered in fewer loops. */
  private final int[] previousShallower;

  LoopLayout(Lir lir) {
    this.lir = lir;
    loops = lir.loops();
    loopEnd = new int[lir.blockCount()];
    previousShallower = new int[lir.blockCount()];
    for (int block = 0; block < lir.blockCount(); block++) {
      previousShallower[block] = shallowerThan(entryDepth(block), block - 1);
    }
    for (int block = lir.blockCount() - 1; block >= 0; block--) {
      int loop = loops.header(block);
      for (; loop != NONE && loopEnd[loop] == 0; loop = loops.parent(loop)) {
        loopEnd[loop] = lir.end(block);
      }
    }
  }

  /** The last block, up to the given one, that is entered in fewer loops than {@code depth}. */
  private int shallowerThan(int depth, int last) {
    int block = last;
    while (block != NONE && entryDepth(block) >= depth) {
      block = previousShallower[block];
    }
    return block;
  }

  private int entryDepth(int block) {
    return loops.depth(block) - (loops.isHeader(block) ? 1 : 0);
  }

  private int blockAt(int position) {
    if (position < 0 || position >= lir.positionCount()) {
      throw new PassbookException(
          ("there is no position " + Positions.describe(position))
              + (": the code has 0 to " + (lir.positionCount() - 1)));
    }
    return lir.blockOf(position / 2);
  }

  /** The number of loops around a position. */
  public int depthAt(int position) {
    return loops.depth(blockAt(position));
  }

  /**
   * The number of loops around a move at the start of a position's block. At a loop's header, such
   * a move goes on the way into the loop.
   */
  public int entryDepthAt(int position) {
    return entryDepth(blockAt(position));
  }

  /**
   * The last start of a block, before a position, at which a move would be in fewer loops than at
   * that position; or {@link Positions#NONE}.
   */
  public int shallowerBefore(int position) {
    int block = blockAt(position);
    boolean isInHeader = loops.isHeader(block) && position > lir.start(block);
    int shallower = isInHeader ? block : previousShallower[block];
    return shallower == NONE ? Positions.NONE : lir.start(shallower);
  }

  /** Whether a move at one position would run less often than one at a later position. */
  public boolean isHoisted(int position, int later) {
    int block = blockAt(position);
    return position == lir.start(block) && entryDepth(block) < depthAt(later);
  }

  /** The last position of the innermost loop around two positions, or {@link Positions#NEVER}. */
  int endOfLoopAround(int earlier, int position) {
    int loop = loops.header(blockAt(position));
    while (loop != NONE && lir.start(loop) > earlier) {
      loop = loops.parent(loop);
    }
    return loop == NONE ? Positions.NEVER : loopEnd[loop] - 1;
  }
}

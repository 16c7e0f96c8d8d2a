package passbook.alloc;

import static passbook.cfg.FlowGraph.NONE;

import passbook.cfg.Loops;
import passbook.lir.Lir;

/** Where the loops lie among the positions, so that splits and uses can be judged by them. */
final class LoopLayout {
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

  /** The loop depth of a move at a block's start. At a header, it goes on the way into the loop. */
  int entryDepth(int block) {
    return loops.depth(block) - (loops.isHeader(block) ? 1 : 0);
  }

  int depthAt(int position) {
    return loops.depth(lir.blockOf(position / 2));
  }

  /** Of the positions from {@code earliest} to {@code latest}, the last one in the fewest loops. */
  int cheapest(int earliest, int latest) {
    int best = latest;
    int block = shallowerThan(depthAt(latest), lir.blockOf(latest / 2));
    for (; block != NONE && lir.start(block) >= earliest; block = previousShallower[block]) {
      best = lir.start(block);
    }
    return best;
  }

  /** Whether a move at one position would run less often than one at a later position. */
  boolean isHoisted(int position, int later) {
    int block = lir.blockOf(position / 2);
    return position == lir.start(block) && entryDepth(block) < depthAt(later);
  }

  /**
   * A value's next use after a position. One that was used earlier in an enclosing loop is used
   * again on the next round, which counts as a use at the end of that loop.
   */
  int nextUse(Lifetime lifetime, int position) {
    int index = lifetime.useIndex(position + 1);
    int previous = lifetime.usePosition(index - 1);
    int loop = loops.header(lir.blockOf(position / 2));
    while (loop != NONE && lir.start(loop) > previous) {
      loop = loops.parent(loop);
    }
    int next = lifetime.usePosition(index);
    return loop == NONE ? next : Math.min(next, loopEnd[loop] - 1);
  }
}

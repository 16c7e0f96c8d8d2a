package passbook.verify.registers;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import passbook.cfg.IntList;
import passbook.cfg.Loops;
import passbook.source.Interruption;
import passbook.source.PassbookException;

/** The blocks that wait for a visit, each at most once. Their order changes no fixed point. */
public abstract class WorkList {
  final BitSet waiting = new BitSet();

  private WorkList() {}

  /** Gives blocks in the order in which they were added. */
  public static WorkList firstInFirstOut() {
    return new Queue();
  }

  /**
   * Sweeps the blocks in their order. A sweep carries a change into any number of nested loops, but
   * out of only one. So between sweeps it settles the blocks of each loop depth, the deepest first.
   */
  public static WorkList inSweeps(Loops loops, int blockCount) {
    return new Sweeps(loops, blockCount);
  }

  public final boolean isEmpty() {
    return waiting.isEmpty();
  }

  /** Adds a block, unless it waits already. */
  public final void add(int block) {
    if (block < 0) {
      throw new PassbookException("a work list takes blocks, and there is no block " + block);
    } else if (!waiting.get(block)) {
      added(block);
      waiting.set(block);
    }
  }

  /** Removes the next block. A loop around this call can be interrupted. */
  public final int take() {
    Interruption.poll();
    if (isEmpty()) {
      throw new PassbookException("the work list is empty, so there is no block to take");
    }
    int block = next();
    waiting.clear(block);
    return block;
  }

  /** The blocks that wait: as they were added, or for sweeps, by number. */
  public abstract List<Integer> blocks();

  abstract void added(int block);

  abstract int next();

  private static final class Queue extends WorkList {
    private final Deque<Integer> order = new ArrayDeque<>();

    @Override
    public List<Integer> blocks() {
      return List.copyOf(order);
    }

    @Override
    void added(int block) {
      order.add(block);
    }

    @Override
    int next() {
      return order.remove();
    }
  }

  private static final class Sweeps extends WorkList {
    private final Loops loops;
    private final int blockCount;

    /** The blocks of each loop depth, found when the first sweep leaves some waiting. */
    private final List<IntList> levels = new ArrayList<>();

    /** The depth that is being settled, or 0 during a sweep. */
    private int depth;

    /** The next block of the sweep, or the next index in the level. */
    private int cursor;

    Sweeps(Loops loops, int blockCount) {
      this.loops = loops;
      this.blockCount = blockCount;
    }

    @Override
    public List<Integer> blocks() {
      return waiting.stream().boxed().toList();
    }

    @Override
    void added(int block) {
      if (block >= blockCount) {
        throw new PassbookException("a work list takes blocks, and there is no block " + block);
      }
    }

    @Override
    int next() {
      while (true) {
        int block = depth == 0 ? nextInSweep() : nextInLevel(levels.get(depth));
        if (block >= 0) {
          return block;
        }
        depth = (depth == 0 ? levels().size() : depth) - 1;
        cursor = 0;
      }
    }

    private int nextInSweep() {
      int block = waiting.nextSetBit(cursor);
      cursor = block + 1;
      return block;
    }

    private int nextInLevel(IntList level) {
      for (int tried = 0; tried < level.size(); tried++) {
        int block = level.get(cursor);
        cursor = (cursor + 1) % level.size();
        if (waiting.get(block)) {
          return block;
        }
      }
      return -1;
    }

    private List<IntList> levels() {
      if (levels.isEmpty()) {
        for (int block = 0; block < blockCount; block++) {
          while (levels.size() <= loops.depth(block)) {
            levels.add(new IntList());
          }
          levels.get(loops.depth(block)).add(block);
        }
      }
      return levels;
    }
  }
}

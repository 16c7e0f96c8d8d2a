package passbook.cfg;

import static passbook.cfg.FlowGraph.NONE;

import passbook.source.PassbookException;

/**
 * The dominator tree, by the iterative algorithm of Cooper, Harvey and Kennedy. Block {@code a}
 * dominates {@code b} if every path from the entry to {@code b} passes through {@code a}.
 * Unreachable blocks are not in the tree.
 */
public final class Dominators {
  private final int[] immediate;
  private final int[] depth;

  // A subtree is a range of preorder numbers, which makes the dominance test two comparisons.
  private final int[] preorder;
  private final int[] subtreeSize;

  public Dominators(FlowGraph flow) {
    immediate = immediateDominators(flow);
    depth = new int[flow.size()];
    preorder = IntList.filled(flow.size(), NONE);
    subtreeSize = new int[flow.size()];

    Ints order = flow.reversePostorder();
    for (int index = order.size() - 1; index >= 0; index--) {
      int block = order.get(index);
      subtreeSize[block]++;
      if (index > 0) {
        subtreeSize[immediate[block]] += subtreeSize[block];
      }
    }
    int[] numbersTaken = new int[flow.size()];
    preorder[0] = 0;
    for (int index = 1; index < order.size(); index++) {
      int block = order.get(index);
      int parent = immediate[block];
      depth[block] = depth[parent] + 1;
      preorder[block] = preorder[parent] + 1 + numbersTaken[parent];
      numbersTaken[parent] += subtreeSize[block];
    }
  }

  private static int[] immediateDominators(FlowGraph flow) {
    int[] immediate = IntList.filled(flow.size(), NONE);
    Ints order = flow.reversePostorder();
    boolean again = true;
    for (int round = 0; again; round++) {
      boolean changed = false;
      boolean guessed = false;
      for (int index = 1; index < order.size(); index++) {
        int block = order.get(index);
        Ints predecessors = flow.predecessors(block);
        int common = NONE;
        // Last predecessor first: up a long chain of early exits, each step is then a short one.
        for (int edge = predecessors.size() - 1; edge >= 0; edge--) {
          int predecessor = predecessors.get(edge);
          if (predecessor != 0 && immediate[predecessor] == NONE) {
            guessed = true;
          } else {
            common = common == NONE ? predecessor : meet(flow, immediate, common, predecessor);
          }
        }
        changed |= immediate[block] != common;
        immediate[block] = common;
      }
      again = round == 0 ? guessed : changed;
    }
    return immediate;
  }

  private static int meet(FlowGraph flow, int[] immediate, int left, int right) {
    while (left != right) {
      if (flow.rank(left) > flow.rank(right)) {
        left = immediate[left];
      } else {
        right = immediate[right];
      }
    }
    return left;
  }

  /** A block's parent in the tree; {@link FlowGraph#NONE} for the entry. */
  public int immediate(int block) {
    return immediate[block];
  }

  /** The number of steps from the entry down to a block. */
  public int depth(int block) {
    return depth[block];
  }

  /** Whether {@code upper} dominates {@code lower}. A block dominates itself. */
  public boolean dominates(int upper, int lower) {
    return preorder[upper] <= preorder[lower]
        && preorder[lower] < preorder[upper] + subtreeSize[upper];
  }

  /** The deepest block that dominates both, which must be reachable. */
  public int common(int left, int right) {
    if (left == right) {
      return left;
    }
    int candidate = depth[left] < depth[right] ? left : right;
    int other = candidate == left ? right : left;
    while (!dominates(candidate, other)) {
      candidate = immediate[candidate];
    }
    return candidate;
  }

  /** The blocks from {@code upper} down to {@code lower}, which it must dominate, both included. */
  public Ints path(int upper, int lower) {
    if (!dominates(upper, lower)) {
      throw new PassbookException("block " + upper + " does not dominate block " + lower);
    }
    int[] path = new int[depth[lower] - depth[upper] + 1];
    for (int index = path.length - 1, block = lower; index >= 0; index--) {
      path[index] = block;
      block = immediate[block];
    }
    return Ints.of(path);
  }
}

package passbook.graph.analysis;

import static passbook.graph.Node.NONE;

import java.util.BitSet;
import java.util.function.IntFunction;
import passbook.cfg.Dominators;
import passbook.graph.Blocks;

/**
 * Finds the marked blocks on a path of the dominator tree without walking it. Each block has a set
 * of locations that mark it.
 *
 * <p>Each block also has one jump up the tree, of 1, 3, 7, 15... steps, laid out so that any
 * ancestor is a logarithmic number of jumps and steps away. A jump knows the marks of the blocks
 * that it leaves behind, so a search looks inside only those that hold its location.
 */
final class KillJumps {
  private final Dominators tree;
  private final int[] target;
  private final BitSet[] marks;
  private final BitSet[] marksOnJump;

  KillJumps(Blocks blocks, IntFunction<BitSet> marksOf) {
    tree = blocks.dominators();
    target = new int[blocks.size()];
    marks = new BitSet[blocks.size()];
    marksOnJump = new BitSet[blocks.size()];
    for (int block = 1; block < blocks.size(); block++) {
      marks[block] = marksOf.apply(block);
      int parent = tree.immediate(block);
      if (parent != 0 && length(parent) == length(target[parent])) {
        target[block] = target[target[parent]];
        marksOnJump[block] = (BitSet) marks[block].clone();
        marksOnJump[block].or(marksOnJump[parent]);
        marksOnJump[block].or(marksOnJump[target[parent]]);
      } else {
        target[block] = parent;
        marksOnJump[block] = marks[block];
      }
    }
  }

  private int length(int block) {
    return tree.depth(block) - tree.depth(target[block]);
  }

  /** The highest marked block below {@code upper}, down to {@code lower}; NONE if there is none. */
  int highest(int upper, int lower, int location) {
    if (lower == upper) {
      return NONE;
    }
    int parent = tree.immediate(lower);
    boolean jumps = tree.depth(target[lower]) >= tree.depth(upper);
    int found = highest(upper, jumps ? target[lower] : parent, location);
    if (found == NONE && jumps && marksOnJump[lower].get(location)) {
      found = highest(target[lower], parent, location);
    }
    return found == NONE && marks[lower].get(location) ? lower : found;
  }

  /** The lowest marked block among one and its dominators; the entry if there is none. */
  int lowest(int lower, int location) {
    int block = lower;
    while (block != 0 && !marks[block].get(location)) {
      block = marksOnJump[block].get(location) ? tree.immediate(block) : target[block];
    }
    return block;
  }
}

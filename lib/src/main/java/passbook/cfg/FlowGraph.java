package passbook.cfg;

import java.util.Arrays;
import java.util.StringJoiner;
import passbook.source.Internal;
import passbook.source.PassbookException;

/** Blocks numbered from 0, the entry, and the edges between them. */
public final class FlowGraph implements ControlFlow {
  /** Stands for "no block". */
  public static final int NONE = -1;

  private final Ints[] successors;
  private final Ints[] predecessors;
  private final Ints reversePostorder;
  private final int[] rank;

  /** A graph whose predecessors are listed in the order given, as phis need them. */
  @Internal
  public FlowGraph(Ints[] successors, Ints[] predecessors) {
    this.successors = successors.clone();
    this.predecessors = predecessors.clone();
    this.reversePostorder = search(successors);
    this.rank = IntList.filled(successors.length, NONE);
    for (int index = 0; index < reversePostorder.size(); index++) {
      rank[reversePostorder.get(index)] = index;
    }
  }

  /** A graph whose predecessors are listed by rising number. */
  public static FlowGraph of(Ints... successors) {
    if (successors.length == 0) {
      throw new PassbookException("a flow graph needs an entry block");
    }
    IntList[] sources = new IntList[successors.length];
    Arrays.setAll(sources, block -> new IntList(2));
    for (int block = 0; block < successors.length; block++) {
      for (int successor : successors[block]) {
        if (successor < 0 || successor >= successors.length) {
          throw noBlock(successor, successors.length);
        }
        sources[successor].add(block);
      }
    }
    Ints[] predecessors = new Ints[successors.length];
    Arrays.setAll(predecessors, block -> sources[block].toInts());
    return new FlowGraph(successors, predecessors);
  }

  /** Depth first, last successor first, so that the first successor leads in the result. */
  private static Ints search(Ints[] successors) {
    int[] edgesLeft = IntList.filled(successors.length, NONE);
    IntList path = new IntList(successors.length);
    IntList postorder = new IntList(successors.length);
    path.add(0);
    edgesLeft[0] = successors[0].size();
    while (!path.isEmpty()) {
      int block = path.last();
      if (edgesLeft[block] == 0) {
        postorder.add(path.removeLast());
        continue;
      }
      int successor = successors[block].get(--edgesLeft[block]);
      if (edgesLeft[successor] == NONE) {
        edgesLeft[successor] = successors[successor].size();
        path.add(successor);
      }
    }
    postorder.reverseFrom(0);
    return postorder.toInts();
  }

  /** The number of blocks, reachable or not. */
  public int size() {
    return successors.length;
  }

  public Ints successors(int block) {
    return successors[block];
  }

  public Ints predecessors(int block) {
    return predecessors[block];
  }

  /** The reachable blocks, each before its successors except along an edge that closes a cycle. */
  public Ints reversePostorder() {
    return reversePostorder;
  }

  /** A block's index in {@link #reversePostorder}, or {@link #NONE} if it is unreachable. */
  public int rank(int block) {
    return rank[block];
  }

  public boolean isReachable(int block) {
    return rank[block] != NONE;
  }

  /** A block's number that a user gave. Fails if there is no such block. */
  public int existing(int block) {
    if (block < 0 || block >= size()) {
      throw noBlock(block, size());
    }
    return block;
  }

  private static PassbookException noBlock(int block, int size) {
    return new PassbookException(
        "there is no block " + block + "; the blocks are 0 to " + (size - 1));
  }

  @Override
  public FlowGraph flow() {
    return this;
  }

  /** A line for each block, as in {@code B1 -> B2, B3}. */
  @Override
  public String toString() {
    StringBuilder text = new StringBuilder();
    for (int block = 0; block < size(); block++) {
      StringJoiner targets = new StringJoiner(", ", " -> ", "").setEmptyValue("");
      successors[block].forEach(successor -> targets.add("B" + successor));
      text.append("B" + block + targets + "\n");
    }
    return text.toString();
  }
}

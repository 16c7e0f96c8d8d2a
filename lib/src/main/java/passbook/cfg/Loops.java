package passbook.cfg;

import static passbook.cfg.FlowGraph.NONE;

import java.util.BitSet;
import passbook.source.Internal;
import passbook.source.PassbookException;

/**
 * The natural loops, each named by its header: the block that dominates the sources of its back
 * edges. A cycle with two entries is irreducible, and counts as no loop.
 */
public final class Loops {
  private final FlowGraph flow;
  private final int[] header;
  private final int[] parent;
  private final int[] depth;

  /** Finds the loops, given the same graph's dominators. */
  public Loops(FlowGraph flow, Dominators dominators) {
    this.flow = flow;
    header = IntList.filled(flow.size(), NONE);
    parent = IntList.filled(flow.size(), NONE);
    depth = new int[flow.size()];

    Ints order = flow.reversePostorder();
    IntList pending = new IntList();
    for (int index = order.size() - 1; index >= 0; index--) {
      int block = order.get(index);
      Ints predecessors = flow.predecessors(block);
      for (int edge = 0; edge < predecessors.size(); edge++) {
        int predecessor = predecessors.get(edge);
        if (flow.rank(predecessor) >= index && dominators.dominates(block, predecessor)) {
          header[block] = block;
          pending.add(predecessor);
        }
      }
      collectBody(block, pending);
    }
    for (int index = 0; index < order.size(); index++) {
      int block = order.get(index);
      if (isHeader(block)) {
        depth[block] = parent[block] == NONE ? 1 : depth[parent[block]] + 1;
      } else if (header[block] != NONE) {
        depth[block] = depth[header[block]];
      }
    }
  }

  /** Walks back from a loop's back edges. Inner loops are done, and are crossed in one step. */
  private void collectBody(int loop, IntList pending) {
    while (!pending.isEmpty()) {
      int block = pending.removeLast();
      if (!flow.isReachable(block)) {
        continue;
      }
      if (header[block] == NONE) {
        header[block] = loop;
        pending.addAll(flow.predecessors(block));
        continue;
      }
      int inner = header[block];
      while (parent[inner] != NONE) {
        inner = parent[inner];
      }
      if (inner != loop) {
        parent[inner] = loop;
        pending.addAll(flow.predecessors(inner));
      }
    }
  }

  /** Whether there is no loop. */
  public boolean isEmpty() {
    for (int loop : header) {
      if (loop != NONE) {
        return false;
      }
    }
    return true;
  }

  /** The innermost loop that holds a block, or {@link FlowGraph#NONE}. */
  public int header(int block) {
    return header[block];
  }

  public boolean isHeader(int block) {
    return header[block] == block;
  }

  /** The loop around a loop, or {@link FlowGraph#NONE}. */
  public int parent(int loop) {
    return parent[loop];
  }

  /** The number of loops that hold a block. */
  public int depth(int block) {
    return depth[block];
  }

  /** Whether a block lies in a loop, or in one nested in it. */
  public boolean contains(int loop, int block) {
    int inner = header[block];
    while (inner != NONE && depth[inner] > depth[loop]) {
      inner = parent[inner];
    }
    return inner == loop;
  }

  /** A loop's blocks, those of its inner loops too: the header, then the rest by rising number. */
  public Ints body(int loop) {
    IntList body = new IntList();
    body.add(existing(loop));
    BitSet rest = new BitSet();
    IntList pending = new IntList();
    pending.addAll(flow.successors(loop));
    while (!pending.isEmpty()) {
      int block = pending.removeLast();
      if (block != loop && !rest.get(block) && contains(loop, block)) {
        rest.set(block);
        pending.addAll(flow.successors(block));
      }
    }
    rest.stream().forEach(body::add);
    return body.toInts();
  }

  /** The blocks outside a loop that lead to its header. */
  public Ints waysIn(int loop) {
    return Ints.of(
        flow.predecessors(existing(loop)).stream()
            .filter(block -> !contains(loop, block))
            .toArray());
  }

  /** The blocks from which a loop's back edges start. */
  public Ints latches(int loop) {
    return Ints.of(
        flow.predecessors(existing(loop)).stream()
            .filter(block -> contains(loop, block))
            .toArray());
  }

  private int existing(int loop) {
    if (loop < 0 || loop >= header.length || !isHeader(loop)) {
      throw new PassbookException("B" + loop + " is not the header of a loop");
    }
    return loop;
  }

  /** The outermost loop that an edge leaves, or {@link FlowGraph#NONE}. */
  @Internal
  public int exitedBy(int from, int to) {
    int staying = isHeader(to) && !contains(to, from) ? parent[to] : header[to];
    int exited = NONE;
    for (int loop = header[from]; loop != staying; loop = parent[loop]) {
      exited = loop;
    }
    return exited;
  }

  /** A reverse postorder in which the blocks of each loop stand together. */
  @Internal
  public Ints blockOrder() {
    // A loop takes a range as wide as its body, and hands it out to its members in order.
    Ints order = flow.reversePostorder();
    int[] width = IntList.filled(flow.size(), 1);
    for (int index = order.size() - 1; index >= 0; index--) {
      int block = order.get(index);
      if (enclosing(block) != NONE) {
        width[enclosing(block)] += width[block];
      }
    }
    int[] arranged = new int[order.size()];
    int[] nextInLoop = new int[flow.size()];
    int nextOutside = 0;
    for (int block : order) {
      int loop = enclosing(block);
      int position = loop == NONE ? nextOutside : nextInLoop[loop];
      if (loop == NONE) {
        nextOutside += width[block];
      } else {
        nextInLoop[loop] += width[block];
      }
      arranged[position] = block;
      nextInLoop[block] = position + 1;
    }
    return Ints.of(arranged);
  }

  private int enclosing(int block) {
    return isHeader(block) ? parent[block] : header[block];
  }
}

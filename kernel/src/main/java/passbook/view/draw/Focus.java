package passbook.view.draw;

import java.util.List;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import passbook.graph.Blocks;
import passbook.graph.Node;

/**
 * Which part of a figure to draw, and what to point out in it.
 *
 * @param markedNodes the ids of the nodes to highlight
 */
public record Focus(int firstBlock, int lastBlock, Set<Integer> markedNodes) {
  public static Focus onAll(int blockCount) {
    return new Focus(0, blockCount - 1, Set.of());
  }

  /** The shortest run of blocks that covers some others, with one read marked. */
  public static Focus covering(List<Focus> runs, int readId) {
    return new Focus(
        runs.stream().mapToInt(Focus::firstBlock).min().orElseThrow(),
        runs.stream().mapToInt(Focus::lastBlock).max().orElseThrow(),
        Set.of(readId));
  }

  public boolean shows(int block) {
    return block >= firstBlock && block <= lastBlock;
  }

  public boolean marks(Node node) {
    return markedNodes.contains(node.id());
  }

  public int blockCount() {
    return lastBlock - firstBlock + 1;
  }

  /** The longest run of its first blocks whose weights fit the budget, and at least one block. */
  public Focus within(int budget, IntUnaryOperator weightOfBlock) {
    int last = firstBlock;
    int total = weightOfBlock.applyAsInt(last);
    while (last < lastBlock && total + weightOfBlock.applyAsInt(last + 1) <= budget) {
      total += weightOfBlock.applyAsInt(++last);
    }
    return new Focus(firstBlock, last, markedNodes);
  }

  /** The fewest runs, of nearly equal length, that have at most so many blocks each. */
  public List<Focus> split(int longest) {
    int count = (blockCount() + longest - 1) / longest;
    IntUnaryOperator start = run -> firstBlock + run * blockCount() / count;
    return IntStream.range(0, count)
        .mapToObj(
            run -> new Focus(start.applyAsInt(run), start.applyAsInt(run + 1) - 1, markedNodes))
        .toList();
  }

  /** Tells the reader which blocks are left out; empty if none is. */
  public String note(int allBlocks) {
    return blockCount() == allBlocks
        ? ""
        : ("Showing " + Blocks.name(firstBlock) + " to " + Blocks.name(lastBlock))
            + (" of " + allBlocks + " blocks.");
  }

  public IntStream blocks() {
    return IntStream.rangeClosed(firstBlock, lastBlock);
  }
}

package passbook.scop.scev;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import passbook.cfg.FlowGraph;
import passbook.cfg.Loops;
import passbook.ir.IrBlock;

/** A natural loop, known by its header. */
public record Loop(IrBlock header) {
  /** The loops that hold a block, outermost first. */
  public static List<Loop> around(IrBlock block) {
    Loops loops = block.function().loops();
    List<Loop> nest = new ArrayList<>();
    for (int id = loops.header(block.id()); id != FlowGraph.NONE; id = loops.parent(id)) {
      nest.add(new Loop(block.function().block(id)));
    }
    Collections.reverse(nest);
    return nest;
  }

  public static boolean isHeader(IrBlock block) {
    return block.function().loops().isHeader(block.id());
  }

  public static boolean isReachable(IrBlock block) {
    return block.function().flow().isReachable(block.id());
  }

  public boolean contains(IrBlock block) {
    return header.function().loops().contains(header.id(), block.id());
  }

  public int depth() {
    return header.function().loops().depth(header.id());
  }

  /** The blocks that jump back to the header. */
  public List<IrBlock> latches() {
    return header.predecessors().stream().filter(this::contains).distinct().toList();
  }

  /** The blocks of the loop that can leave it. */
  public List<IrBlock> exiting() {
    return blocks().stream()
        .filter(block -> !block.successors().stream().allMatch(this::contains))
        .toList();
  }

  /** In the function's order. They are found from the header, as a function may hold many loops. */
  private Set<IrBlock> blocks() {
    Set<IrBlock> found = new TreeSet<>(Comparator.comparingInt(IrBlock::id));
    Deque<IrBlock> pending = new ArrayDeque<>(List.of(header));
    while (!pending.isEmpty()) {
      IrBlock block = pending.pop();
      if (contains(block) && found.add(block)) {
        block.successors().forEach(pending::push);
      }
    }
    return found;
  }

  /** The blocks that follow the loop. */
  public List<IrBlock> exits() {
    return exiting().stream()
        .flatMap(block -> block.successors().stream())
        .filter(block -> !contains(block))
        .distinct()
        .toList();
  }
}

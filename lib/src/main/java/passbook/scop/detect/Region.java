package passbook.scop.detect;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import passbook.ir.IrBlock;
import passbook.ir.IrFunction;
import passbook.ir.IrInstruction;
import passbook.ir.IrOpcode;
import passbook.ir.IrValue;
import passbook.scop.scev.Effects;
import passbook.scop.scev.Loop;
import passbook.source.Internal;

/** The blocks between a single entry and a single exit. The exit is not one of them. */
@Internal
public final class Region {
  private final IrBlock entry;
  private final IrBlock exit;
  private final BitSet members = new BitSet();

  /** All that can be reached from the entry without passing the exit. */
  Region(IrBlock entry, IrBlock exit) {
    this.entry = entry;
    this.exit = exit;
    Deque<IrBlock> pending = new ArrayDeque<>(List.of(entry));
    while (!pending.isEmpty()) {
      IrBlock block = pending.pop();
      if (block != exit && !contains(block)) {
        members.set(block.id());
        block.successors().forEach(pending::push);
      }
    }
  }

  public IrBlock entry() {
    return entry;
  }

  public IrBlock exit() {
    return exit;
  }

  int size() {
    return members.cardinality();
  }

  /** The blocks in reverse postorder, so the entry is first. */
  public List<IrBlock> blocks() {
    IrFunction function = entry.function();
    return members.stream()
        .boxed()
        .sorted(Comparator.comparingInt(function.flow()::rank))
        .map(function::block)
        .toList();
  }

  public List<IrInstruction> instructions() {
    return blocks().stream().flatMap(block -> block.instructions().stream()).toList();
  }

  /** The loads that run just before it, with no write after them, in their order. */
  public List<IrInstruction> loadsAhead() {
    Deque<IrInstruction> found = new ArrayDeque<>();
    List<IrBlock> above = entry.predecessors().stream().filter(block -> !contains(block)).toList();
    Set<IrBlock> seen = new HashSet<>();
    while (above.size() == 1 && !contains(above.get(0)) && seen.add(above.get(0))) {
      List<IrInstruction> code = above.get(0).instructions();
      for (int index = code.size() - 1; index >= 0; index--) {
        if (Effects.mayWrite(code.get(index))) {
          return List.copyOf(found);
        } else if (code.get(index).is(IrOpcode.LOAD)) {
          found.push(code.get(index));
        }
      }
      above = above.get(0).predecessors();
    }
    return List.copyOf(found);
  }

  /** Whether control can come in only through the entry. */
  boolean hasSingleEntry() {
    return members.stream()
        .mapToObj(entry.function()::block)
        .filter(block -> block != entry)
        .allMatch(
            block ->
                entry.dominates(block)
                    && block.predecessors().stream()
                        .allMatch(from -> contains(from) || !Loop.isReachable(from)));
  }

  public boolean contains(IrBlock block) {
    return members.get(block.id());
  }

  public boolean contains(Region other) {
    return contains(other.entry)
        && (contains(other.exit) || other.exit == exit)
        && other.size() <= size();
  }

  public boolean contains(Loop loop) {
    return contains(loop.header()) && !loop.contains(exit);
  }

  boolean defines(IrValue value) {
    return value instanceof IrInstruction instruction && contains(instruction.block());
  }

  /** The loops of this region that hold a block, outermost first. */
  public List<Loop> loopsAround(IrBlock block) {
    return Loop.around(block).stream().filter(this::contains).toList();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Region region && entry == region.entry && exit == region.exit;
  }

  @Override
  public int hashCode() {
    return 31 * entry.id() + exit.id();
  }

  @Override
  public String toString() {
    return entry + "---" + exit;
  }
}

package passbook.scop;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import passbook.ir.IrBlock;
import passbook.ir.IrInstruction;
import passbook.isl.IslMap;
import passbook.isl.IslSet;
import passbook.scop.text.ScopPrinter;
import passbook.source.Internal;
import passbook.source.PassbookException;

/**
 * A part of a block, or a whole non-affine region, that runs once for each point of its domain.
 *
 * @param name an isl identifier, unique in its SCoP, which also names the tuple of the domain
 * @param domain one dimension for each of {@code loops}, counting iterations from 0
 * @param schedule from instances to timepoints, in an anonymous space common to all statements
 * @param blocks the one block, or those of the region with its entry first
 * @param regionExit the block that follows the region; null for a block statement
 * @param loops the headers of the surrounding loops that lie in the SCoP, outermost first
 * @param instructions what it runs; of a region, only what the entry block runs
 * @param accesses in the order of their creation, which is not the order in which they run
 */
public record Statement(
    String name,
    IslSet domain,
    IslMap schedule,
    List<IrBlock> blocks,
    @Nullable IrBlock regionExit,
    List<IrBlock> loops,
    List<IrInstruction> instructions,
    List<Access> accesses) {
  @Internal
  public Statement {
    blocks = List.copyOf(blocks);
    loops = List.copyOf(loops);
    instructions = List.copyOf(instructions);
    accesses = List.copyOf(accesses);
  }

  /** The block, or the entry of the region. */
  public IrBlock entry() {
    return blocks.get(0);
  }

  /** Whether it is a whole non-affine region, and not a part of one block. */
  public boolean isRegion() {
    return regionExit != null;
  }

  /** Whether an instruction is listed, or lies in the region beyond its entry block. */
  public boolean contains(IrInstruction instruction) {
    return instructions.contains(instruction) || blocks.indexOf(instruction.block()) > 0;
  }

  /** A copy with other accesses. */
  public Statement withAccesses(List<Access> replacement) {
    return new Statement(
        name, domain, schedule, blocks, regionExit, loops, instructions, replacement);
  }

  /** A copy that runs other instructions. */
  public Statement withInstructions(List<IrInstruction> replacement) {
    return new Statement(name, domain, schedule, blocks, regionExit, loops, replacement, accesses);
  }

  @Internal
  public Statement withSchedule(IslMap replacement) {
    return new Statement(
        name, domain, replacement, blocks, regionExit, loops, instructions, accesses);
  }

  /**
   * A copy in which the access at a position touches other memory.
   *
   * @param relation from this statement's instances to elements of the array
   */
  public Statement withRedirected(int position, ScopArray array, IslMap relation) {
    if (position < 0 || position >= accesses.size()) {
      throw new PassbookException(
          name + " has no access " + position + "; it has " + accesses.size() + ", counted from 0");
    } else if (!relation.domain().hasSameSpace(domain)) {
      throw new PassbookException(relation + " does not start from " + domain.space());
    } else if (!relation.rangeName().equals(array.name()) || !array.hasSubscriptsOf(relation)) {
      throw new PassbookException(relation + " does not lead to elements of " + array);
    }
    List<Access> changed = new ArrayList<>(accesses);
    changed.set(position, accesses.get(position).redirected(array, relation));
    return withAccesses(changed);
  }

  @Override
  public String toString() {
    return ScopPrinter.print(this);
  }
}

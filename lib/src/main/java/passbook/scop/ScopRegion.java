package passbook.scop;

import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.stream.IntStream;
import passbook.ir.IrBlock;
import passbook.ir.IrFunction;
import passbook.ir.IrInstruction;
import passbook.ir.IrOpcode;
import passbook.ir.IrValue;
import passbook.source.Internal;

/**
 * The part of a function that a SCoP models.
 *
 * @param exit the block that follows, which is not in the region
 */
public record ScopRegion(IrBlock entry, IrBlock exit, Set<IrBlock> blocks) {
  @Internal
  public ScopRegion {
    blocks = Collections.unmodifiableSet(new LinkedHashSet<>(blocks));
  }

  public IrFunction function() {
    return entry.function();
  }

  /** Whether a value is computed in the region. */
  @Internal
  public boolean contains(IrValue value) {
    return value instanceof IrInstruction instruction && blocks.contains(instruction.block());
  }

  /** Whether a value of the region is used after it. A PHI uses a value where its edge starts. */
  @Internal
  public boolean escapes(IrValue value) {
    return contains(value)
        && function().users(value).stream().anyMatch(user -> usesOutside(user, value));
  }

  private boolean usesOutside(IrInstruction user, IrValue value) {
    if (!user.is(IrOpcode.PHI)) {
      return !contains(user);
    }
    // Behind a single exiting edge, a PHI of the exit block has no scalar of its own.
    boolean direct = user.block() == exit && hasSingleExitEdge();
    return IntStream.range(0, user.blocks().size())
        .anyMatch(
            edge ->
                user.operand(edge).equals(value)
                    && (direct || !blocks.contains(user.blocks().get(edge))));
  }

  @Internal
  public boolean hasSingleExitEdge() {
    return exit.predecessors().stream().filter(blocks::contains).count() == 1;
  }

  /** Polly's name for it: {@code %entry---%exit}. */
  @Override
  public String toString() {
    return entry + "---" + exit;
  }
}

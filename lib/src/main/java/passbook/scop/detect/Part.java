package passbook.scop.detect;

import java.util.List;
import org.jspecify.annotations.Nullable;
import passbook.ir.IrBlock;
import passbook.source.Internal;

/** A piece of a region: a block, or a subregion seen as one node. */
@Internal
public record Part(IrBlock entry, @Nullable Region region) {
  public List<IrBlock> blocks() {
    return region == null ? List.of(entry) : region.blocks();
  }

  public List<IrBlock> successors() {
    return region == null ? entry.successors() : List.of(region.exit());
  }
}

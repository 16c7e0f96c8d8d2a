package passbook.frontend.llvm.model;

import java.util.List;
import org.jspecify.annotations.Nullable;
import passbook.ir.IrBlock;

/** A piece of a region: a block, or a subregion seen as one node. */
record Part(IrBlock entry, @Nullable Region region) {
  List<IrBlock> blocks() {
    return region == null ? List.of(entry) : region.blocks();
  }

  List<IrBlock> successors() {
    return region == null ? entry.successors() : List.of(region.exit());
  }
}

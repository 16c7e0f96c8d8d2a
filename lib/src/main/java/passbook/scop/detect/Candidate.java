package passbook.scop.detect;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import passbook.ir.IrBlock;
import passbook.ir.IrInstruction;
import passbook.ir.IrOpcode;
import passbook.ir.IrValue;
import passbook.scop.scev.ScalarEvolution;
import passbook.scop.scev.Scev;
import passbook.source.Internal;

/**
 * A region that has passed detection, with what was learnt on the way.
 *
 * @param nonAffine the subregions whose branches are not affine
 * @param errorBlocks those assumed never to run, because they call something unknown
 * @param shapes the inner sizes of the arrays whose subscripts are affine only once delinearised
 */
@Internal
public record Candidate(
    Region region,
    RegionTree tree,
    ScalarEvolution evolution,
    Affinity affinity,
    Set<Region> nonAffine,
    Set<IrBlock> errorBlocks,
    Map<IrValue, ArrayShape> shapes) {
  public List<Part> parts(Parts.Order order) {
    return Parts.of(region, tree, nonAffine, order);
  }

  /** The loads in the region whose places the model takes to keep their contents. */
  public List<IrInstruction> steadyLoads() {
    return region.instructions().stream()
        .filter(each -> each.is(IrOpcode.LOAD) && evolution.isSteady(each))
        .toList();
  }

  /** The formula for a value, if a block can compute it from counters and invariants alone. */
  public Optional<Scev> synthesized(IrValue value, IrBlock scope) {
    return ScalarEvolution.handles(value)
        ? Optional.of(evolution.at(value, scope))
            .filter(scev -> affinity.isSynthesizable(scev, scope))
        : Optional.empty();
  }
}

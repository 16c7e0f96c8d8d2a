package passbook.frontend.llvm.model;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import passbook.ir.IrBlock;
import passbook.isl.IslSet;
import passbook.scop.ScopContext;

/** Collects what a model takes for granted, and sums it up in the four sets of a context. */
final class Assumptions {
  private final Candidate candidate;
  private final Parameters parameters;
  private final Map<IrBlock, AffineWriter> writers = new LinkedHashMap<>();
  private final List<IslSet> required = new ArrayList<>();
  private final List<IslSet> invalid = new ArrayList<>();
  private final List<IslSet> undefined = new ArrayList<>();

  Assumptions(Candidate candidate, Parameters parameters) {
    this.candidate = candidate;
    this.parameters = parameters;
  }

  /** The writer for a block. Its hazards count wherever that block runs. */
  AffineWriter writer(IrBlock block) {
    return writers.computeIfAbsent(block, unused -> new AffineWriter(candidate, parameters, block));
  }

  /** The model holds only for these values of the parameters. */
  void require(IslSet values) {
    required.add(values);
  }

  /** The model does not hold for these. */
  void exclude(IslSet values) {
    invalid.add(values);
  }

  /** The program itself has no meaning for these, so nothing would have to check for them. */
  void markUndefined(IslSet values) {
    undefined.add(values);
  }

  /** Sums up, given the values of the parameters for which some statement runs. */
  ScopContext context(Domains domains, IslSet running) {
    writers.forEach(
        (block, writer) -> {
          IslSet domain = domains.of(block);
          writer
              .hazards()
              .forEach(
                  hazard ->
                      exclude(
                          domain
                              .intersect(parameters.points(domain.dimensions(), hazard))
                              .params()));
        });
    IslSet known = parameters.ranges(candidate.evolution().algebra());
    IslSet assumed = required.stream().reduce(known.universe(), IslSet::intersect).coalesce();
    IslSet excluded = union(invalid, known);
    IslSet defined =
        known.intersect(assumed).subtract(excluded).subtract(union(undefined, known)).coalesce();
    if (known.intersect(assumed).intersect(running).isSubset(excluded)) {
      throw new Rejected(
          Rejection.Reason.INFEASIBLE,
          candidate.region().entry(),
          "whenever it runs, a subscript leaves its row, a number wraps round, a loop never ends or an unknown function is called");
    }
    IslSet simplified = candidate.errorBlocks().isEmpty() ? assumed.gist(running) : assumed;
    return new ScopContext(parameters.list(), known, simplified.gist(known), excluded, defined);
  }

  private static IslSet union(List<IslSet> sets, IslSet known) {
    return sets.stream()
        .filter(set -> !set.intersect(known).isEmpty())
        .map(set -> set.gist(known))
        .reduce(known.empty(), (left, right) -> left.union(right).coalesce());
  }

  /** Writes the size of an array, whose hazards count whether or not any statement runs. */
  String size(Scev size) {
    AffineWriter writer = new AffineWriter(candidate, parameters, candidate.region().entry());
    String text = writer.write(size);
    writer.hazards().forEach(hazard -> exclude(parameters.values(hazard)));
    return text;
  }
}

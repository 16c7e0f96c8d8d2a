package passbook.scop.detect.model;

import java.util.ArrayList;
import java.util.List;
import passbook.ir.IrBlock;
import passbook.ir.IrFunction;
import passbook.ir.IrInstruction;
import passbook.ir.IrOpcode;
import passbook.ir.IrValue;
import passbook.ir.JavaCheck;
import passbook.isl.IslSet;
import passbook.scop.Guard;
import passbook.scop.detect.Candidate;
import passbook.scop.detect.JavaChecks;
import passbook.scop.detect.Part;
import passbook.scop.detect.Parts;
import passbook.scop.scev.Scev;

/**
 * Moves Java's checks into the guard. What is affine in the parameters becomes an assumption, and
 * the rest a bound.
 */
final class CheckedAhead {
  private final Candidate candidate;
  private final Parameters parameters;
  private final Assumptions assumptions;
  private final JavaChecks rules;
  private final List<Guard.Bound> bounds = new ArrayList<>();

  CheckedAhead(Candidate candidate, Parameters parameters, Assumptions assumptions) {
    this.candidate = candidate;
    this.parameters = parameters;
    this.assumptions = assumptions;
    rules = new JavaChecks(candidate.evolution(), candidate.affinity());
  }

  List<Guard.Bound> collect(Domains domains) {
    for (Part part : candidate.parts(Parts.Order.REVERSE_POSTORDER)) {
      for (IrBlock block : part.blocks()) {
        for (IrInstruction check : block.instructions()) {
          JavaCheck.of(check)
              .ifPresent(kind -> assume(check, kind, reaching(block, part, domains.of(block))));
        }
      }
    }
    return bounds;
  }

  /**
   * Within a statement, {@code i > 0} still protects the subscript of {@code i > 0 && a[i - 1]}.
   */
  private IslSet reaching(IrBlock block, Part part, IslSet domain) {
    IrFunction function = block.function();
    for (IrBlock arm = block;
        arm != part.entry();
        arm = function.block(function.dominators().immediate(arm.id()))) {
      IrInstruction branch = arm.predecessors().get(0).terminator();
      if (arm.predecessors().size() == 1
          && branch.is(IrOpcode.BR)
          && branch.operands().size() == 1
          && rules.isAffineComparison(branch.operand(0))) {
        domain =
            domain.intersect(
                conditions(branch.block()).bySuccessor().get(branch.blocks().indexOf(arm)));
      }
    }
    return domain;
  }

  private void assume(IrInstruction check, JavaCheck kind, IslSet domain) {
    switch (kind) {
      case IN_BOUNDS -> assumeInBounds(check, domain);
      case HOLDS ->
          assumptions.exclude(
              domain.subtract(conditions(check.block()).holds(check.operand(0))).params(),
              Assumptions.Hazard.EXCEPTION);
      case ALLOCATES ->
          assumptions.exclude(domain.params().complement(), Assumptions.Hazard.NO_ALLOCATION);
    }
  }

  private void assumeInBounds(IrInstruction check, IslSet domain) {
    AffineWriter writer = assumptions.writer(check.block());
    JavaChecks.Index index = rules.index(check).orElseThrow();
    index.limits().forEach(limit -> writer.assumeWithin(limit.value(), limit.range()));
    List<IslSet> subscripts =
        index.subscripts().stream().map(each -> values(writer.write(each), domain)).toList();
    IrValue length = check.operand(1);
    if (index.sizes().isEmpty() && isKnownToProgram(length)) {
      String limit = writer.write(candidate.evolution().of(length));
      assumptions.exclude(
          subscripts.get(0).subtract(parameters.points(1, "0 <= i0 < " + limit)).params(),
          Assumptions.Hazard.OUT_OF_BOUNDS);
    } else if (!domain.isEmpty()) {
      add(new Guard.Bound(length, subscripts, index.sizes().stream().map(this::size).toList()));
    }
  }

  /** Any other length would be a parameter that no statement has a use for. */
  private boolean isKnownToProgram(IrValue length) {
    return !JavaCheck.isOnlyUseOf(length, candidate.region().entry().function());
  }

  private IslSet values(String expression, IslSet domain) {
    return domain.apply(parameters.pairs(domain.dimensions(), 1, "o0 = " + expression)).coalesce();
  }

  private IslSet size(Scev size) {
    String value = assumptions.size(size);
    return parameters.points(1, "i0 = " + value);
  }

  /** The affine indices into one length make one bound. */
  private void add(Guard.Bound bound) {
    for (int index = 0; index < bounds.size() && bound.sizes().isEmpty(); index++) {
      Guard.Bound earlier = bounds.get(index);
      if (earlier.length().equals(bound.length()) && earlier.sizes().isEmpty()) {
        IslSet both = earlier.subscripts().get(0).union(bound.subscripts().get(0)).coalesce();
        bounds.set(index, new Guard.Bound(bound.length(), List.of(both), List.of()));
        return;
      }
    }
    if (!bounds.contains(bound)) {
      bounds.add(bound);
    }
  }

  private Conditions conditions(IrBlock block) {
    return new Conditions(candidate, parameters, assumptions.writer(block), block);
  }
}

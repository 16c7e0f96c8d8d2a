package passbook.zone.model;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import passbook.ir.IrInstruction;
import passbook.isl.IslClosure;
import passbook.isl.IslMap;
import passbook.isl.IslUnionMap;
import passbook.scop.Statement;

/**
 * PHIs that feed one another in a circle. An instance passes its value along a chain of earlier
 * instances, until one of them received it from outside the circle. The transitive closure of the
 * single steps finds that one, and is usable when isl reports it exact.
 */
public final class PhiCycle {
  private final List<IrInstruction> members;
  private final Map<IrInstruction, ValueFlow> entering = new HashMap<>();
  private final Map<IrInstruction, Statement> statements = new HashMap<>();
  private final IslClosure<IslUnionMap> chains;

  /**
   * Closes the circle.
   *
   * @param received what each instance of a member receives, one step back
   */
  public PhiCycle(
      List<IrInstruction> members,
      Function<IrInstruction, ValueFlow> received,
      Function<IrInstruction, Statement> statementOf) {
    this.members = members;
    IslUnionMap steps = IslUnionMap.empty();
    for (IrInstruction phi : members) {
      List<ValueFlow.Piece> outside = new ArrayList<>();
      for (ValueFlow.Piece piece : received.apply(phi).pieces()) {
        if (piece.identity().key() instanceof IrInstruction feeder && members.contains(feeder)) {
          steps =
              steps.union(piece.instance().withDomainName(tuple(phi)).withRangeName(tuple(feeder)));
        } else {
          outside.add(piece);
        }
      }
      entering.put(phi, new ValueFlow(outside));
      statements.put(phi, statementOf.apply(phi));
    }
    chains = steps.transitiveClosure();
  }

  /** Two PHIs may share a statement, so each gets a tuple of its own. */
  private String tuple(IrInstruction phi) {
    return "Phi" + members.indexOf(phi);
  }

  public List<IrInstruction> members() {
    return members;
  }

  public boolean isExact() {
    return chains.exact();
  }

  /** What each instance of a member holds, in terms of values from outside the circle. */
  public ValueFlow source(IrInstruction phi) {
    ValueFlow flow = requireNonNull(entering.get(phi));
    for (IslMap chain : chains.map().maps()) {
      for (IrInstruction first : members) {
        if (chain.domainName().equals(tuple(phi)) && chain.rangeName().equals(tuple(first))) {
          IslMap toFirst =
              chain.withDomainName(statementName(phi)).withRangeName(statementName(first));
          flow = flow.union(requireNonNull(entering.get(first)).through(toFirst));
        }
      }
    }
    return flow;
  }

  private String statementName(IrInstruction phi) {
    return requireNonNull(statements.get(phi)).name();
  }
}

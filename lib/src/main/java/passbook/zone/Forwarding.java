package passbook.zone;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import passbook.ir.IrInstruction;
import passbook.ir.IrValue;
import passbook.isl.IslBudget;
import passbook.scop.Scop;
import passbook.zone.ForwardingDecision.Route;

/**
 * Operand-tree forwarding, Polly's ForwardOpTree: a statement that reads a scalar computes the
 * value again instead, or finds it in an array. {@link OperandTree} plans each read, and this
 * applies it.
 *
 * <p>Guarantees that every statement sees the same values as before. Removes no write, so it leaves
 * dead ones behind. Once the budget is spent, instructions are still copied but arrays are not
 * searched.
 */
public final class Forwarding {
  private static final String COPIED = "Instructions copied";
  private static final String KNOWN_LOADS = "Known loads forwarded";
  private static final String RELOADS = "Reloads";
  private static final String READ_ONLY = "Read-only accesses copied";
  private static final String TREES = "Operand trees forwarded";
  private static final String STATEMENTS = "Statements with forwarded operand trees";

  private final Tally tally = new Tally(COPIED, KNOWN_LOADS, RELOADS, READ_ONLY, TREES, STATEMENTS);
  private final Analysis analysis;
  private final HomeFinder homes;
  private final Map<String, Draft> drafts = new LinkedHashMap<>();
  private final List<ZoneDecision> decisions = new ArrayList<>();

  private Forwarding(Scop scop, ZoneOptions options) {
    analysis = Analysis.forSearch(scop, options);
    homes = new HomeFinder(analysis);
    scop.statements().forEach(statement -> drafts.put(statement.name(), new Draft(statement)));
  }

  /** Runs the pass once. The SCoP given is not changed. */
  public static PassResult run(Scop scop, ZoneOptions options) {
    Forwarding pass = new Forwarding(scop, options);
    Scop after = scop;
    for (Draft changed : IslBudget.run(options.budget(), pass::forwardAll)) {
      pass.tally.count(STATEMENTS);
      after = changed.applyTo(after);
    }
    return pass.tally.result(
        ZonePass.OPTREE, scop, after, pass.decisions, pass.homes.ranOutOfBudget());
  }

  private List<Draft> forwardAll() {
    List<Draft> changed = new ArrayList<>();
    for (Draft target : drafts.values()) {
      boolean forwarded = false;
      for (Draft.Slot slot : target.slots()) {
        // Asked only now, since an earlier tree may have reloaded this read.
        Optional<IrValue> value = slot.scalarRead();
        forwarded |= value.isPresent() && forward(target, slot, value.get());
      }
      if (forwarded) {
        changed.add(target);
      }
    }
    return changed;
  }

  private boolean forward(Draft target, Draft.Slot read, IrValue value) {
    OperandTree planner = new OperandTree(analysis, homes, drafts, target);
    List<OperandTree.Plan> tree = planner.plan(value);
    Route root = tree.get(tree.size() - 1).route();
    boolean profitable = root == Route.COPIED || root == Route.KNOWN_LOAD || root == Route.RELOADED;
    decisions.add(
        new ForwardingDecision(
            target.original.name(), read.name(), profitable, planner.steps(tree)));
    if (profitable) {
      tally.count(TREES);
      // Users first, since each copy goes to the front of the statement.
      for (int index = tree.size() - 1; index >= 0; index--) {
        apply(tree.get(index), target);
      }
      if (root != Route.RELOADED) {
        target.remove(read);
      }
    }
    return profitable;
  }

  private void apply(OperandTree.Plan plan, Draft target) {
    switch (plan.route()) {
      case READ_ONLY -> {
        tally.count(READ_ONLY);
        target.ensureRead(plan.value());
      }
      case COPIED -> {
        tally.count(COPIED);
        target.prepend((IrInstruction) plan.value());
      }
      case KNOWN_LOAD -> {
        tally.count(KNOWN_LOADS);
        IrInstruction load = (IrInstruction) plan.value();
        target.prepend(load);
        if (!target.hasAccessFor(load)) {
          target.prependLoad(load, requireNonNull(plan.home()));
        }
      }
      case RELOADED -> {
        tally.count(RELOADS);
        target.reload(plan.value(), requireNonNull(plan.home()));
      }
      default -> {}
    }
  }
}

package passbook.zone;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import passbook.ir.IrConstant;
import passbook.ir.IrGlobal;
import passbook.ir.IrInstruction;
import passbook.ir.IrOpcode;
import passbook.ir.IrValue;
import passbook.scop.Scop;
import passbook.scop.Statement;
import passbook.source.Interruption;
import passbook.zone.ForwardingDecision.Route;

/**
 * Plans how one statement can get a value without a scalar. Nothing is changed until the whole tree
 * is known to work. Each value takes the first route that is open to it:
 *
 * <ol>
 *   <li>a constant is free, and so is a value that follows from the target's loop counters;
 *   <li>a value from outside the SCoP is read as a read-only scalar;
 *   <li>an instruction that is safe to run again is copied, if its operands can be forwarded;
 *   <li>a load is copied, to read an element that is known to hold the same value;
 *   <li>anything else, a PHI above all, is reloaded from an element that is known to hold it.
 * </ol>
 */
final class OperandTree {
  /** A value as one statement uses it. A shared operand is planned once. */
  record Use(IrValue value, String user) {}

  /** A planned node: its route, the operands that go with it, and where a load or reload reads. */
  record Plan(IrValue value, Route route, List<Use> operands, @Nullable Home home, String note) {
    ForwardingDecision.Step step(List<Integer> operandPlaces) {
      return new ForwardingDecision.Step(
          value, route, home == null ? null : home.element(), note, operandPlaces);
    }
  }

  private final Analysis analysis;
  private final HomeFinder homes;
  private final Map<String, Draft> drafts;
  private final Draft target;
  private final Map<Use, Plan> plans = new HashMap<>();

  OperandTree(Analysis analysis, HomeFinder homes, Map<String, Draft> drafts, Draft target) {
    this.analysis = analysis;
    this.homes = homes;
    this.drafts = drafts;
    this.target = target;
  }

  /** The nodes of a value's tree, operands first and the root last. */
  List<Plan> plan(IrValue value) {
    Use root = new Use(value, target.original.name());
    Deque<Use> pending = new ArrayDeque<>(List.of(root));
    while (!pending.isEmpty()) {
      Interruption.poll();
      Use use = pending.element();
      List<Use> operands = operandsToForward(use);
      Use open = operands.stream().filter(operand -> !succeeded(operand)).findFirst().orElse(null);
      if (open == null) {
        plans.put(pending.pop(), decide(use, operands));
      } else if (plans.containsKey(open)) {
        plans.put(pending.pop(), afterFailedOperand(use, open));
      } else {
        pending.push(open);
      }
    }
    return postorder(root);
  }

  /** A planned tree as a decision records it. */
  List<ForwardingDecision.Step> steps(List<Plan> tree) {
    IdentityHashMap<Plan, Integer> places = new IdentityHashMap<>();
    tree.forEach(plan -> places.put(plan, places.size()));
    return tree.stream()
        .map(
            plan ->
                plan.step(
                    plan.operands().stream()
                        .map(operand -> requireNonNull(places.get(plans.get(operand))))
                        .toList()))
        .toList();
  }

  private boolean succeeded(Use use) {
    Plan plan = plans.get(use);
    return plan != null && plan.route().succeeds();
  }

  private Draft user(Use use) {
    return requireNonNull(drafts.get(use.user()));
  }

  /** The statement in which the user's value is computed, if it is computed in the SCoP at all. */
  private Optional<String> definer(Use use) {
    if (!analysis.scop.contains(use.value())
        || analysis.scop.isSynthesizable(use.value(), user(use).original)) {
      return Optional.empty();
    }
    return user(use).readsFromElsewhere(use.value())
        ? analysis.scop.definer((IrInstruction) use.value()).map(Statement::name)
        : Optional.of(use.user());
  }

  private List<Use> operandsToForward(Use use) {
    String definer = definer(use).orElse(null);
    if (definer == null || !(use.value() instanceof IrInstruction instruction)) {
      return List.of();
    }
    boolean isCopied = instruction.is(IrOpcode.LOAD) || Speculation.isSafe(instruction);
    return isCopied
        ? instruction.operands().stream().map(operand -> new Use(operand, definer)).toList()
        : List.of();
  }

  private Plan decide(Use use, List<Use> operands) {
    IrValue value = use.value();
    Scop scop = analysis.scop;
    if (value instanceof IrConstant || value instanceof IrGlobal) {
      return leaf(value, Route.FREE);
    } else if (scop.isSynthesizable(value, user(use).original)) {
      return leaf(
          value,
          scop.isSynthesizable(value, target.original) ? Route.FREE : Route.NOT_SYNTHESIZABLE);
    } else if (!scop.contains(value)) {
      return leaf(value, Route.READ_ONLY);
    } else if (definer(use).isEmpty()) {
      return leaf(value, Route.NO_DEFINER);
    }
    IrInstruction instruction = (IrInstruction) value;
    if (Speculation.isSafe(instruction)) {
      return new Plan(value, Route.COPIED, operands, null, "");
    } else if (!instruction.is(IrOpcode.LOAD)) {
      return fromArray(instruction, Route.RELOADED, List.of());
    }
    return target.hasAccessFor(instruction) && !homes.ranOutOfBudget()
        ? new Plan(value, Route.KNOWN_LOAD, operands, null, "the statement already has that load")
        : fromArray(instruction, Route.KNOWN_LOAD, operands);
  }

  private Plan afterFailedOperand(Use use, Use failed) {
    if (analysis.options.has(Improvement.RELOAD_FALLBACK)) {
      Plan reload = fromArray((IrInstruction) use.value(), Route.RELOADED, List.of());
      if (reload.route().succeeds()) {
        return reload;
      }
    }
    return new Plan(use.value(), Route.OPERAND_FAILED, List.of(failed), null, "");
  }

  private Plan fromArray(IrInstruction value, Route route, List<Use> operands) {
    HomeFinder.Answer answer = homes.find(value, target.original);
    return answer instanceof HomeFinder.Missing missing
        ? new Plan(value, missing.why(), List.of(), null, missing.note())
        : new Plan(value, route, operands, ((HomeFinder.Found) answer).home(), "");
  }

  private static Plan leaf(IrValue value, Route route) {
    return new Plan(value, route, List.of(), null, "");
  }

  /** Keeps each subtree together, and lists a shared operand once. */
  private List<Plan> postorder(Use root) {
    Map<Use, Plan> listed = new LinkedHashMap<>();
    Deque<Use> pending = new ArrayDeque<>(List.of(root));
    while (!pending.isEmpty()) {
      Plan plan = requireNonNull(plans.get(pending.element()));
      plan.operands().stream()
          .filter(operand -> !listed.containsKey(operand))
          .findFirst()
          .ifPresentOrElse(pending::push, () -> listed.put(pending.pop(), plan));
    }
    return List.copyOf(listed.values());
  }
}

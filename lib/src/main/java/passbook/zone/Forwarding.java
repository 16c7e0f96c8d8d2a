package passbook.zone;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import passbook.ir.IrConstant;
import passbook.ir.IrGlobal;
import passbook.ir.IrInstruction;
import passbook.ir.IrOpcode;
import passbook.ir.IrValue;
import passbook.isl.IslMap;
import passbook.isl.IslSet;
import passbook.scop.Scop;
import passbook.scop.ScopArray;
import passbook.scop.Statement;
import passbook.zone.ForwardingDecision.Route;
import passbook.zone.decision.ArrayHome;
import passbook.zone.decision.OperandTree;
import passbook.zone.decision.OperandTree.Node;
import passbook.zone.decision.OperandTree.Use;
import passbook.zone.decision.PassLog;
import passbook.zone.decision.StatementEdit;
import passbook.zone.model.SideEffects;
import passbook.zone.model.TimedSet;
import passbook.zone.model.ValueFlow;
import passbook.zone.model.ZoneModel;

/**
 * Operand-tree forwarding, Polly's ForwardOpTree: a statement that reads a scalar computes the
 * value again instead, or finds it in an array.
 *
 * <p>For each scalar read it plans the tree of the value's operands, and changes the statement only
 * if the whole tree works. Each value takes the first route that is open to it:
 *
 * <ol>
 *   <li>a constant is free, and so is a value that follows from the target's loop counters;
 *   <li>a value from outside the SCoP is read as a read-only scalar;
 *   <li>an instruction that is safe to run again is copied, if its operands can be forwarded;
 *   <li>a load is copied, to read an element that is known to hold the same value;
 *   <li>anything else, a PHI above all, is reloaded from an element that is known to hold it.
 * </ol>
 *
 * <p>Guarantees that every statement sees the same values as before. Removes no write, so it leaves
 * dead ones behind. Once the budget is spent, instructions are still copied but arrays are not
 * searched.
 */
public final class Forwarding implements ForwardingPass {
  private static final String COPIED = "Instructions copied";
  private static final String KNOWN_LOADS = "Known loads forwarded";
  private static final String RELOADS = "Reloads";
  private static final String READ_ONLY = "Read-only accesses copied";
  private static final String TREES = "Operand trees forwarded";
  private static final String STATEMENTS = "Statements with forwarded operand trees";

  @Override
  public PassResult run(Scop scop, ZoneSetup setup) {
    List<String> counters = List.of(COPIED, KNOWN_LOADS, RELOADS, READ_ONLY, TREES, STATEMENTS);
    PassLog log = new PassLog(ZonePass.OPTREE, scop, setup, counters);
    Forwarder forwarder = new Forwarder(ZoneModel.forSearch(scop, setup), log);
    Scop after = scop;
    for (StatementEdit changed : log.underBudget(forwarder::forwardAll)) {
      log.count(STATEMENTS);
      after = changed.applyTo(after);
    }
    return log.result(after);
  }

  /**
   * Whether an instruction gives the same result, and does no harm, when it runs again elsewhere.
   * An integer division by a variable may trap, and so may not continue.
   */
  private static boolean isSafeToCopy(IrInstruction instruction) {
    return !instruction.is(IrOpcode.PHI)
        && !SideEffects.touchesMemory(instruction)
        && !SideEffects.mayNotContinue(instruction);
  }

  /** A tree is worth it, however large, if it ends the read of a scalar that the SCoP writes. */
  private static boolean isProfitable(OperandTree tree) {
    Route route = tree.root().route();
    return route == Route.COPIED || route == Route.KNOWN_LOAD || route == Route.RELOADED;
  }

  private static final class Forwarder {
    private final ZoneModel model;
    private final Scop scop;
    private final PassLog log;
    private final Map<String, StatementEdit> edits = new LinkedHashMap<>();
    private final Map<Use, Node> searches = new HashMap<>();

    Forwarder(ZoneModel model, PassLog log) {
      this.model = model;
      this.log = log;
      scop = model.scop();
      scop.statements().forEach(each -> edits.put(each.name(), new StatementEdit(each)));
    }

    /** Tries every scalar read, and returns the statements that changed. */
    Set<StatementEdit> forwardAll() {
      Set<StatementEdit> changed = new LinkedHashSet<>();
      for (StatementEdit target : edits.values()) {
        for (StatementEdit.Slot read : target.slots()) {
          // Asked only now, since an earlier tree may have reloaded this read.
          Optional<IrValue> value = read.scalarRead();
          if (value.isPresent()) {
            OperandTree tree = plan(value.get(), target);
            boolean isApplied = isProfitable(tree);
            log.add(tree.decision(read, isApplied));
            if (isApplied) {
              apply(tree, target, read);
              changed.add(target);
            }
          }
        }
      }
      return changed;
    }

    /** Depth first: a value is planned once its operands are, or as soon as one of them fails. */
    private OperandTree plan(IrValue value, StatementEdit target) {
      Use root = new Use(value, target);
      OperandTree tree = new OperandTree(root);
      Deque<Use> pending = new ArrayDeque<>(List.of(root));
      while (!pending.isEmpty()) {
        Use use = pending.element();
        List<Use> operands = operandsToForward(use);
        Optional<Use> open = tree.firstOpen(operands);
        if (open.isEmpty()) {
          tree.put(pending.pop(), chooseRoute(use, operands, target));
        } else if (tree.isPlanned(open.get())) {
          tree.put(pending.pop(), afterFailure(use, open.get(), target));
        } else {
          pending.push(open.get());
        }
      }
      return tree;
    }

    /** A copy needs its operands, as the statement that computes it sees them. */
    private List<Use> operandsToForward(Use use) {
      Optional<StatementEdit> definer = definer(use);
      if (definer.isPresent()
          && use.value() instanceof IrInstruction instruction
          && (instruction.is(IrOpcode.LOAD) || isSafeToCopy(instruction))) {
        return instruction.operands().stream().map(each -> new Use(each, definer.get())).toList();
      }
      return List.of();
    }

    /**
     * The statement in which the user's value is computed, if it is computed in the SCoP at all.
     */
    private Optional<StatementEdit> definer(Use use) {
      if (!scop.contains(use.value()) || scop.isSynthesizable(use.value(), use.user().original())) {
        return Optional.empty();
      }
      return use.user().readsFromElsewhere(use.value())
          ? scop.definer((IrInstruction) use.value()).map(definer -> edits.get(definer.name()))
          : Optional.of(use.user());
    }

    /** The five routes, for a value whose operands have all succeeded. */
    private Node chooseRoute(Use use, List<Use> operands, StatementEdit target) {
      IrValue value = use.value();
      if (value instanceof IrConstant || value instanceof IrGlobal) {
        return Node.of(value, Route.FREE);
      } else if (scop.isSynthesizable(value, use.user().original())) {
        boolean hasTheCounters = scop.isSynthesizable(value, target.original());
        return Node.of(value, hasTheCounters ? Route.FREE : Route.NOT_SYNTHESIZABLE);
      } else if (!scop.contains(value)) {
        return Node.of(value, Route.READ_ONLY);
      } else if (definer(use).isEmpty()) {
        return Node.of(value, Route.NO_DEFINER);
      }
      IrInstruction instruction = (IrInstruction) value;
      if (isSafeToCopy(instruction)) {
        return Node.of(value, Route.COPIED).withOperands(operands);
      } else if (instruction.is(IrOpcode.LOAD)) {
        return loadAgain(instruction, operands, target);
      }
      return reload(instruction, target);
    }

    private Node loadAgain(IrInstruction load, List<Use> address, StatementEdit target) {
      if (target.hasAccessFor(load) && !log.isOutOfBudget()) {
        Node node = Node.of(load, Route.KNOWN_LOAD).withOperands(address);
        return node.noting("the statement already has that load");
      }
      Node found = reload(load, target);
      return found.succeeds() ? found.withRoute(Route.KNOWN_LOAD).withOperands(address) : found;
    }

    /** Polly gives up when an operand fails, although an array may hold the result. */
    private Node afterFailure(Use use, Use operand, StatementEdit target) {
      if (model.options().has(Improvement.RELOAD_FALLBACK)) {
        Node found = reload((IrInstruction) use.value(), target);
        if (found.succeeds()) {
          return found;
        }
      }
      return Node.of(use.value(), Route.OPERAND_FAILED).withOperands(List.of(operand));
    }

    private Node reload(IrInstruction value, StatementEdit target) {
      Use use = new Use(value, target);
      return log.attempt(
              () -> searches.computeIfAbsent(use, key -> search(value, target.original())))
          .orElse(Node.of(value, Route.OUT_OF_BUDGET));
    }

    /**
     * Takes the first array that holds the value for every instance, and in it the lowest element.
     */
    private Node search(IrInstruction value, Statement target) {
      ValueFlow wanted = model.normalization().sought(model.values().of(value, target));
      TimedSet starts = model.timeline().instances(target);
      List<String> misses = new ArrayList<>();
      for (ScopArray array : model.compatibleArrays()) {
        Optional<IslMap> holding =
            model.contents().elementsHolding(wanted, starts, array, witness -> true);
        if (holding.isPresent()) {
          IslSet instances = model.instances(target);
          IslSet served = holding.get().domain();
          if (instances.isSubset(served)) {
            IslMap lowest = holding.get().intersectDomain(instances).lexmin().coalesce();
            return Node.of(value, Route.RELOADED).at(ArrayHome.of(array, lowest, instances));
          }
          IslSet missed = instances.subtract(served).gistParams(model.parameters());
          misses.add(array.name() + " misses " + missed.coalesce());
        }
      }
      return misses.isEmpty()
          ? Node.of(value, Route.NOT_HELD).noting(model.whyUnknown(value))
          : Node.of(value, Route.PARTLY_HELD).noting(String.join(", ", misses));
    }

    /** Each copy goes to the front of the statement, so operands end up before their users. */
    private void apply(OperandTree tree, StatementEdit target, StatementEdit.Slot read) {
      log.count(TREES);
      for (Node node : tree.usersFirst()) {
        switch (node.route()) {
          case READ_ONLY -> {
            log.count(READ_ONLY);
            target.ensureRead(node.value());
          }
          case COPIED -> {
            log.count(COPIED);
            target.prepend((IrInstruction) node.value());
          }
          case KNOWN_LOAD -> {
            log.count(KNOWN_LOADS);
            IrInstruction load = (IrInstruction) node.value();
            target.prepend(load);
            node.home().ifPresent(home -> target.ensureLoad(load, home));
          }
          case RELOADED -> {
            log.count(RELOADS);
            node.home().ifPresent(home -> target.reload(node.value(), home));
          }
          default -> {}
        }
      }
      // A reload keeps the read, which now points into an array.
      if (tree.root().route() != Route.RELOADED) {
        target.remove(read);
      }
    }
  }
}

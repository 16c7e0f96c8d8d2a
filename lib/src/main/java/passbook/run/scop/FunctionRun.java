package passbook.run.scop;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import passbook.ir.IrBlock;
import passbook.ir.IrInstruction;
import passbook.ir.IrOpcode;
import passbook.ir.IrValue;
import passbook.ir.JavaCheck;
import passbook.scop.Scop;
import passbook.scop.ScopRegion;
import passbook.scop.Statement;
import passbook.source.Interruption;

/**
 * A plain interpreter of an LLVM function: up to a SCoP's region, and then through it. It follows
 * branches and addresses, and takes from the model only the names that label its trace.
 */
final class FunctionRun {
  private static final int MOST_STEPS = 1_000_000;

  final Inputs inputs;
  final Heap heap;
  final Evaluator evaluator;

  /** For each loop header, the iterations that its loop has finished. */
  final Map<IrBlock, Long> counters = new HashMap<>();

  private final ScopRegion region;
  private final Map<IrValue, Long> values = new HashMap<>();

  /** What the PHIs of the region's entry are about to receive, perhaps from its last passage. */
  private final Map<IrValue, Long> entering = new HashMap<>();

  private final Map<IrValue, Long> chosen;
  private IrBlock block;
  private IrBlock previous;
  private int steps;

  /** A run that is about to start, with some arguments or loaded bounds chosen for it. */
  FunctionRun(ScopRegion region, Inputs inputs, Map<IrValue, Long> chosen) {
    this(region, inputs, chosen, new Heap(inputs));
  }

  private FunctionRun(ScopRegion region, Inputs inputs, Map<IrValue, Long> chosen, Heap heap) {
    this.region = region;
    this.inputs = inputs;
    this.chosen = chosen;
    this.heap = heap;
    evaluator = new Evaluator(inputs, region.function().layout(), this::variable);
    block = region.function().entry();
    previous = block;
  }

  private long variable(IrValue variable) {
    Long value = values.get(variable);
    if (value != null) {
      return value;
    }
    Long first = entering.get(variable);
    if (first != null) {
      return first;
    }
    // A formula may name an instruction of the region that depends on nothing in it.
    if (!(variable instanceof IrInstruction invariant && region.contains(variable))) {
      return input(variable);
    }
    return invariant.is(IrOpcode.LOAD) ? loadInput(invariant) : evaluator.compute(invariant);
  }

  boolean isInRegion(IrValue value) {
    return region.contains(value);
  }

  private long input(IrValue variable) {
    Long value = chosen.get(variable);
    return value == null ? inputs.small(variable.reference(), variable.type()) : value;
  }

  /** The value with which a PHI of the region's entry starts. */
  long entering(IrInstruction phi) {
    return requireNonNull(entering.get(phi));
  }

  /** Runs until the region is about to be entered, after passing through it a number of times. */
  void approach(int passages) {
    for (int left = passages; ; left--) {
      while (block != region.entry()) {
        stepOutside();
      }
      if (left == 0) {
        entering.putAll(arriving());
        values.keySet().removeIf(region::contains);
        // The entry may head a loop around the region, whose counter is a parameter.
        countIteration();
        chosen.keySet().stream().filter(region::contains).forEach(this::variable);
        return;
      }
      while (block != region.exit()) {
        stepOutside();
      }
    }
  }

  /**
   * Whatever is not interpreted ahead of the region is an input: it has no effect, and any value.
   */
  private void stepOutside() {
    if (steps > MOST_STEPS) {
      throw new NotExecutable("the code ahead of the region runs too long");
    }
    enter();
    for (IrInstruction instruction : body()) {
      try {
        if (instruction.is(IrOpcode.LOAD)) {
          values.put(instruction, loadInput(instruction));
        } else {
          execute(instruction);
        }
      } catch (NotExecutable unknown) {
        values.remove(instruction);
      }
    }
    leave();
  }

  private long loadInput(IrInstruction load) {
    long address = evaluator.value(load.address());
    if (chosen.containsKey(load)) {
      heap.store(address, load.type(), input(load));
    }
    return heap.loadSmall(address, load.type());
  }

  /**
   * Runs the region on a copy of this state.
   *
   * @param whole false to run only as much as is affordable
   */
  Trace runRegion(Scop labels, boolean whole) {
    FunctionRun run = new FunctionRun(region, inputs, chosen, heap.copy());
    run.values.putAll(values);
    run.entering.putAll(entering);
    run.block = block;
    run.previous = previous;
    return run.traceRegion(labels, whole);
  }

  private Trace traceRegion(Scop labels, boolean whole) {
    Trace trace = new Trace(heap);
    Map<IrInstruction, Optional<Statement>> owners = new HashMap<>();
    while (block != region.exit()) {
      if (steps > (whole ? MOST_STEPS : MOST_STEPS / 10)) {
        if (whole) {
          throw new NotExecutable("the LLVM region does not end within " + MOST_STEPS + " steps");
        }
        trace.isFinished = false;
        return trace;
      }
      enter();
      for (IrInstruction instruction : body()) {
        if (fails(instruction)) {
          trace.hasThrown = true;
          return trace;
        }
        execute(instruction);
      }
      for (IrInstruction instruction : block.instructions()) {
        owners
            .computeIfAbsent(instruction, labels::definer)
            .ifPresent(owner -> note(trace, owner, instruction));
      }
      leave();
    }
    for (IrInstruction instruction : region.function().instructions()) {
      if (values.containsKey(instruction) && region.escapes(instruction)) {
        trace.escaping.put(instruction, variable(instruction));
      }
    }
    if (!region.hasSingleExitEdge()) {
      block.phis().forEach(phi -> trace.escaping.put(phi, evaluator.value(phi.incoming(previous))));
    }
    return trace;
  }

  private void note(Trace trace, Statement owner, IrInstruction instruction) {
    List<Long> instance =
        owner.loops().stream().map(loop -> counters.getOrDefault(loop, 0L)).toList();
    List<IrValue> seen = new ArrayList<>(List.of(instruction));
    if (!instruction.is(IrOpcode.PHI)) {
      seen.addAll(instruction.operands());
    }
    for (IrValue value : seen) {
      Long bits = values.get(value);
      if (bits != null) {
        trace.see(owner.name(), instance, value, bits, "");
      }
    }
  }

  private List<IrInstruction> body() {
    return block.instructions().subList(block.phis().size(), block.instructions().size() - 1);
  }

  private void enter() {
    Interruption.poll();
    steps += block.instructions().size();
    countIteration();
    values.putAll(entering.isEmpty() ? arriving() : entering);
    entering.clear();
  }

  private Map<IrValue, Long> arriving() {
    Map<IrValue, Long> arriving = new HashMap<>();
    block.phis().forEach(phi -> arriving.put(phi, evaluator.value(phi.incoming(previous))));
    return arriving;
  }

  private void countIteration() {
    counters.put(block, block.dominates(previous) ? counters.getOrDefault(block, -1L) + 1 : 0);
  }

  private void leave() {
    previous = block;
    block = evaluator.successor(block.terminator());
  }

  private boolean fails(IrInstruction check) {
    JavaCheck kind = JavaCheck.of(check).orElse(null);
    return kind == JavaCheck.IN_BOUNDS
        ? operand(check, 0) < 0 || operand(check, 0) >= operand(check, 1)
        : kind == JavaCheck.HOLDS && operand(check, 0) == 0;
  }

  private void execute(IrInstruction instruction) {
    if (instruction.is(IrOpcode.LOAD)) {
      values.put(
          instruction, heap.load(evaluator.value(instruction.address()), instruction.type()));
    } else if (instruction.is(IrOpcode.STORE)) {
      heap.store(operand(instruction, 1), instruction.operand(0).type(), operand(instruction, 0));
      values.put(instruction, operand(instruction, 0));
    } else if (instruction.isMemset()) {
      heap.set(operand(instruction, 0), operand(instruction, 1), operand(instruction, 2));
    } else if (instruction.isMemoryCopy()) {
      heap.move(operand(instruction, 0), operand(instruction, 1), operand(instruction, 2));
    } else if (!Evaluator.isHint(instruction)) {
      values.put(instruction, evaluator.compute(instruction));
    }
  }

  private long operand(IrInstruction instruction, int position) {
    return evaluator.value(instruction.operand(position));
  }
}

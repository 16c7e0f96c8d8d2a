package passbook.run.scop;

import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import passbook.ir.IrBlock;
import passbook.ir.IrInstruction;
import passbook.ir.IrOpcode;
import passbook.ir.IrValue;
import passbook.run.scop.Instances.Instance;
import passbook.run.scop.Instances.Touch;
import passbook.scop.Access;
import passbook.scop.Scop;
import passbook.scop.ScopArray;
import passbook.scop.Statement;
import passbook.source.Interruption;

/**
 * Runs a SCoP's instances in schedule order. An instance does its scalar reads, its instructions,
 * and then its scalar writes. It touches memory only through the relations in force, and keeps
 * nothing for the next instance.
 */
final class ScopRun {
  private static final int MOST_REGION_STEPS = 1_000_000;

  private final Scop scop;
  private final FunctionRun entry;
  private final FormulaValues formulas;
  private final Placement placement;
  private final Instances instances;
  private final Trace trace;
  private final Map<String, Long> cells = new HashMap<>();
  private final IdentityHashMap<Access, Map<List<Long>, Touch>> touches = new IdentityHashMap<>();
  private final Map<List<Object>, Optional<String>> expressions = new HashMap<>();
  private int regionSteps;

  ScopRun(
      Scop scop,
      FunctionRun entry,
      FormulaValues formulas,
      Placement placement,
      Instances instances) {
    this.scop = scop;
    this.entry = entry;
    this.formulas = formulas;
    this.instances = instances;
    this.placement = placement;
    trace = new Trace(entry.heap.copy());
  }

  Trace run(List<Instance> order) {
    for (IrInstruction phi : scop.region().entry().phis()) {
      scop.array(phi, ScopArray.Kind.PHI)
          .ifPresent(cell -> cells.put(cell.name(), entry.entering(phi)));
    }
    for (Instance instance : order) {
      Interruption.poll();
      new Execution(instance.statement(), instance.counters()).run();
    }
    for (ScopArray array : scop.arrays()) {
      Long value = cells.get(array.name());
      if (value != null
          && (array.kind() == ScopArray.Kind.EXIT_PHI
              || (array.kind() == ScopArray.Kind.VALUE && scop.escapes(array.base())))) {
        trace.escaping.put(array.base(), value);
      }
    }
    return trace;
  }

  private Optional<String> expression(IrValue value, IrBlock block) {
    return expressions.computeIfAbsent(
        List.of(value, block), unused -> scop.synthesis().expression(value, block));
  }

  /** One statement instance while it runs. */
  private final class Execution {
    private final Statement statement;
    private final List<Long> instance;
    private final Map<IrValue, Long> values = new HashMap<>();
    private final Evaluator evaluator;

    Execution(Statement statement, List<Long> instance) {
      this.statement = statement;
      this.instance = instance;
      evaluator = new Evaluator(entry.inputs, scop.function().layout(), this::variable);
    }

    void run() {
      for (Access access : statement.accesses()) {
        if (access.isRead() && access.originalArray().isScalar()) {
          read(access, access.originalArray().base());
        }
      }
      statement.instructions().forEach(this::execute);
      IrBlock last = statement.isRegion() ? runRegion() : statement.entry();
      for (Access access : statement.accesses()) {
        if (access.isWrite() && access.originalArray().isScalar()) {
          sent(access, last).ifPresent(value -> write(access, value));
        }
      }
    }

    /** Follows the branches from the entry block, and returns the block that leaves. */
    private IrBlock runRegion() {
      IrBlock block = statement.entry();
      while (true) {
        if (++regionSteps > MOST_REGION_STEPS) {
          throw new NotExecutable("a loop inside " + statement.name() + " runs too long");
        }
        IrBlock next = evaluator.successor(block.terminator());
        if (!statement.blocks().contains(next) || leavesIteration(next)) {
          return block;
        }
        Map<IrValue, Long> arriving = new HashMap<>();
        for (IrInstruction phi : next.phis()) {
          arriving.put(phi, evaluator.value(phi.incoming(block)));
        }
        values.putAll(arriving);
        block = next;
        (block == statement.entry() ? statement.instructions() : block.instructions())
            .forEach(this::execute);
      }
    }

    private boolean leavesIteration(IrBlock next) {
      return statement.loops().contains(next);
    }

    /** The value that a scalar write sends, if the path taken gives it one. */
    private Optional<IrValue> sent(Access access, IrBlock last) {
      IrValue own = access.originalArray().base();
      if (access.originalArray().kind() == ScopArray.Kind.VALUE) {
        return access.kind() == Access.Kind.MAY_WRITE && !values.containsKey(own)
            ? Optional.empty()
            : Optional.of(own);
      }
      return access.incoming().stream()
          .filter(edge -> !statement.isRegion() || edge.block() == last)
          .map(Access.Incoming::value)
          .findFirst();
    }

    private void execute(IrInstruction instruction) {
      if (instruction.is(IrOpcode.LOAD)) {
        accessOf(instruction, true).ifPresent(access -> read(access, instruction));
      } else if (instruction.is(IrOpcode.STORE)) {
        accessOf(instruction, false).ifPresent(access -> store(access, instruction));
      } else if (instruction.isMemset() || instruction.isMemoryCopy()) {
        accessOf(instruction, false).ifPresent(access -> bulk(access, instruction));
      } else if (!instruction.is(IrOpcode.PHI)
          && !instruction.isTerminator()
          && !Evaluator.isHint(instruction)) {
        long bits = evaluator.compute(instruction);
        values.put(instruction, bits);
        trace.define(statement.name(), instance, instruction, bits);
      }
    }

    private Optional<Access> accessOf(IrInstruction instruction, boolean reads) {
      return statement.accesses().stream()
          .filter(access -> access.instruction() == instruction && access.isRead() == reads)
          .filter(access -> !access.originalArray().isScalar() && touch(access).isPresent())
          .findFirst();
    }

    private Optional<Touch> touch(Access access) {
      return Optional.ofNullable(
          touches
              .computeIfAbsent(access, unused -> instances.touches(statement, access))
              .get(instance));
    }

    private long address(Access access) {
      return placement.address(access.array(), touch(access).orElseThrow().first());
    }

    private String place(Access access) {
      return Placement.name(access.array(), touch(access).orElseThrow().first());
    }

    private void read(Access access, IrValue value) {
      if (touch(access).isPresent()) {
        ScopArray array = access.array();
        long bits = array.isScalar() ? cell(array) : trace.heap.load(address(access), value.type());
        values.put(value, bits);
        trace.see(statement.name(), instance, value, bits, place(access));
        trace.define(statement.name(), instance, value, bits);
      }
    }

    private long cell(ScopArray scalar) {
      Long held = cells.get(scalar.name());
      if (held != null) {
        return held;
      }
      return scalar.kind() == ScopArray.Kind.VALUE && !scop.contains(scalar.base())
          ? entry.evaluator.value(scalar.base())
          : entry.inputs.any("unwritten " + scalar.name(), scalar.elementType());
    }

    private void store(Access access, IrInstruction store) {
      IrValue stored = store.operand(0);
      write(access, stored);
      trace.see(statement.name(), instance, store, evaluator.value(stored), place(access));
    }

    private void write(Access access, IrValue value) {
      if (touch(access).isEmpty()) {
        return;
      } else if (access.array().isScalar()) {
        cells.put(access.array().name(), evaluator.value(value));
      } else {
        trace.heap.store(address(access), value.type(), evaluator.value(value));
      }
    }

    private void bulk(Access target, IrInstruction call) {
      long length = touch(target).orElseThrow().count() * target.array().elementSize();
      if (call.isMemset()) {
        trace.heap.set(address(target), evaluator.value(call.operand(1)), length);
      } else {
        accessOf(call, true)
            .ifPresent(source -> trace.heap.move(address(target), address(source), length));
      }
    }

    /** A value that the statement neither reads, computes nor can synthesize is arbitrary. */
    private long variable(IrValue value) {
      Long known = values.get(value);
      if (known != null) {
        return known;
      } else if (!scop.contains(value)) {
        return entry.evaluator.value(value);
      }
      Optional<String> formula = expression(value, statement.entry());
      if (formula.isPresent()) {
        return synthesized((IrInstruction) value, formula.get());
      }
      long arbitrary = entry.inputs.any("missing " + value.reference(), value.type());
      trace.see(statement.name(), instance, value, arbitrary, "no access");
      return arbitrary;
    }

    private long synthesized(IrInstruction value, String typedFormula) {
      String formula = typedFormula.substring(value.type().toString().length() + 1);
      if (formula.equals(value.reference())) {
        return value.is(IrOpcode.LOAD)
            ? entry.heap.load(evaluator.value(value.address()), value.type())
            : evaluator.compute(value);
      }
      Map<IrBlock, Long> counters = new HashMap<>(entry.counters);
      for (int depth = 0; depth < statement.loops().size(); depth++) {
        counters.put(statement.loops().get(depth), instance.get(depth));
      }
      return formulas.evaluate(
          formula, IrArithmetic.bits(value.type()), counters, evaluator::value);
    }
  }
}

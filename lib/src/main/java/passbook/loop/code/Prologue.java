package passbook.loop.code;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import passbook.ir.IrConstant;
import passbook.ir.IrInstruction;
import passbook.ir.IrOpcode;
import passbook.ir.IrType;
import passbook.ir.IrValue;
import passbook.scop.Scop;
import passbook.scop.ScopContext;
import passbook.scop.scev.Loop;
import passbook.scop.scev.Scev;

/**
 * What one generated method computes before its loops. Each value is written when first asked for.
 */
final class Prologue {
  private static final int LONGEST_UNNAMED = 30;

  private final Scop scop;
  private final MethodInputs inputs;
  private final Identifiers identifiers;
  private final Lines lines;
  private final Map<IrValue, Java> values = new HashMap<>();
  private final Map<String, Java> parameters = new HashMap<>();

  Prologue(Scop scop, MethodInputs inputs, Identifiers identifiers, Lines lines) {
    this.scop = scop;
    this.inputs = inputs;
    this.identifiers = identifiers;
    this.lines = lines;
  }

  /** A constant, or a value from ahead of the SCoP. */
  Java value(IrValue wanted) {
    Deque<IrValue> pending = new ArrayDeque<>(List.of(wanted));
    while (!pending.isEmpty()) {
      IrValue value = pending.element();
      List<IrValue> missing =
          parts(value).stream().filter(part -> !values.containsKey(part)).toList();
      if (!missing.isEmpty()) {
        missing.forEach(pending::push);
      } else if (!values.containsKey(pending.pop())) {
        values.put(value, compute(value));
      }
    }
    return requireNonNull(values.get(wanted));
  }

  /** What a value is computed from here. One that comes from memory or a branch is a parameter. */
  private List<IrValue> parts(IrValue value) {
    if (!(value instanceof IrInstruction instruction)
        || instruction.operands().stream().anyMatch(this::isAddress)) {
      return List.of();
    } else if (instruction.is(IrOpcode.CALL)) {
      return inputs.javaMethod().isPresent() ? instruction.arguments() : List.of();
    }
    return instruction.is(IrOpcode.PHI) || instruction.is(IrOpcode.OPAQUE)
        ? List.of()
        : instruction.operands();
  }

  private boolean isAddress(IrValue operand) {
    return operand.type().isPointer() && inputs.javaMethod().isEmpty();
  }

  private Java compute(IrValue value) {
    if (value instanceof IrConstant constant) {
      return JavaOperations.constant(constant);
    }
    List<Java> parts = parts(value).stream().map(values::get).toList();
    Java result =
        parts.isEmpty() ? inputs.value(value) : JavaOperations.apply((IrInstruction) value, parts);
    boolean isNamed = value.variable().isPresent();
    boolean isPlain =
        parts.isEmpty() ? result.isAtom() : !isNamed && result.text().length() <= LONGEST_UNNAMED;
    return isPlain
        ? result
        : keep(value.variable().orElse("known").replace("[0].length", "Width"), result);
  }

  Java keep(String hint, Java value) {
    return lines.define(identifiers.global(hint), value);
  }

  /** A parameter of the SCoP, at its own width. */
  Java parameter(String name) {
    Java known = parameters.get(name);
    if (known == null) {
      ScopContext.Parameter parameter =
          scop.context().parameters().stream()
              .filter(each -> each.name().equals(name))
              .findFirst()
              .orElseThrow();
      IrValue value = parameter.value();
      if (value != null && value.type() instanceof IrType.Int integer) {
        known = JavaOperations.signed(value(value), integer.bits());
      } else {
        Scev formula = scop.synthesis().formula(name).orElseThrow();
        known = keep("size", JavaOperations.signed(formulas().write(formula), formula.bits()));
      }
      parameters.put(name, known);
    }
    return known;
  }

  /** For formulas in which no counter of the SCoP occurs. */
  FormulaWriter formulas() {
    return new FormulaWriter(
        this::value,
        loop -> {
          throw withinAnIterationOf(loop);
        },
        this::parameter);
  }

  static Unwritable withinAnIterationOf(Loop loop) {
    return new Unwritable("the SCoP is only part of an iteration of the loop at " + loop.header());
  }
}
